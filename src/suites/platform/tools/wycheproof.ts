import { decodeTextFile } from '../../../model/bytes.ts';
import { InputError, messageOf } from '../../../model/errors.ts';
import type { ImportedCorpus, InputFile } from '../../../model/tools.ts';
import { EITHER, type Answer, type Vector } from '../../../model/vector.ts';
import { quote } from '../../../model/words.ts';
import { answerOf } from '../ops/answer.ts';
import { Members } from './members.ts';
import { SCHEMAS, type Converted, type Schema } from './wycheproof-schemas.ts';

interface Test {
  vector: Vector;
  answer: Answer;
}

/** Project Wycheproof's files: one vector for each test, with its result as a recording. */
export function importFiles(files: InputFile[]): ImportedCorpus | undefined {
  const recognised = files.flatMap(({ path, bytes }) => {
    const root = parse(path, decodeTextFile(bytes));
    return root ? [testsOf(root, path)] : [];
  });
  if (recognised.length === 0) return undefined;
  const tests = recognised.flat();
  const answers = new Map(tests.map(({ vector, answer }) => [vector.id, answer]));
  const source = 'the results in the Wycheproof file';
  const accepts = { field: 'verdict', values: ['OK'] };
  return {
    vectors: tests.map(({ vector }) => vector),
    recordings: [{ name: 'wycheproof', source, answers, accepts }],
  };
}

function parse(file: string, text: string): Members | undefined {
  if (!/^\s*\{/.test(text) || !text.includes('"testGroups"')) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new InputError(`this Wycheproof file is not JSON: ${messageOf(error)}`, { file });
  }
  const root = new Members(value, file);
  return root.has('testGroups') ? root : undefined;
}

function testsOf(root: Members, path: string): Test[] {
  const { schema, hash } = schemaOf(root, path);
  const stem = path.replace(/(_test)?\.json$/i, '').replace(/\s/g, '_');
  return root.objects('testGroups').flatMap((group) =>
    group.objects('tests').map((test) => {
      const { op, payload, result } = schema.convert(test, group, hash);
      const flags = test.has('flags') ? test.texts('flags') : [];
      const id = `${stem}-${test.count('tcId')}`;
      return {
        vector: { id, group: oneLine(flags[0] ?? '') || 'unflagged', op, payload },
        answer: { ...expected(test, result), note: noteOn(test, flags, root) },
      };
    }),
  );
}

function schemaOf(root: Members, file: string): { schema: Schema; hash: string } {
  const name = root.text('schema');
  const algorithm = root.has('algorithm') ? root.text('algorithm') : '';
  const family = name.replace(/_schema(_v1)?\.json$/, '');
  const schema = SCHEMAS.find((known) => known.name === family && known.algorithm.test(algorithm));
  if (!schema) {
    const subject = `the Wycheproof schema ${quote(name)}${algorithm && ` for ${quote(algorithm)}`}`;
    const titles = SCHEMAS.map(({ title }) => title).join(', ');
    throw new InputError(`${subject} is not supported; these are: ${titles}`, { file });
  }
  const hash = schema.algorithm.exec(algorithm)![1] ?? '';
  // HMACSHA256 and HKDF-SHA-256 both mean WebCrypto's SHA-256.
  return { schema, hash: hash.replace(/^SHA(?!-|3-)/, 'SHA-') };
}

function expected(test: Members, result: Converted['result']): Answer {
  switch (test.text('result')) {
    case 'valid':
      return answerOf(result());
    case 'invalid':
      return answerOf(false);
    case 'acceptable':
      return { fields: { ...answerOf(result()).fields, verdict: EITHER } };
    default:
      return test.refuse('result', 'is not valid, invalid or acceptable');
  }
}

/** The comment, the flags, and then what the file says that each flag means. */
function noteOn(test: Members, flags: string[], root: Members): string {
  const comment = test.has('comment') ? test.text('comment') : '';
  const meanings = flags.flatMap((flag) => meaningOf(flag, root) ?? []);
  const listed = flags.length > 0 ? `[${flags.join(', ')}]` : '';
  return oneLine([comment, listed, ...meanings].join(' '));
}

function meaningOf(flag: string, root: Members): string | undefined {
  const notes = root.has('notes') ? root.object('notes') : undefined;
  if (!notes?.has(flag)) return undefined;
  if (notes.isText(flag)) return notes.text(flag);
  const note = notes.object(flag);
  return note.has('description') ? note.text('description') : undefined;
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
