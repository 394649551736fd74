// A corpus in which each file is a case: which files are inputs, and what stands beside them.
import { MALFORMED, valueOfBytes, type FieldType } from '../../model/types.ts';
import { plural } from '../../model/words.ts';
import { extensionOf, folderOf, nameOf, withoutExtension } from './paths.ts';
import { ask, NONE, type Choices, type Proposal } from './proposal.ts';
import type { Source } from '../manifest.ts';

/** A corpus folder. */
export interface Tree {
  /** Within it, without hidden files and paperwork. */
  paths: string[];
  read: (path: string) => Uint8Array;
  /** A path or glob within it, as the suite spells that. */
  fromSuite: (path: string) => string;
}

/** Files with one name, in a folder for each case, or else with one extension. */
export interface Kind {
  /** Such as `input.md` or `*.toml`. */
  glob: string;
  paths: string[];
}

/** The most numerous first. */
export function kindsOf(paths: readonly string[]): Kind[] {
  const folders = new Set(paths.map(folderOf)).size;
  const byName = gather(paths, nameOf);
  const repeated = byName.filter((kind) => kind.paths.length > Math.max(1, folders / 2));
  const share = repeated.reduce((sum, kind) => sum + kind.paths.length, 0) / paths.length;
  // Twin folders, such as in/ and out/, repeat every name but have more names than folders.
  const isByName = share >= 0.5 && repeated.some(({ glob }) => roleOf(glob) ?? folders > 2);
  if (isByName) return byName;
  return gather(paths, (path) => {
    const folder = nameOf(folderOf(path).slice(0, -1));
    const within = ['input', 'output'].includes(roleOf(folder) ?? '') ? `**/${folder}/` : '';
    return within + (extensionOf(path) ? `*.${extensionOf(path)}` : nameOf(path));
  });
}

function gather(paths: readonly string[], globOf: (path: string) => string): Kind[] {
  const kinds = new Map<string, Kind>();
  for (const path of paths) {
    const glob = globOf(path);
    if (!kinds.has(glob)) kinds.set(glob, { glob, paths: [] });
    kinds.get(glob)!.paths.push(path);
  }
  return [...kinds.values()].sort((a, b) => b.paths.length - a.paths.length);
}

const ROLES = Object.entries({
  input: /^(?:in|inputs?|source|src|given)$/i,
  output: /^(?:out|outputs?|expected|expect|want|result|stdout|golden|snap)$/i,
  refusal: /^(?:err|errors?|fail|failure)$/i,
});

/** What a name such as `expected.html`, `*.out` or `input/` says of a file. */
function roleOf(name: string): string | undefined {
  const words = name.split(/[./]/);
  return ROLES.find(([, role]) => words.some((word) => role.test(word)))?.[0];
}

/** A glob for these files and few others. */
export function globFor({ glob, paths }: Kind): string {
  if (paths.length === 1 && !glob.includes('*')) return paths[0]!;
  if (glob.includes('/')) return glob;
  let common = folderOf(paths[0]!);
  for (const path of paths) while (!path.startsWith(common)) common = folderOf(common.slice(0, -1));
  return `${common}${paths.every((path) => folderOf(path) === common) ? '' : '**/'}${glob}`;
}

export function candidateOf({ glob, paths }: Kind): { value: string; about: string } {
  return { value: glob, about: `${plural(paths.length, 'file')}, such as ${paths[0]}` };
}

/** The files that stand beside inputs, by the pattern that leads to them. */
export function companionsOf(inputs: Kind, tree: Tree): Kind[] {
  const isInput = new Set(inputs.paths);
  const others = tree.paths.filter((path) => !isInput.has(path));
  const isByName = !inputs.glob.includes('*');
  const keyOf = (path: string): string => (isByName ? folderOf(path) : nameOf(path).split('.')[0]!);
  const byKey = new Map(gather(others, keyOf).map(({ glob, paths }) => [glob, paths]));
  const patterns = new Map<string, string[]>();
  for (const input of inputs.paths) {
    const [folder, name] = [folderOf(input), withoutExtension(nameOf(input))];
    for (const other of byKey.get(keyOf(input)) ?? []) {
      const isTwin = folderOf(folderOf(other).slice(0, -1)) === folderOf(folder.slice(0, -1));
      const way = folderOf(other) === folder ? '' : `../${nameOf(folderOf(other).slice(0, -1))}/`;
      if (way && !(isTwin && folder && folderOf(other))) continue;
      if (!isByName && !`${nameOf(other)}.`.startsWith(`${name}.`)) continue;
      const pattern =
        way + (isByName ? nameOf(other) : `{name}${nameOf(other).slice(name.length)}`);
      if (!patterns.has(pattern)) patterns.set(pattern, []);
      patterns.get(pattern)!.push(other);
    }
  }
  const kinds = [...patterns].map(([glob, paths]) => ({ glob, paths }));
  // A namesake in another folder is chance, unless most inputs have one there.
  return kinds
    .filter(({ glob, paths }) => !glob.startsWith('../') || paths.length > inputs.paths.length / 2)
    .sort((a, b) => b.paths.length - a.paths.length);
}

