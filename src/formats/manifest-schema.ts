import { FIELD_TYPES, RELAXATIONS } from '../model/types.ts';
import * as z from 'zod/mini';
import { MANIFEST_FORMAT, TABLE_FORMATS, type Manifest, type Source } from './manifest.ts';
import type { InputFile } from '../model/tools.ts';
import { parseJsonFile, refuseRepeatedMembers, validate } from './validate.ts';
import { quote, suggest } from '../model/words.ts';

const described = <Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema =>
  schema.check(z.describe(description));
const optional = <Schema extends z.ZodMiniType>(
  description: string,
  schema: Schema,
): z.ZodMiniOptional<Schema> => z.optional(described(description, schema));

const text = (): z.ZodMiniString => z.string().check(z.minLength(1, 'must not be empty'));
const word = (): z.ZodMiniString =>
  z.string().check(z.regex(/^[^\t\r\n]+$/, 'must not be empty or hold a tab or line break'));
const list = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniArray<Item> =>
  z.array(item).check(z.minLength(1, 'must not be empty'));
const argv = (): z.ZodMiniArray<z.ZodMiniString> =>
  z
    .array(z.string(), 'must be a list of words, such as ["python3", "evaluator.py"]')
    .check(z.minLength(1, 'must not be empty'));

/** An object that refuses unknown members, and says which one may have been meant. */
function members<Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
): z.ZodMiniObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `unknown member ${quote(issue.keys[0]!)}: ${suggest(issue.keys[0]!, Object.keys(shape))}`
        : undefined,
  });
}

const names = (): z.ZodMiniType<string | string[]> =>
  z.union([text(), list(text())], 'must be a text or a list of texts');
const condition = (): z.ZodMiniType<boolean | string> =>
  z.union([z.boolean(), text()], 'must be true, a JSONPath condition or the name of a file');

const FORMATS_DESCRIBED = [
  'The format of a table. By default, its extension.',
  '`json`, `jsonl`: numbers of any size stay as written. A repeated member is refused.',
  '`yaml`: YAML 1.2 with merge keys. Several documents make a list. `!!binary` gives bytes, and another tag gives `{"!tag": VALUE}`.',
  '`toml`: TOML 1.1. Dates are strings. Here and in YAML, `0x1f` becomes decimal, and infinity and NaN become strings.',
  '`csv`, `tsv`: rows of strings, named by the header in any letter case. The separator is a comma, semicolon, tab or bar. Empty rows and a title are skipped.',
  "`rsp`: NIST's records of strings, each with the headers above it. `[ENCRYPT]` gives `section`, `@.FAIL` tests a bare word, and a repeated name gives a list.",
  "`examples`: fenced examples as in CommonMark's spec.txt, with `input`, `output`, `section`, `number` and `extensions`. `→` is a tab.",
].join('\n');

const source = members({
  files: described(
    'Globs, relative to the suite. `!` excludes. Each must match a file. Wildcards skip hidden files and `node_modules`.',
    names(),
  ),
  list: optional('A file that names the files which count, relative to itself.', text()),
  input: optional(
    "A reference: a member's name, looked up in the case and then in the objects around it; a JSONPath from the case (`@.args[0]`) or the file (`$.version`); or a list of names, which gives a JSON object. Without it, each file is one case. Entries with no input and no answer are passed over. Text with a lone surrogate fails, and arrives intact as `json`.",
    names(),
  ),
  format: optional(FORMATS_DESCRIBED, z.enum(TABLE_FORMATS)),
  each: optional(
    'A JSONPath (RFC 9535) that selects the cases of a table. By default, every element, row or record.',
    text(),
  ),
  output: optional(
    "A reference, or a file beside the input such as `{name}.json`, where `{name}` is the input's name without its extension. A case that lacks it fails, and the others still run.",
    names(),
  ),
  anyOf: optional('A reference to a list of allowed outputs.', text()),
  refuse: optional(
    'The cases that must be refused: `true`, a JSONPath condition, or a file beside the input whose presence says so.',
    condition(),
  ),
  either: optional(
    'The cases that may be refused, in the form of `refuse`. If one is accepted, its output must be right.',
    condition(),
  ),
  id: optional(
    'A reference. By default, the path and the position. A list of names is joined with `/`, and a repeated id gets `~2`, `~3` and so on.',
    names(),
  ),
  group: optional('A reference. By default, the name of the table.', names()),
  op: optional('A reference. By default, `case`.', names()),
  title: optional('A reference to words about the case, shown as the note of `golden`.', names()),
  encoding: optional(
    'How a table spells bytes. By default, hex. A list of byte values works too.',
    z.enum(['hex', 'base64']),
  ),
});

