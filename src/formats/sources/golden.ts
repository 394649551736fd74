import type { Recording } from '../lines/recording.ts';
import {
  MALFORMED,
  OUTPUT,
  REFUSED,
  valueOfBytes,
  VERDICT,
  type FieldType,
  type Layout,
} from '../../model/types.ts';
import type { Accepts } from '../../model/accepts.ts';
import { InputError } from '../../model/errors.ts';
import { MAX_VALUE_BYTES, VALUE_LIMIT } from '../../model/limits.ts';
import type { ImportedCorpus, InputFile } from '../../model/tools.ts';
import { ANY, type Answer } from '../../model/vector.ts';
import { plural, quote } from '../../model/words.ts';
import {
  expectedPathOf,
  extensionOf,
  foldersAround,
  goldenCases,
  withoutExtension,
  type GoldenCase,
} from './golden-layout.ts';

/** What is known of the run that a golden folder is for. Without a suite it may be nothing. */
export interface GoldenTarget extends Partial<Layout> {
  /** The folder's name or path. */
  folder?: string;
  /** The ops of the suite's own vectors. */
  ops?: readonly string[];
  /** A program or a function takes part, so every case has a verdict and may have an output. */
  hasPlainColumn?: boolean;
}

export interface GoldenCorpus extends ImportedCorpus {
  /** The fields that the folder gives. */
  fields: string[];
  types: Layout['types'];
  notices: string[];
  /** By vector id: the path of its expected file, even if that is missing. */
  expectedFiles: Map<string, string>;
}

export const GOLDEN_LAYOUTS =
  'NAME.* beside NAME.expected.*, names that start with y_, n_ or i_, or valid/ and invalid/';

const ACCEPTING_WORDS = ['OK', 'ACCEPT', 'ACCEPTED', 'VALID', 'TRUE', 'YES'];
export const DEFAULT_ACCEPTS: Accepts = {
  field: VERDICT,
  values: ACCEPTING_WORDS.flatMap(spellings),
};

function spellings(word: string): string[] {
  return [word, word.toLowerCase(), word.charAt(0) + word.slice(1).toLowerCase()];
}

/**
 * Vectors and one recording from a golden folder, whose paths are relative to it. Gives `undefined`
 * if the files are in none of its layouts, and throws if they are but cannot be used.
 */
export function importGoldenFolder(
  files: readonly InputFile[],
  target: GoldenTarget = {},
): GoldenCorpus | undefined {
  const { folder = 'the folder', accepts = DEFAULT_ACCEPTS, ops = [] } = target;
  const sorted = [...files].sort((a, b) => (a.path < b.path ? -1 : 1));
  const found = goldenCases(sorted, folder);
  if (found.length === 0) return undefined;
  const cases = target.hasPlainColumn ? forPlainColumns(found, target) : found;

  const judges = cases.some(({ demand }) => demand);
  const shows = cases.some(({ expected }) => expected);
  const fields = [...(judges ? [accepts.field] : []), ...(shows ? [OUTPUT] : [])];
  const lacking = fields.find((field) => target.fields?.includes(field) === false);
  if (lacking !== undefined) {
    const cause = `it gives the field ${quote(lacking)}, and this run has ${target.fields!.join(', ')}`;
    throw new InputError(cause, { file: folder });
  }

  const isJson = ({ expected, companion }: GoldenCase): boolean =>
    !expected || (expected === companion && extensionOf(expected.path).toLowerCase() === 'json');
  const type = target.types?.[OUTPUT] ?? (cases.every(isJson) ? 'json' : 'bytes');
  const ids = idsOf(cases);
  const vectors = cases.map(({ input, demand }, index) => ({
    id: ids[index]!,
    group: input.path.split('/').slice(0, -1).join('/') || (demand ?? 'golden'),
    op: opOf(input, folder, ops),
    payload: input.bytes,
  }));
  const answers = new Map(
    cases.map((it, index) => [ids[index]!, answerOf(it, accepts, type, folder)]),
  );
  const missing = new Map(
    cases.flatMap(({ input, expected, demand }, index) =>
      expected || (demand && (demand !== 'accept' || !shows))
        ? []
        : [[ids[index]!, `${quote(input.path)} has no expected file`] as const],
    ),
  );
  for (const id of missing.keys()) answers.delete(id);
  const model = cases.find(({ expected }) => expected);
  const expectedFiles = new Map(
    cases.flatMap((it, index) =>
      model && it.demand !== 'refuse' && (it.expected || missing.has(ids[index]!))
        ? [[ids[index]!, expectedPathOf(it, model)] as const]
        : [],
    ),
  );
  const source = `the golden folder ${folder}`;
  const accepting = target.accepts
    ? accepts.values.join(', ')
    : `${ACCEPTING_WORDS.join(', ')} (also in lower case or capitalised)`;
  return {
    vectors,
    recordings: [{ name: 'golden', source, answers, missing, ...(judges && { accepts }) }],
    fields,
    expectedFiles,
    types: shows ? { [OUTPUT]: type } : undefined,
    notices: [
      judges && !target.hasPlainColumn && `any ${accepts.field} but ${accepting} is a refusal.`,
      strangeOps(vectors, ops),
      ignoredFiles(sorted, cases),
    ].flatMap((notice) => (notice ? [`${folder}: ${notice}`] : [])),
  };
}

