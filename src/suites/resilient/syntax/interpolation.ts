import type { Node } from './ast.ts';

/**
 * The second pass over a string's decoded text. `parsePlaceholder` gives `undefined` for text that
 * starts with no expression; one such placeholder leaves the whole string as it is.
 */
export function interpolate(
  decoded: string,
  parsePlaceholder: (text: string) => Node | undefined,
): Node {
  const plain: Node = { kind: 'literal', value: decoded };
  const parts: Node[] = [];
  let text = '';
  let start = 0;
  for (let open = decoded.indexOf('{'); open >= 0; open = decoded.indexOf('{', start)) {
    if (decoded[open - 1] === '\\') {
      text += `${decoded.slice(start, open - 1)}{`;
      start = open + 1;
      continue;
    }
    const close = decoded.indexOf('}', open);
    if (close < 0 || decoded[open + 1] === '{') return plain;
    const expression = parsePlaceholder(decoded.slice(open + 1, close));
    if (!expression) return plain;
    text += decoded.slice(start, open);
    if (text !== '') parts.push({ kind: 'literal', value: text });
    parts.push(expression);
    text = '';
    start = close + 1;
  }
  const rest: Node = { kind: 'literal', value: text + decoded.slice(start) };
  if (parts.length === 0) return rest;
  if (rest.value !== '') parts.push(rest);
  return { kind: 'template', parts };
}
