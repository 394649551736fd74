import { InputError } from '../../model/errors.ts';
import type { InputFile } from '../../model/tools.ts';
import { quote } from '../../model/words.ts';

export type Demand = 'accept' | 'refuse' | 'either';

/** One input, with what the folder says about it: an expected file, a demand, or both. With neither, it lacks its expected file. */
export interface GoldenCase {
  input: InputFile;
  expected?: InputFile;
  demand?: Demand;
  /** Under `valid/`: a file of the same name and another extension, such as toml-test's JSON. */
  companion?: InputFile;
}

const EXPECTED = /^(.*[^/])\.expected(?:\.[^/]*)?$/is;
const HIDDEN = /(?:^|\/)(?:\.|__MACOSX\/)/;
const PAPERWORK =
  /(?:^|\/)(?:README|LICEN[CS]E|COPYING|NOTICE|Thumbs\.db)(?:\.\w+)?$|(?:^|\/)(?:suite|package|package-lock)\.json$/i;
const OUTPUT_EXTENSION = /^(?:json|out|output|err|error|stdout|stderr|golden|snap)$/i;
const PREFIXES: Record<string, Demand> = { y_: 'accept', n_: 'refuse', i_: 'either' };

/** Neither hidden nor paperwork. */
export function isCorpusFile(path: string): boolean {
  return !HIDDEN.test(path) && !PAPERWORK.test(path) && !/(?:^|\/)node_modules\//.test(path);
}

/** Where a case's expected file is, or where it would be if it were named as that of `model` is. */
export function expectedPathOf({ input, expected }: GoldenCase, model: GoldenCase): string {
  if (expected) return expected.path;
  const stems = namesOf(model.input.path);
  const at = stems.findIndex((stem) => model.expected!.path.startsWith(`${stem}.`));
  const own = namesOf(input.path);
  return (own[at] ?? own.at(-1)!) + model.expected!.path.slice(stems[at]!.length);
}

/** Tells from names alone which files are cases. `folder` is the name of the one that holds them. */
export function goldenCases(files: readonly InputFile[], folder: string): GoldenCase[] {
  const visible = files.filter(({ path }) => !HIDDEN.test(path));
  const pairs = pairUp(visible, folder);
  const inputs = visible.filter(
    (file) => pairs.has(file) || !(EXPECTED.test(file.path) || PAPERWORK.test(file.path)),
  );
  const { byFolder, companions } = demandsByFolder(inputs, pairs, folder);
  // Among pairs, a lone n_queens.c is no demand for a refusal.
  const prefixed = [...pairs.keys()].every(prefixDemand) ? inputs.filter(prefixDemand) : [];
  const outsider = byFolder.size > 0 && prefixed.find((file) => !folderDemand(file, folder));
  if (outsider) {
    const cause = `it has both valid/ or invalid/ and names such as ${quote(outsider.path)}`;
    throw new InputError(`${cause}: give a folder with one layout`, { file: folder });
  }
  const demands =
    byFolder.size > 0 ? byFolder : new Map(prefixed.map((file) => [file, prefixDemand(file)]));
  const extensions = new Set(
    [...pairs.keys(), ...demands.keys()].map(({ path }) => extensionOf(path)),
  );
  const isCase = (file: InputFile): boolean =>
    demands.has(file) || (extensions.has(extensionOf(file.path)) && !folderDemand(file, folder));
  return inputs.filter(isCase).map((input) => ({
    input,
    expected: pairs.get(input),
    demand: demands.get(input),
    companion: companions.get(input),
  }));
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
  const around = foldersAround(file, folder).map((name) => name.toLowerCase());
  const [valid, invalid] = [around.includes('valid'), around.includes('invalid')];
  if (valid && invalid) {
    throw new InputError(`${quote(file.path)} is in both valid/ and invalid/`, { file: folder });
  }
  if (valid) return 'accept';
  return invalid ? 'refuse' : undefined;
}

/** Every file counts, except one that stands beside an input of the same name. */
function demandsByFolder(
  files: readonly InputFile[],
  pairs: ReadonlyMap<InputFile, InputFile>,
  folder: string,
): { byFolder: Map<InputFile, Demand>; companions: Map<InputFile, InputFile> } {
  const byFolder = new Map<InputFile, Demand>();
  const namesakes = new Map<string, InputFile[]>();
  for (const file of files) {
    const demand = folderDemand(file, folder);
    if (!demand) continue;
    byFolder.set(file, demand);
    const name = withoutExtension(file.path);
    namesakes.set(name, [...(namesakes.get(name) ?? []), file]);
  }
  const alone = [...namesakes.values()].flatMap((group) => (group.length === 1 ? group : []));
  const extensionsOf = (list: InputFile[]): Set<string> =>
    new Set(list.map(({ path }) => extensionOf(path)));
  const refused = extensionsOf(alone.filter((file) => byFolder.get(file) === 'refuse'));
  const lone = extensionsOf(alone);
  // The signs of an input, the surest first.
  const signs: ((file: InputFile, extension: string) => boolean)[] = [
    (file, extension) => pairs.has(file) || refused.has(extension),
    (_, extension) => extension !== 'json' && lone.has(extension),
    (_, extension) => !OUTPUT_EXTENSION.test(extension),
  ];

  const companions = new Map<InputFile, InputFile>();
  for (const group of namesakes.values()) {
    if (group.length === 1) continue;
    const matches = signs.map((sign) => group.filter((file) => sign(file, extensionOf(file.path))));
    const inputs = matches.find(
      (list, index) => list.length === 1 || (index === 0 && list.length > 0),
    );
    if (!inputs) {
      const rivals = group.map(({ path }) => quote(path)).join(' or ');
      throw new InputError(`cannot tell whether the input is ${rivals}`, { file: folder });
    }
    const others = group.filter((file) => !inputs.includes(file));
    for (const file of others) byFolder.delete(file);
    if (others.length === 1 && byFolder.get(inputs[0]!) === 'accept')
      for (const input of inputs) companions.set(input, others[0]!);
  }
  return { byFolder, companions };
}