/** An expected output says that the input is accepted. A run's own fields may leave either out. */
function forPlainColumns(cases: GoldenCase[], { fields, accepts }: GoldenTarget): GoldenCase[] {
  const has = (field: string): boolean => fields?.includes(field) ?? true;
  return cases.map((it) => {
    const expected = it.expected ?? (has(OUTPUT) ? it.companion : undefined);
    const isAccepted = expected && has(accepts?.field ?? VERDICT);
    return { ...it, expected, demand: it.demand ?? (isAccepted ? 'accept' : undefined) };
  });
}

/** In a suite that declares both fields, these are `golden-verdict` and `golden-output`. */
export function columnForEachField(recording: Recording): Recording[] {
  const { name, answers, accepts, missing } = recording;
  if (!accepts) return [recording];
  const on = (field: string): Recording['answers'] => ({
    get(id) {
      const value = answers.get(id)?.fields[field];
      return value === undefined ? undefined : { fields: { [field]: value } };
    },
  });
  return [
    {
      ...recording,
      name: `${name}-${accepts.field}`,
      answers: on(accepts.field),
      missing: undefined,
    },
    { ...recording, name: `${name}-${OUTPUT}`, answers: on(OUTPUT), accepts: undefined, missing },
  ];
}

/** Paths, without their extensions where that leaves them distinct. */
function idsOf(cases: readonly GoldenCase[]): string[] {
  const paths = cases.map(({ input }) => input.path);
  const names = paths.map(withoutExtension);
  return new Set(names).size === names.length ? names : paths;
}

function opOf(input: InputFile, folder: string, ops: readonly string[]): string {
  if (ops.length === 1) return ops[0]!;
  const extension = extensionOf(input.path);
  const named = [...foldersAround(input, folder).reverse(), extension];
  return named.find((name) => ops.includes(name)) ?? (extension || 'file');
}

function answerOf(
  { expected, demand }: GoldenCase,
  accepts: Accepts,
  type: FieldType,
  folder: string,
): Answer {
  const verdicts = { accept: accepts.values[0]!, refuse: REFUSED, either: ANY };
  const fields = demand ? { [accepts.field]: verdicts[demand] } : {};
  if (!expected) return { fields };
  if (expected.bytes.length > MAX_VALUE_BYTES) {
    throw new InputError(`${quote(expected.path)} is past ${VALUE_LIMIT}`, {
      file: folder,
    });
  }
  const value = valueOfBytes(type, expected.bytes);
  if (value.startsWith(MALFORMED)) {
    const cause = `${quote(expected.path)} is not ${type === 'json' ? 'JSON, or repeats a member' : 'UTF-8'}`;
    throw new InputError(cause, { file: folder });
  }
  return { fields: { ...fields, [OUTPUT]: value } };
}

function strangeOps(
  vectors: readonly { op: string }[],
  ops: readonly string[],
): string | undefined {
  const stranger = ops.length > 0 && vectors.find(({ op }) => !ops.includes(op));
  if (!stranger) return undefined;
  const remedy = `To choose one, put the files in a folder of that name: ${ops.join(', ')}.`;
  return `the extension ${quote(stranger.op)} is not an op of this suite. ${remedy}`;
}

function ignoredFiles(files: readonly InputFile[], cases: GoldenCase[]): string | undefined {
  const used = new Set(cases.flatMap(({ input, expected }) => [input, expected]));
  const ignored = files.filter((file) => !used.has(file)).map(({ path }) => quote(path));
  if (ignored.length === 0) return undefined;
  const examples = [...ignored.slice(0, 3), ...(ignored.length > 3 ? ['…'] : [])].join(', ');
  return `ignored ${plural(ignored.length, 'file')} that no case uses (${examples}).`;
}
