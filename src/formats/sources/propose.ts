// Looks at a corpus and proposes its description, or asks what its files do not tell.
import { InputError } from '../../model/errors.ts';
import { globMatcher } from '../../model/glob.ts';
import { isJsonObject, type Json, type JsonObject } from '../../model/json.ts';
import { quote } from '../../model/words.ts';
import type { Files } from '../files.ts';
import { TABLE_FORMATS, type Manifest, type TableFormat } from '../manifest.ts';
import { goldenCases, isCorpusFile } from './golden-layout.ts';
import { extensionOf, folderOf, nameOf, normalPath, withoutExtension } from './paths.ts';
import { ask, type Choices, type Proposal } from './proposal.ts';
import { candidateOf, companionsOf, globFor, inputsAmong, kindsOf } from './propose-files.ts';
import { leftOut, proposeFiles, typeOfFiles } from './propose-files.ts';
import type { Kind, Tree } from './propose-files.ts';
import { partOf } from './propose-names.ts';
import { recordLists, selectedList, type RecordList } from './propose-shape.ts';
import { caseLists, isAnswered, isNamedCases, proposeTable } from './propose-table.ts';
import { formatOf, parseTable } from './table.ts';

/** How many files of a kind are read to tell whether they are tables. */
const SAMPLED = 24;
const GOLDEN_NAME = /\.expected(?:\.|$)|^[yn]_/i;
const FENCED_EXAMPLE = /^`{3,} *example\b[^]*?^\.\r?$/m;
const LINE_WIDTH = 100;

/**
 * `path` is the corpus, a file or a folder, and `files` is the suite's folder. To answer a question,
 * call it again with that choice added. Throws an `InputError` for a corpus that cannot be used.
 */
export function proposeSuite(files: Files, path: string, choices: Choices = {}): Proposal {
  const isFolder = files.isFolder(path || '.');
  const root = isFolder ? normalPath(path).replace(/[^/]$/, '$&/') : folderOf(path);
  const tree: Tree = {
    paths: isFolder ? files.list(path || '.').filter(isCorpusFile) : [nameOf(path)],
    read: (within) => files.read(root + within).bytes,
    fromSuite: (within) => root + within,
  };
  if (!isFolder) return proposeTables({ glob: nameOf(path), paths: tree.paths }, tree, choices);
  if (tree.paths.length === 0) throw new InputError('it holds no files', { file: path });

  const kinds =
    choices.files === undefined ? kindsOf(tree.paths) : [chosenKind(tree, choices.files)];
  const wantsTables = (choices.input ?? choices.each ?? choices.format) !== undefined;
  if (!wantsTables && (choices.files ?? choices.output) === undefined) {
    const golden = proposeGoldenFolder(path || '.', tree, choices);
    if (golden) return golden;
  }

  const likeness = new Map(kinds.map((kind) => [kind, tableLikeness(kind, tree)]));
  const sure = kinds.filter((kind) => likeness.get(kind) === 'sure');
  const possible = kinds.filter((kind) => likeness.get(kind));
  const inputs = inputsAmong(kinds);
  const isPaired = inputs && companionsOf(inputs, tree).length > 0;
  // A few tables among many pairs of files are likely to be about those.
  const isOutweighed = isPaired && sure.every((it) => it.paths.length < inputs.paths.length / 5);
  let tables = isOutweighed ? [] : sure;
  if (tables.length === 0 && wantsTables) tables = possible.length > 0 ? possible : kinds;
  if (tables.length === 0 && inputs && !isPaired && !choices.output?.includes('{name}'))
    tables = possible.filter((kind) => kind === inputs);

  if (tables.length === 1) return proposeTables(tables[0]!, tree, choices);
  if (tables.length === 0 && inputs) return proposeFiles(inputs, tree, choices);
  const text = `Which files ${tables.length > 0 ? 'hold the cases' : 'are the inputs'}?`;
  return ask('files', text, (tables.length > 0 ? tables : kinds).slice(0, 12).map(candidateOf));
}

function chosenKind({ paths }: Tree, glob: string): Kind {
  const matches = globMatcher(glob.replace('**/', '*'));
  const chosen = paths.filter((path) => matches(glob.includes('/') ? path : nameOf(path)));
  if (chosen.length === 0) throw new InputError(`no file of the corpus matches ${quote(glob)}`);
  return { glob, paths: chosen };
}

/** A golden folder needs no description but its types. */
function proposeGoldenFolder(path: string, tree: Tree, choices: Choices): Proposal | undefined {
  if (tree.paths.filter((it) => GOLDEN_NAME.test(nameOf(it))).length < tree.paths.length / 5)
    return undefined;
  const named = tree.paths.map((it) => ({ path: it, bytes: new Uint8Array() }));
  const cases = goldenCases(named, path);
  if (cases.length === 0) return undefined;
  const inputs = cases.map(({ input }) => input.path);
  const outputs = cases.flatMap(({ expected }) => expected?.path ?? []);
  const types = {
    input: typeOfFiles(inputs, tree, false),
    ...(outputs.length > 0 && { output: typeOfFiles(outputs, tree, true) }),
    ...choices.types,
  };
  return { description: { types, vectors: [path] }, notes: [] };
}

/** By its extension, or for a specification by its fenced examples. */
export function tableFormat(path: string, read: Tree['read']): TableFormat | undefined {
  const isProse = /^(?:txt|md|markdown)$/i.test(extensionOf(path));
  if (isProse && FENCED_EXAMPLE.test(new TextDecoder().decode(read(path)))) return 'examples';
  return formatOf(path);
}

function listsIn(tables: readonly Json[]): RecordList[] {
  const isCase = (value: Json): value is JsonObject => {
    const parts = isJsonObject(value) ? Object.keys(value).map(partOf) : [];
    return parts.includes('input') && parts.includes('output') && !parts.includes('cases');
  };
  const cases = tables.filter(isCase);
  // Each file may be one record.
  const values = cases.length > tables.length / 2 ? [tables.filter(isJsonObject)] : tables;
  return recordLists(values.map((value) => ({ value, outer: {} })));
}

/** Tables of one corpus keep records of one shape in one place. The sure ones name their answers. */
function tableLikeness({ paths }: Kind, tree: Tree): 'sure' | 'possible' | undefined {
  const stride = Math.ceil(paths.length / SAMPLED);
  const sample = paths.filter((_, at) => at % stride === 0);
  const shapes = new Map<string, RecordList[]>();
  for (const path of sample) {
    const format = tableFormat(path, tree.read);
    let lists: RecordList[] = [];
    try {
      if (format)
        lists = caseLists(listsIn([parseTable({ path, bytes: tree.read(path) }, format)]));
    } catch (error) {
      // An input may well be malformed. A malformed table is named once the others are chosen.
      if (!(error instanceof InputError)) throw error;
    }
    for (const list of lists) {
      const shape = isAnswered(list)
        ? list.path
        : [list.path, ...Object.keys(list.rows[0]!.members)].join();
      shapes.set(shape, [...(shapes.get(shape) ?? []), list]);
    }
  }
  const common = [...shapes.values()].filter((lists) => lists.length >= sample.length / 2).flat();
  if (common.some((list) => isAnswered(list) || isNamedCases(list))) return 'sure';
  return common.length > 0 ? 'possible' : undefined;
}

function proposeTables(kind: Kind, tree: Tree, choices: Choices): Proposal {
  const first = kind.paths[0]!;
  const format =
    choices.format === undefined
      ? tableFormat(first, tree.read)
      : TABLE_FORMATS.find((it) => it === choices.format);
  if (!format) {
    const candidates = TABLE_FORMATS.map((value) => ({ value }));
    return ask('format', `Which format is ${quote(first)} in?`, candidates);
  }
  const tables = kind.paths.map((path) =>
    parseTable({ path: tree.fromSuite(path), bytes: tree.read(path) }, format),
  );
  const { each } = choices;
  const lists = each === undefined ? caseLists(listsIn(tables)) : [selectedList(tables, each)];
  if (!lists[0]?.rows.length) {
    const cause = each === undefined ? 'it holds no list of records' : `${each} selects no record`;
    throw new InputError(cause, { file: tree.fromSuite(globFor(kind)) });
  }
  const source = {
    files: tree.fromSuite(kind.paths.length > 1 ? globFor(kind) : first),
    format: format === formatOf(first) ? undefined : format,
  };
  const proposal = proposeTable(source, lists, choices);
  if (proposal.description) proposal.notes.push(...leftOut(tree, new Set(kind.paths)));
  return proposal;
}

/** An id for the suite of this file or folder. */
export function idFor(path: string): string {
  return /\w[\w.-]*/.exec(withoutExtension(nameOf(path)).replaceAll(' ', '-'))?.[0] ?? 'suite';
}

/** `suite.json` as a person would lay it out, with each source and implementation on a line. */
export function formatSuite(manifest: Manifest): string {
  const members = Object.entries(manifest).map(([name, value]: [string, unknown]) => {
    const line = `  "${name}": ${oneLine(value)}`;
    if (!Array.isArray(value) || line.length <= LINE_WIDTH) return line;
    return `  "${name}": [\n${value.map((item) => `    ${oneLine(item)}`).join(',\n')}\n  ]`;
  });
  return `{\n${members.join(',\n')}\n}\n`;
}

function oneLine(value: unknown): string {
  return JSON.stringify(value, null, 1)
    .replace(/(?<=\[)\n *|\n *(?=\])/g, '')
    .replace(/\n */g, ' ');
}