/** The one kind that must be the inputs, if the names tell. */
export function inputsAmong(kinds: readonly Kind[]): Kind | undefined {
  const only = (list: readonly Kind[]): Kind | undefined =>
    list.length === 1 ? list[0] : undefined;
  const major = kinds.filter(({ paths }) => paths.length > kinds[0]!.paths.length / 5);
  const roles = ({ glob }: Kind): string | undefined => roleOf(glob);
  const possible = major.filter((kind) => (roles(kind) ?? 'input') === 'input');
  return (
    only(possible) ??
    only(possible.filter((kind) => roles(kind) === 'input')) ??
    // Nothing is expected of a case that must be refused.
    only(possible.filter(({ paths }) => paths.some(isInvalid)))
  );
}

const INVALID = /(?:^|\/)invalid\//i;
const isInvalid = (path: string): boolean => INVALID.test(path);

export function proposeFiles(inputs: Kind, tree: Tree, choices: Choices): Proposal {
  const lists = listsOf(inputs, tree);
  if (lists.length > 0 && choices.list === undefined) {
    const all = { value: NONE, about: `all ${plural(inputs.paths.length, 'file')}` };
    return ask('list', 'Which list names the files that count?', [...lists, all]);
  }
  const list = choices.list === NONE ? undefined : choices.list;
  const invalid = choices.refuse === NONE ? [] : inputs.paths.filter(isInvalid);
  const valid = { ...inputs, paths: inputs.paths.filter((it) => !invalid[0] || !isInvalid(it)) };

  const beside = companionsOf(valid, tree);
  const signs = beside.filter(({ glob }) => roleOf(glob) === 'refusal');
  const sign = choices.refuse ?? (signs.length === 1 ? signs[0]!.glob : NONE);
  const possible = beside.filter(({ glob }) => glob !== sign);
  const named = possible.filter(({ glob }) => roleOf(glob) === 'output');
  const likely = named.length > 0 ? named : possible;
  const refuses = invalid.length > 0 || sign !== NONE;
  const output =
    choices.output ??
    (likely.length === 1 ? likely[0]!.glob : likely.length === 0 && refuses ? NONE : undefined);
  if (output === undefined) {
    const fresh = { value: '{name}.out', about: 'new files, for `lockstep update` to write' };
    return ask('output', 'Which file beside each input is its expected output?', [
      ...(possible.length > 0 ? possible.map(candidateOf) : [fresh]),
      { value: NONE, about: 'the implementations are compared with each other' },
    ]);
  }

  const from = (kind: Kind): Source => ({
    files: tree.fromSuite(globFor(kind)),
    list: list && tree.fromSuite(list),
  });
  const vectors: Source[] = [];
  const refusedFolders = [...new Set(invalid.map((it) => /^(?:.*?\/)?invalid\//i.exec(it)![0]))];
  const refusedGlobs = refusedFolders.map((it) => tree.fromSuite(`${it}**/${nameOf(inputs.glob)}`));
  if (valid.paths.length > 0) {
    const common = globFor(valid).split('*')[0]!;
    const overlaps = refusedFolders.some((folder) => folder.startsWith(common));
    const source = from(valid);
    vectors.push({
      ...source,
      ...(overlaps && { files: [source.files, refusedGlobs.map((it) => `!${it}`)].flat() }),
      output: output === NONE ? undefined : output,
      refuse: sign === NONE ? undefined : sign === 'true' || sign,
    });
  }
  if (invalid.length > 0) {
    const files = refusedGlobs.length > 1 ? refusedGlobs : refusedGlobs[0]!;
    vectors.push({ ...from(inputs), files, refuse: true });
  }

  const outputs = beside.find(({ glob }) => glob === output)?.paths ?? [];
  const types = {
    input: typeOfFiles(inputs.paths, tree, false),
    ...(output !== NONE && { output: typeOfFiles(outputs, tree, true) }),
    ...choices.types,
  };
  const marks = beside.find(({ glob }) => glob === sign)?.paths ?? [];
  const used = new Set([...inputs.paths, ...outputs, ...marks, ...lists.map((it) => it.value)]);
  return { description: { types, vectors }, notes: leftOut(tree, used) };
}

export function leftOut({ paths }: Tree, used: ReadonlySet<string>): string[] {
  const rest = paths.filter((path) => !used.has(path));
  return rest.length > 0 ? [`Left out: ${plural(rest.length, 'file')}, such as ${rest[0]}.`] : [];
}

/** An input stays as it is written even if it is JSON, since its spelling may be the test. */
export function typeOfFiles(paths: readonly string[], tree: Tree, isOutput: boolean): FieldType {
  const holds = (type: FieldType): boolean =>
    paths.every((path) => !valueOfBytes(type, tree.read(path)).startsWith(MALFORMED));
  const isNamedJson = paths.length > 0 && paths.every((path) => /\.json$/i.test(path));
  if (isOutput && isNamedJson && holds('json')) return 'json';
  return holds('text') ? 'text' : 'bytes';
}

/** The files whose lines mostly name files of the corpus, inputs among them. */
function listsOf(inputs: Kind, tree: Tree): { value: string; about: string }[] {
  const [isInput, exists] = [new Set(inputs.paths), new Set(tree.paths)];
  const top = folderOf(globFor(inputs).split('*')[0]!);
  return tree.paths
    .filter((path) => !isInput.has(path) && top.startsWith(folderOf(path)))
    .flatMap((path) => {
      const lines = new TextDecoder().decode(tree.read(path)).match(/^[^#\r\n].*/gm) ?? [];
      const named = lines
        .map((line) => folderOf(path) + line.trim())
        .filter((it) => exists.has(it));
      const count = named.filter((it) => isInput.has(it)).length;
      const isList = count > 0 && named.length > lines.length / 2;
      return isList ? [{ value: path, about: plural(count, 'case') }] : [];
    });
}
