import { InputError } from '../errors.ts';
import type { InputFile } from '../tools.ts';
import { quote } from '../words.ts';

export type Demand = 'accept' | 'refuse' | 'either';

/** One input, with what the folder says about it: an expected file, a demand, or both. */
export interface GoldenCase {
  input: InputFile;
  expected?: InputFile;
  demand?: Demand;
}

const EXPECTED = /^(.*[^/])\.expected(?:\.[^/]*)?$/s;
const HIDDEN = /(?:^|\/)(?:\.|__MACOSX\/)/;
const PAPERWORK = /(?:^|\/)(?:README|LICEN[CS]E|COPYING|NOTICE|Thumbs\.db)(?:\.\w+)?$/i;
const PREFIXES: Record<string, Demand> = { y_: 'accept', n_: 'refuse', i_: 'either' };

/** Tells from names alone which files are cases. `folder` is the name of the one that holds them. */
export function goldenCases(files: readonly InputFile[], folder: string): GoldenCase[] {
  const visible = files.filter(({ path }) => !HIDDEN.test(path));
  const pairs = pairUp(visible, folder);
  const inputs = visible.filter(
    (file) => pairs.has(file) || !(EXPECTED.test(file.path) || PAPERWORK.test(file.path)),
  );
  const byFolder = demandsByFolder(inputs, pairs, folder);
  // Among pairs, a lone n_queens.c is no demand for a refusal.
  const prefixed = [...pairs.keys()].every(prefixDemand) ? inputs.filter(prefixDemand) : [];
  const outsider = byFolder.size > 0 && prefixed.find((file) => !folderDemand(file, folder));
  if (outsider) {
    const cause = `it has both valid/ or invalid/ and names such as ${quote(outsider.path)}`;
    throw new InputError(`${cause}: give a folder with one layout`, { file: folder });
  }
  const demands =
    byFolder.size > 0 ? byFolder : new Map(prefixed.map((file) => [file, prefixDemand(file)]));
  return inputs
    .map((input) => ({ input, expected: pairs.get(input), demand: demands.get(input) }))
    .filter(({ expected, demand }) => expected ?? demand);
}

export function extensionOf(path: string): string {
  return /[^/]\.([^./]+)$/.exec(path)?.[1] ?? '';
}

export function withoutExtension(path: string): string {
  const extension = extensionOf(path);
  return extension ? path.slice(0, -extension.length - 1) : path;
}

/** From the outermost, which is the last step of `folder`. */
export function foldersAround({ path }: InputFile, folder: string): string[] {
  return [...folder.split(/[/\\]/).filter(Boolean).slice(-1), ...path.split('/').slice(0, -1)];
}

/** The expected file of each input that has one. */
function pairUp(files: readonly InputFile[], folder: string): Map<InputFile, InputFile> {
  const byName = new Map<string, InputFile[]>();
  for (const file of files.filter(({ path }) => !EXPECTED.test(path))) {
    for (const name of namesOf(file.path)) byName.set(name, [...(byName.get(name) ?? []), file]);
  }
  const pairs = new Map<InputFile, InputFile>();
  for (const expected of files) {
    const name = EXPECTED.exec(expected.path)?.[1];
    if (name === undefined) continue;
    const refuse = (cause: string): never => {
      throw new InputError(`${quote(expected.path)} ${cause}`, { file: folder });
    };
    const namesakes = byName.get(name) ?? [];
    const closest = namesakes.filter(({ path }) => [path, withoutExtension(path)].includes(name));
    const [input, rival] = closest.length > 0 ? closest : namesakes;
    if (!input) return refuse(`has no input: there is no ${quote(`${name}.*`)}`);
    if (rival) refuse(`could be for ${quote(input.path)} or for ${quote(rival.path)}`);
    const earlier = pairs.get(input);
    if (earlier) refuse(`and ${quote(earlier.path)} are both for ${quote(input.path)}`);
    pairs.set(input, expected);
  }
  return pairs;
}

/** `a.in.txt` may be the input of `a.in.txt.expected`, `a.in.expected.*` or `a.expected.*`. */
function namesOf(path: string): string[] {
  return extensionOf(path) ? [path, ...namesOf(withoutExtension(path))] : [path];
}

function prefixDemand({ path }: InputFile): Demand | undefined {
  const start = path.lastIndexOf('/') + 1;
  return PREFIXES[path.slice(start, start + 2)];
}

function folderDemand(file: InputFile, folder: string): Demand | undefined {
  const around = foldersAround(file, folder);
  const [valid, invalid] = [around.includes('valid'), around.includes('invalid')];
  if (valid && invalid) {
    throw new InputError(`${quote(file.path)} is in both valid/ and invalid/`, { file: folder });
  }
  if (valid) return 'accept';
  return invalid ? 'refuse' : undefined;
}

/** Leaves out companions, such as the .json beside each of toml-test's valid documents. */
function demandsByFolder(
  files: readonly InputFile[],
  pairs: ReadonlyMap<InputFile, InputFile>,
  folder: string,
): Map<InputFile, Demand> {
  const demands = new Map<InputFile, Demand>();
  for (const file of files) {
    const demand = folderDemand(file, folder);
    if (demand) demands.set(file, demand);
  }
  const extension = inputExtension(demands, folder);
  return new Map(
    [...demands].filter(([file]) => pairs.has(file) || extensionOf(file.path) === extension),
  );
}

/** The commonest in invalid/, then the commonest of all, and then anything before JSON. */
function inputExtension(demands: Map<InputFile, Demand>, folder: string): string | undefined {
  const tallies = new Map<string, { extension: string; invalid: number; all: number }>();
  for (const [{ path }, demand] of demands) {
    const extension = extensionOf(path);
    const tally = tallies.get(extension) ?? { extension, invalid: 0, all: 0 };
    tally.all++;
    if (demand === 'refuse') tally.invalid++;
    tallies.set(extension, tally);
  }
  let best = [...tallies.values()];
  for (const count of ['invalid', 'all'] as const) {
    const most = best.reduce((highest, tally) => Math.max(highest, tally[count]), 0);
    best = best.filter((tally) => tally[count] === most);
  }
  if (best.length > 1) best = best.filter(({ extension }) => extension !== 'json');
  if (best.length < 2) return best[0]?.extension;
  const rivals = best.slice(0, 2).map(({ extension }) => quote(`*.${extension}`));
  const cause = `cannot tell whether the inputs are ${rivals.join(' or ')}, which are as many`;
  throw new InputError(cause, { file: folder });
}
