// The tools hold JSON with one character for each byte. Offsets in the text are then offsets in
// the file, and an edit leaves every other byte alone, even in text that is not UTF-8.
import { setAscii } from '../format/layout.ts';
import { parseJson, type JsonPath, type Visitor } from '../json/parse.ts';
import type { Json } from '../json/value.ts';

export const BYTE_ORDER_MARK = '\xef\xbb\xbf';

export function toByteText(bytes: Uint8Array): string {
  let text = '';
  for (let start = 0; start < bytes.length; start += 0x2000) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + 0x2000));
  }
  return text;
}

export function fromByteText(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  setAscii(bytes, 0, text);
  return bytes;
}

/** Where one value stands in the text. */
export interface Span {
  path: JsonPath;
  start: number;
  end: number;
  value: Json;
}

/** The deepest member of the format is `objects[0].chunks[0].id`; envelopes go a little further. */
const MAX_DEPTH = 8;

/** Every value that is complete before the first error, each after those inside it. */
export function spansOf(text: string): Span[] {
  const spans: Span[] = [];
  visitValues(text, (path, start, end, value) =>
    spans.push({ path: [...path], start, end, value }),
  );
  return spans;
}

export function visitValues(text: string, visit: Visitor): void {
  const unmarked = text.startsWith(BYTE_ORDER_MARK) ? `   ${text.slice(3)}` : text;
  try {
    parseJson(unmarked, (path, start, end, value) => {
      if (path.length <= MAX_DEPTH) visit(path, start, end, value);
    });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
}

export function rootOf(spans: Span[]): Json | undefined {
  const last = spans.at(-1);
  return last?.path.length === 0 ? last.value : undefined;
}

export function replaceSpan(text: string, { start, end }: Span, replacement: string): string {
  return text.slice(0, start) + replacement + text.slice(end);
}

/** Replaces each value for which `edit` gives a new one, and keeps the spelling of the rest. */
export function patch(text: string, edit: (path: JsonPath) => string | number | undefined): string {
  let patched = '';
  let done = 0;
  visitValues(text, (path, start, end, value) => {
    const replacement = edit(path);
    if (replacement === undefined || replacement === value || start < done) return;
    patched += text.slice(done, start) + JSON.stringify(replacement);
    done = end;
  });
  return patched + text.slice(done);
}

/** Sets members of the object at `parent`, where it has them. */
export function patchMembers(
  text: string,
  parent: JsonPath,
  members: Record<string, string | number>,
): string {
  const values = new Map(Object.entries(members));
  return patch(text, (path) =>
    path.length === parent.length + 1 && parent.every((step, index) => step === path[index])
      ? values.get(String(path.at(-1)))
      : undefined,
  );
}
