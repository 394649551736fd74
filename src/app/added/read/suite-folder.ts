// A dropped suite.json is read as the program reads it. The page runs what a sandbox can hold.
import { runsLive, specOfManifest, type ColumnSpec, type RunSpec } from '../../../engine/spec.ts';
import { filesInMemory, type Files } from '../../../formats/files.ts';
import { readManifest } from '../../../formats/manifest-schema.ts';
import { folderOf, normalPath } from '../../../formats/sources/paths.ts';
import { decodeTextFile } from '../../../model/bytes.ts';
import type { InputFile } from '../../../model/tools.ts';
import type { ColumnFile, Source } from '../addition.ts';

const MANIFEST = /(?:^|\/)suite\.json$/;
const IMPORTS = /(?:^|[;}])\s*(?:import\s*["']|(?:import|export)\b[\w\s,*{}$]*\bfrom\s*["'])/m;

/** The suite of a drop, if it has one. Any further down are files of that one. */
export function suiteAmong(files: InputFile[]): Source | undefined {
  const depth = (path: string): number => path.split('/').length;
  const paths = files.map(({ path }) => path).filter((path) => MANIFEST.test(path));
  const [manifest, rival] = paths.sort((a, b) => depth(a) - depth(b));
  if (manifest === undefined) return undefined;
  if (rival && depth(rival) === depth(manifest))
    throw new Error(`${manifest} and ${rival} are two suites. Drop one at a time.`);
  const source: Source = { kind: 'manifest', files, manifest };
  const found = specOfFolder(source)
    .columns.filter(runsLive)
    .map((column) => [column.name, codeOf(column, besideManifest(source))] as const);
  return {
    ...source,
    named: [...filesOfColumns(source)],
    code: found.flatMap(([, code]) => (typeof code === 'string' ? [] : [code])),
    cannotRun: found.flatMap(([name, why]) => (typeof why === 'string' ? [{ name, why }] : [])),
  };
}

export function specOfFolder(source: Source): RunSpec {
  const files = besideManifest(source);
  return specOfManifest(readManifest(files.read('suite.json')), files);
}

/** The paths of the code and the recordings that a suite names. */
function filesOfColumns(source: Source): Set<string> {
  const files = besideManifest(source);
  const { implementations, tools } = readManifest(files.read('suite.json'));
  const paths = implementations.flatMap((it) => [
    it.recording,
    it.module,
    it.wasi,
    it.function?.split('#')[0],
    tools,
    ...(it.program ?? it.command ?? []),
  ]);
  const present = paths.filter((path) => path && files.has(path) && !files.isFolder(path));
  return new Set(present.map((path) => files.read(path!).path));
}

function besideManifest({ files, manifest = '' }: Source): Files {
  const all = filesInMemory(files);
  const resolve = (path: string): string => normalPath(folderOf(manifest) + path);
  return {
    has: (path) => all.has(resolve(path)),
    isFolder: (path) => all.isFolder(resolve(path)),
    read: (path) => all.read(resolve(path)),
    list: (path) => all.list(resolve(path)),
  };
}

/** Its one file of code, or else why the page cannot run it. */
function codeOf({ name, runner, inNode }: ColumnSpec, files: Files): ColumnFile | string {
  if (!runner || runner.kind === 'program' || runner.kind === 'command') return 'it is a program';
  if (inNode) return 'it runs in Node';
  const { kind } = runner;
  const [path = '', member] = kind === 'function' ? runner.specifier.split('#') : [runner.path];
  if (!files.has(path) || files.isFolder(path)) return `${path} is not among the files`;
  const file = files.read(path);
  if (kind !== 'wasi' && !/\.m?js$/.test(path)) return `${path} is no ES module in JavaScript`;
  if (kind !== 'wasi' && IMPORTS.test(decodeTextFile(file.bytes)))
    return `${path} imports other code`;
  return { ...file, kind, member, column: name };
}