const implementation = members({
  name: described('The name of its column.', word()),
  program: optional('Started for each case, with the input on stdin or in `{file}`.', argv()),
  refuses: optional(
    'The exit statuses by which the program refuses. By default, 1.',
    z.array(z.int().check(z.minimum(1, 'must be an exit status other than 0'))),
  ),
  function: optional('`package#export`, or `./file.mjs` for its default export.', text()),
  in: optional('Run this code in Node, and record it for a page.', z.literal('node')),
  module: optional('An ES module, in JavaScript or TypeScript, that exports `evaluate`.', text()),
  command: optional('A program and its arguments. The vectors file is appended.', argv()),
  wasi: optional('The same kind of program, compiled to WASI preview 1.', text()),
  recording: optional('A file of R lines. With a command, it stands in for the command.', text()),
  expected: optional('The other columns are held to this recording.', z.boolean()),
  covers: optional(
    'Filter terms outside which the column is absent. Inside them, a missing answer is an error.',
    list(text()),
  ),
  platform: optional(
    'This code stands for the platform itself, so a field that it skips makes the row `open`.',
    z.boolean(),
  ),
  about: optional('What it is, and what code it shares with another column.', z.string()),
  version: optional('Shown with the column. An #I line overrides it.', text()),
  setup: optional('Run once before the command or program, with no timeout.', argv()),
  onRequest: optional('Why `lockstep record` leaves it alone unless it is named.', text()),
});

export const manifestSchema = members({
  $schema: z.optional(z.string()),
  format: optional(
    'The version of this format.',
    z.literal(MANIFEST_FORMAT, `this release reads format ${MANIFEST_FORMAT}`),
  ),
  id: described(
    'Names the suite in links and reports.',
    z.string().check(z.regex(/^\w[\w.-]*$/, 'must be letters, digits, "_", "." or "-"')),
  ),
  title: optional('Shown in place of the id.', z.string()),
  description: optional('A sentence or two for visitors.', z.string()),
  fields: optional(
    'The compared values of an answer, in order. By default, those of the vectors.',
    list(word()),
  ),
  types: optional(
    'What `input` and each field hold. The input and output of a source are `bytes` by default.',
    z.record(word(), z.enum(FIELD_TYPES)),
  ),
  ignore: optional(
    'What does not count in a field of text.',
    z.record(word(), list(z.enum(RELAXATIONS))),
  ),
  vectors: described(
    "Files of V lines, golden folders and sources. In a golden folder, the op is the suite's only one, or else the nearest folder named after an op, or else the extension. READMEs, licences and dot files are ignored. Under `valid/`, a file beside an input of the same name, such as toml-test's JSON, is the expected output of a program or function.",
    list(z.union([text(), source], 'must be a path or a source')),
  ),
  implementations: described('The columns. Flags may add others.', z.array(implementation)),
  accepts: optional(
    'The values of one field that mean acceptance, and any that report a crash. Others are refusals. By default, a golden folder takes OK, ACCEPT, ACCEPTED, VALID, TRUE or YES in `verdict`.',
    members({ field: word(), values: list(word()), crashes: z.optional(list(word())) }),
  ),
  damage: optional(
    'Each vector of these ops that has 8 bytes or more, and to which the implementation gives one of these values, gets five copies in `damage.tsv`: cut to a quarter, to a half and by one byte, and with one or four `ff` bytes added.',
    members({
      implementation: word(),
      field: word(),
      values: list(word()),
      ops: z.optional(list(word())),
    }),
  ),
  exceptions: optional('A file of X lines.', text()),
  requirements: optional('A file of Q lines.', text()),
  sightings: optional('A file of S lines.', text()),
  environments: optional('The file of `record --browser`, whose runs a page shows.', text()),
  tools: optional('A module that adds labels, panels, importers and mutations.', text()),
});

