import { decodeTextFile } from '../../../model/bytes.ts';
import { InputError, messageOf } from '../../../model/errors.ts';
import type { ImportedCorpus, InputFile } from '../../../model/tools.ts';
import { EITHER, type Answer, type Vector } from '../../../model/vector.ts';
import { plural, quote } from '../../../model/words.ts';
import { answerOf } from '../ops/answer.ts';
import { Unsupported } from '../ops/ops.ts';
import { Members } from './members.ts';
import type { Converted, Schema } from './wycheproof-convert.ts';
import { FIXED_SCHEMAS } from './wycheproof-schemas.ts';
import { SUBTLE_SCHEMAS } from './wycheproof-subtle.ts';

const SCHEMAS = [...FIXED_SCHEMAS, ...SUBTLE_SCHEMAS];

interface Test {
  vector: Vector;
  answer: Answer;
}

interface ReadFile {
  path: string;
  tests: Test[];
  leftOut: number;
  /** Why the file, or the first test that was left out, cannot be run. */
  reason?: string;
}

/** Project Wycheproof's files: one vector for each test, with its result as a recording. */
export function importFiles(files: InputFile[]): ImportedCorpus | undefined {
  const read = files.flatMap(({ path, bytes }) => {
    const root = parse(path, decodeTextFile(bytes));
    return root ? [readFile(root, path)] : [];
  });
  if (read.length === 0) return undefined;
  const tests = read.flatMap((file) => file.tests);
  const { path, reason } = read[0]!;
  if (tests.length === 0 && reason) throw new InputError(reason, { file: path });
  const answers = new Map(tests.map(({ vector, answer }) => [vector.id, answer]));
  const source = 'the results in the Wycheproof file';
  const accepts = { field: 'verdict', values: ['OK'] };
  return {
    vectors: tests.map(({ vector }) => vector),
    recordings: [{ name: 'wycheproof', source, answers, accepts }],
    notices: noticesOn(read),
  };
}

function noticesOn(read: ReadFile[]): string[] {
  const lacking = read.filter(({ reason }) => reason !== undefined);
  const whole = lacking.filter(({ tests }) => tests.length === 0).map(({ path }) => path);
  const partly = lacking
    .filter(({ tests }) => tests.length > 0)
    .map(({ path, leftOut }) => `${path} (${plural(leftOut, 'test')})`);
  const lead = 'since the suite has no op for their algorithm or parameters';
  return [
    ...(whole.length > 0 ? [`These files were not run, ${lead}: ${whole.join(', ')}.`] : []),
    ...(partly.length > 0 ? [`Some tests were not run, ${lead}: ${partly.join(', ')}.`] : []),
  ];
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

function readFile(root: Members, path: string): ReadFile {
  const read: ReadFile = { path, tests: [], leftOut: 0 };
  const stem = path.replace(/(_test)?\.json$/i, '').replace(/\s/g, '_');
  const attempt = <Value>(step: () => Value): Value | undefined => {
    try {
      return step();
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      read.reason ??= error.message;
      read.leftOut++;
      return undefined;
    }
  };
  const known = attempt(() => schemaOf(root));
  if (!known) return read;
  for (const group of root.objects('testGroups')) {
    for (const test of group.objects('tests')) {
      const converted = attempt(() => known.schema.convert(test, group, known.variant));
      if (!converted) continue;
      const { op, payload, result } = converted;
      const flags = test.has('flags') ? test.texts('flags') : [];
      const id = `${stem}-${test.count('tcId')}`;
      read.tests.push({
        vector: { id, group: oneLine(flags[0] ?? '') || 'unflagged', op, payload },
        answer: { ...expected(test, result), note: noteOn(test, flags, root) },
      });
    }
  }
  return read;
}

function schemaOf(root: Members): { schema: Schema; variant: string } {
  const name = root.text('schema');
  const algorithm = root.has('algorithm') ? root.text('algorithm') : '';
  const family = name.replace(/_schema(_v1)?\.json$/, '');
  const schema = SCHEMAS.find((known) => known.name === family && known.algorithm.test(algorithm));
  if (!schema) {
    const subject = `the Wycheproof schema ${quote(name)}${algorithm && ` for ${quote(algorithm)}`}`;
    const titles = [...new Set(SCHEMAS.map(({ title }) => title))].join(', ');
    throw new Unsupported(`${subject} is not supported; these are: ${titles}`);
  }
  const variant = schema.algorithm.exec(algorithm)![1] ?? '';
  // HMACSHA256 and HKDF-SHA-256 both mean WebCrypto's SHA-256.
  return { schema, variant: variant.replace(/^SHA(?!-|3-)/, 'SHA-') };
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
