import { sha256Hex, utf8 } from '../../../model/bytes.ts';
import type { Answer } from '../../../model/vector.ts';

/** Not `trimEnd`, which removes U+FEFF and keeps U+0085. */
const WHITE_SPACE = /\p{White_Space}/u;
const LINE_END = /[\r\n]/;

/** What upstream's runner does to both the output and the golden file before it compares them. */
export function normalise(output: string): string {
  return withoutTrailing(output, LINE_END)
    .split('\n')
    .map((line) => withoutTrailing(line, WHITE_SPACE))
    .join('\n');
}

/** A loop, because an anchored pattern takes quadratic time on a long run of inner blanks. */
function withoutTrailing(text: string, character: RegExp): string {
  let end = text.length;
  while (end > 0 && character.test(text[end - 1]!)) end--;
  return text.slice(0, end);
}

/** The `stdout` field and the bytes behind it. */
export function stdoutAnswer(output: string): Answer {
  const stdout = utf8(normalise(output));
  return { fields: { stdout: sha256Hex(stdout) }, artifacts: { stdout } };
}
