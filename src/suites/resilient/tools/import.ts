import { encodingOf, utf8 } from '../../../model/bytes.ts';
import { InputError } from '../../../model/errors.ts';
import type { ImportedCorpus, InputFile } from '../../../model/tools.ts';
import type { Answer, Vector } from '../../../model/vector.ts';
import { formatCount, quote } from '../../../model/words.ts';
import { stdoutAnswer } from '../runtime/stdout.ts';

export const GOLDEN_COLUMN = 'golden';

const SOURCE = /\.rz$/i;
const GOLDEN = /\.expected\.txt$/i;

/** `NAME.rz` is a vector, and `NAME.expected.txt` its output. A golden file holds no exit code. */
export function importFiles(files: InputFile[]): ImportedCorpus | undefined {
  const vectors = files
    .filter(({ path }) => SOURCE.test(path))
    .map((file): Vector => {
      const id = file.path.replace(SOURCE, '');
      const group = id.split('/').at(-2) ?? 'programs';
      return { id, group, op: 'run', payload: utf8(textOf(file)) };
    });
  const goldens = files.filter(({ path }) => GOLDEN.test(path));
  if (vectors.length === 0) {
    if (!goldens[0]) return undefined;
    throw new InputError('a golden file needs its .rz program too', { file: goldens[0].path });
  }
  if (goldens.length === 0) {
    const [{ id }] = vectors as [Vector];
    const who = vectors.length > 1 ? `and ${formatCount(vectors.length - 1)} more have` : 'has';
    const notice = `${quote(id)} ${who} no golden file, so the backends are held only to each other.`;
    return { vectors, recordings: [], notices: [notice] };
  }
  const answers = new Map<string, Answer>(
    goldens.map((file) => [file.path.replace(GOLDEN, ''), stdoutAnswer(textOf(file))]),
  );
  const missing = new Map(
    vectors
      .filter(({ id }) => !answers.has(id))
      .map(({ id }) => [id, `it has no golden file: ${quote(`${id}.expected.txt`)} was not given`]),
  );
  const source = 'the .expected.txt files';
  return { vectors, recordings: [{ name: GOLDEN_COLUMN, source, answers, missing }] };
}

/** CRLF becomes LF, or a string that spans lines would be longer on Windows. */
function textOf({ path, bytes }: InputFile): string {
  try {
    const decoder = new TextDecoder(encodingOf(bytes), { fatal: true });
    return decoder.decode(bytes).replaceAll('\r\n', '\n');
  } catch {
    throw new InputError('this file is not UTF-8 or UTF-16: save it as UTF-8', { file: path });
  }
}
