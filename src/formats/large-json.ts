// JSON that may be longer than the longest string, parsed a part at a time.

/** A longer part is itself parsed in parts. */
const LONGEST_PART = 1 << 27;

/**
 * Parses each object or list that lies `depth` levels down by itself, and hands it to `onPart`.
 * The outline that remains has `[n]` in place of the nth part. Throws a `SyntaxError`.
 */
export function parseInParts(
  texts: Iterable<string>,
  depth: number,
  onPart?: (part: unknown) => void,
): unknown {
  const scanner = new Scanner(depth);
  const outline: string[] = [];
  const parts: unknown[] = [];
  let pieces: string[] | undefined;
  for (const text of texts) {
    const between: string[] = [];
    let start = 0;
    for (const border of scanner.bordersIn(text)) {
      (pieces ?? between).push(text.slice(start, border));
      start = border;
      if (pieces) {
        between.push(`[${parts.push(parsePart(pieces)) - 1}]`);
        onPart?.(parts.at(-1));
      }
      pieces = pieces ? undefined : [];
    }
    (pieces ?? between).push(text.slice(start));
    outline.push(between.join(''));
  }
  return withParts(JSON.parse(outline.join('')), depth, parts);
}

function parsePart(pieces: string[]): unknown {
  const length = pieces.reduce((total, piece) => total + piece.length, 0);
  return length > LONGEST_PART ? parseInParts(pieces, 1) : JSON.parse(pieces.join(''));
}

function withParts(value: unknown, depth: number, parts: unknown[]): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (depth === 0) return parts[(value as [number])[0]];
  const filled = (item: unknown): unknown => withParts(item, depth - 1, parts);
  if (Array.isArray(value)) return value.map(filled);
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, filled(item)]));
}

class Scanner {
  /** Levels to go down before a part starts. */
  private above: number;
  private inString = false;
  private escaped = false;

  constructor(depth: number) {
    this.above = depth;
  }

  /** The offsets at which parts start and end, in the text that follows the last one. */
  bordersIn(text: string): number[] {
    const borders: number[] = [];
    let { above, inString } = this;
    let at = this.escaped ? 1 : 0;
    for (; at < text.length; at++) {
      const character = text[at];
      if (character === '"') inString = !inString;
      else if (inString) at += character === '\\' ? 1 : 0;
      else if ((character === '{' || character === '[') && above-- === 0) borders.push(at);
      else if ((character === '}' || character === ']') && ++above === 0) borders.push(at + 1);
    }
    [this.above, this.inString, this.escaped] = [above, inString, at > text.length];
    return borders;
  }
}
