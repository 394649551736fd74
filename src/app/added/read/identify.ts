import { decodeTextFile } from '../../../model/bytes.ts';
import { InputError } from '../../../model/errors.ts';
import { explainWrongLine } from '../../../formats/lines/columns.ts';
import type { InputFile } from '../../../model/tools.ts';
import { archive, ownOutput } from './wrong-format.ts';

export type FileKind = 'vectors' | 'answers' | 'module' | 'function' | 'wasi' | 'report' | 'other';

const HEAD_BYTES = 1024 * 1024;
/** No module is larger, and a string of this size still fits every engine. */
const MAX_CODE_BYTES = 128 * 1024 * 1024;
const WASM_MAGIC = '\0asm';
const WASI_IMPORT = 'wasi_snapshot_preview1';
const EXPORTS_EVALUATE =
  /\bexport\s+(?:async\s+function|function|const|let|var)\s+evaluate\b|\bexport\s*(?:(?:const|let|var)\s*)?\{[^}]*\bevaluate\b/;
const EXPORTS_DEFAULT = /(?:^|[;}])\s*export\s*(?:default\b|\{[^}]*\bas\s+default\b)/m;
/** The first line that is no comment. Artifacts may come first, and be longer than the head. */
const FIRST_LINE = /^\ufeff?(#A\t.*|(?![#\ufeff]).*\S.*)/m;
/** A V or R line, however its columns are separated, quoted or indented. */
const LOOSE_LINE = /^\s*"?([VR])"?[\t ,;]+[^\s,;=]+[\t ,;]+\S/i;
/** How a report starts, which is all that may be left of one. */
const REPORT_HEAD =
  /^\s*\{\s*"format"\s*:\s*\d+\s*,\s*(?:"environment"\s*:\s*\{\s*"lockstep"|[\s"\w:{]*$)/;
const PROSE = /(^|\/)(readme|licen[cs]e|notice|copying)[^/]*$|\.md$/i;

/** `other` is for the importers to look at. */
export function identify({ path, bytes }: InputFile): FileKind {
  const head = decodeTextFile(bytes.subarray(0, HEAD_BYTES));
  const line = FIRST_LINE.exec(head)?.[1] ?? '';
  if (line.startsWith('V\t')) return 'vectors';
  if (/^(R|#A)\t/.test(line)) return 'answers';
  const whole = (): string => decodeTextFile(bytes.subarray(0, MAX_CODE_BYTES));
  if (head.startsWith(WASM_MAGIC)) return whole().includes(WASI_IMPORT) ? 'wasi' : 'other';
  if (/^\s*\{\s*"/.test(head)) {
    const isReport = ['suites', 'lockstep', 'corpusSha256'].every((key) => has(whole(), key));
    return isReport || REPORT_HEAD.test(head) ? 'report' : 'other';
  }
  if (head.includes('\0') || /^\s*</.test(head)) return 'other';
  if (EXPORTS_EVALUATE.test(whole())) return 'module';
  // A table of cases may quote such a line, so here the name counts.
  return /\.m?js$/.test(path) && EXPORTS_DEFAULT.test(whole()) ? 'function' : 'other';
}

function has(json: string, key: string): boolean {
  return new RegExp(`"${key}"\\s*:`).test(json);
}

/**
 * Whether a file that nothing takes was meant as answers or vectors, so that a run without it would
 * mislead. `answers` are the good files that came with it.
 */
export function isSpoilt({ path, bytes }: InputFile, answers: readonly InputFile[]): boolean {
  if (PROSE.test(path)) return false;
  // UTF-16 without a byte-order mark has a NUL beside each letter.
  const head = decodeTextFile(bytes.subarray(0, HEAD_BYTES)).replaceAll('\0', '');
  if (/^[VR]\t[^\t\n]+\t/m.test(head)) return true;
  const lines = head.split('\n').filter((line) => /^\s*[^\s#]/.test(line));
  const alike = lines.filter((line) => LOOSE_LINE.test(line)).length;
  if (alike > 0 && alike * 2 >= lines.length) return true;
  // A program that failed leaves nothing, or only its complaint.
  const extension = /\.[^./]+$/.exec(path)?.[0];
  const isNamedAlike = !!extension && answers.some((it) => it.path.endsWith(extension));
  return isNamedAlike && !lines[0]?.includes('\t');
}

/** Why a file that nothing takes is refused. It may be close to something that is accepted. */
export function misfit(input: InputFile): InputError {
  const known = archive(input) ?? ownOutput(input);
  if (known) return known;
  const { path: file, bytes } = input;
  const head = decodeTextFile(bytes.subarray(0, HEAD_BYTES));
  const found = FIRST_LINE.exec(head);
  const first = found?.[1] ?? '';
  // A title or a code fence may stand above lines that are right.
  const lines = head.replaceAll('\0', '').split('\n');
  const [tag] = lines.flatMap(
    (line) => (/^([VR])\t/.exec(line) ?? LOOSE_LINE.exec(line))?.[1]?.toUpperCase() ?? [],
  );
  if (tag && found) {
    const line = head.slice(0, found.index).split('\n').length;
    return new InputError(explainWrongLine(first, tag), { file, line });
  }
  const refuse = (cause: string): InputError => new InputError(cause, { file });
  if (head.trim() === '') return refuse('it is empty. Write it again, or leave it out.');
  if (first === '') return refuse('it holds only comments. Add its V or R lines, or leave it out.');
  if (head.startsWith(WASM_MAGIC))
    return refuse(
      'it is WebAssembly, but not for WASI preview 1. Compile it for that target, often called wasip1.',
    );
  if (/^(export|import|module\.exports|exports\.)\b/m.test(head)) {
    return refuse(
      'it looks like JavaScript, but is no ES module that exports `evaluate` or a default function. Export one of them, as in `export default (input) => output`.',
    );
  }
  return refuse(
    'it is nothing that this page can read. Leave it out, or turn it into one of the kinds below.',
  );
}