type Mistake = [path: (string | number)[], message: string];

function* mistakesInSource(it: Source): Generator<[member: keyof Source, message: string]> {
  if (it.each?.startsWith('$') === false)
    yield ['each', 'must be a JSONPath, such as "$.tests[*]"'];
  if (it.input !== undefined) return;
  const forTables = 'is only for a table, and a source without "input" has one case in each file';
  for (const member of [
    'format',
    'each',
    'anyOf',
    'id',
    'group',
    'op',
    'title',
    'encoding',
  ] as const)
    if (it[member] !== undefined) yield [member, forTables];
  if (Array.isArray(it.output)) yield ['output', `a list ${forTables}`];
  for (const member of ['refuse', 'either'] as const)
    if (/^[!(]*[@$][.[]/.test(String(it[member]))) yield [member, `a condition ${forTables}`];
}

/** What a JSON Schema cannot say. */
function* mistakesIn({ fields, implementations, accepts, damage }: Manifest): Generator<Mistake> {
  const names = implementations.map(({ name }) => name);
  for (const [index, field] of fields?.entries() ?? []) {
    if (fields!.indexOf(field) < index) yield [['fields', index], `${quote(field)} is repeated`];
  }
  for (const [index, entry] of implementations.entries()) {
    const at = (...steps: string[]): Mistake[0] => ['implementations', index, ...steps];
    const ways = (['program', 'function', 'module', 'command', 'wasi'] as const).filter(
      (way) => entry[way],
    );
    if (names.indexOf(entry.name) < index) yield [at('name'), `${quote(entry.name)} is repeated`];
    if (ways.length > 1) yield [at(), `has both ${ways.join(' and ')}, and can have only one`];
    if (ways.length === 0 && !entry.recording) {
      yield [
        at(),
        'needs a program, a function, a module, a command, a wasi program or a recording',
      ];
    }
    if (entry.expected && !entry.recording) yield [at('expected'), 'is only for a recording'];
    if (entry.platform && !entry.module && !entry.function)
      yield [at('platform'), 'is only for a module or a function'];
    if (entry.setup && !entry.command && !entry.program)
      yield [at('setup'), 'is only for a command or a program'];
    if (entry.refuses && !entry.program) yield [at('refuses'), 'is only for a program'];
    if (entry.in && !entry.function && !entry.module && !entry.wasi)
      yield [at('in'), 'is only for a function, a module or a wasi program'];
  }
  const references = [
    [['accepts', 'field'], accepts?.field, fields],
    [['damage', 'field'], damage?.field, fields],
    [['damage', 'implementation'], damage?.implementation, names],
  ] as const;
  for (const [path, name, known] of references) {
    if (name === undefined || !known || known.includes(name)) continue;
    yield [[...path], `unknown ${path[1]} ${quote(name)}: ${suggest(name, known)}`];
  }
}

export function readManifest(file: InputFile): Manifest {
  const checked = manifestSchema.check(({ value, issues }) => {
    if (issues.length > 0) return;
    for (const [index, entry] of value.vectors.entries()) {
      for (const [member, message] of typeof entry === 'string' ? [] : mistakesInSource(entry))
        issues.push({ code: 'custom', input: value, path: ['vectors', index, member], message });
    }
    for (const [path, message] of mistakesIn(value)) {
      issues.push({ code: 'custom', input: value, path, message });
    }
  });
  const value = parseJsonFile(file);
  refuseRepeatedMembers(file);
  return validate<Manifest>(checked, value, file.path);
}
