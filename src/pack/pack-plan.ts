import type { PackedSuite } from '../engine/packed.ts';
import type { ColumnSpec } from '../engine/spec.ts';
import { diskFiles } from '../host/node/files.ts';
import { equalBytes, toBase64, utf8 } from '../model/bytes.ts';
import { InputError } from '../model/errors.ts';
import { functionSource } from '../host/node/function-source.ts';
import { bundleFunction } from './bundle-function.ts';
import { bundleSuite } from './bundle.ts';
import type { SuiteFolder } from './folder.ts';
import type { LocalRun } from './local-run.ts';

/** A page cannot start a process. */
export function runsInPage({ runner, inNode }: ColumnSpec): boolean {
  return !inNode && ['module', 'function', 'wasi'].includes(runner?.kind ?? '');
}

/** What a page needs of a run's suite, so that the `live` implementations can run there. */
export async function packSuite(
  { suite, spec }: LocalRun,
  live: readonly ColumnSpec[],
  { checkExports = false } = {},
): Promise<PackedSuite | undefined> {
  if (!suite && live.length === 0) return undefined;
  const names = live.map(({ name }) => name);
  return {
    description: spec.description,
    code: suite ? await bundleSuite(withOnly(suite, names), 'page', { checkExports }) : '',
    hasTools: spec.hasTools ?? false,
    live: await Promise.all(live.map(packColumn)),
    requirements: spec.requirements(),
    sightings: spec.sightings(),
  };
}

export function withOnly(suite: SuiteFolder, names: readonly string[]): SuiteFolder {
  const implementations = suite.manifest.implementations.filter(({ name }) => names.includes(name));
  return { ...suite, manifest: { ...suite.manifest, implementations } };
}

/** Without its paths, which are this machine's. */
async function packColumn({
  name,
  about,
  version,
  platform,
  role,
  covers,
  runner,
}: ColumnSpec): Promise<PackedSuite['live'][0]> {
  const column = { name, about, version, platform, role, covers };
  if (runner?.kind === 'function') {
    const code = await bundleFunction(functionSource(runner));
    return { ...column, runner: { kind: 'function', specifier: name }, code };
  }
  if (runner?.kind !== 'wasi') return { ...column, runner: { kind: 'module', path: name } };
  const { path, bytes } = diskFiles(runner.directory).read(runner.path);
  if (!equalBytes(bytes.subarray(0, 4), utf8('\0asm')))
    throw new InputError('not WebAssembly: compile the program to WASI preview 1', { file: path });
  return { ...column, runner: { kind: 'wasi', path: name }, wasm: toBase64(bytes) };
}
