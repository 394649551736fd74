import type { PackedSuite } from '../engine/packed.ts';
import type { ColumnSpec } from '../engine/spec.ts';
import { diskFiles } from '../host/node/files.ts';
import { equalBytes, toBase64, utf8 } from '../model/bytes.ts';
import { InputError } from '../model/errors.ts';
import { bundleSuite } from './bundle.ts';
import type { LocalRun } from './local-run.ts';

/** A page cannot start a process. */
export function runsInPage({ runner }: ColumnSpec): boolean {
  return runner?.kind === 'module' || runner?.kind === 'wasi';
}

/** What a page needs of a run's suite, so that the `live` implementations can run there. */
export async function packSuite(
  { suite, spec }: LocalRun,
  live: readonly ColumnSpec[],
  { checkExports = false } = {},
): Promise<PackedSuite | undefined> {
  if (!suite) return undefined;
  const names = live.map(({ name }) => name);
  const implementations = suite.manifest.implementations.filter(({ name }) => names.includes(name));
  const manifest = { ...suite.manifest, implementations };
  return {
    description: spec.description,
    code: await bundleSuite({ ...suite, manifest }, 'page', { checkExports }),
    hasTools: spec.hasTools ?? false,
    live: live.map(packColumn),
    requirements: spec.requirements(),
    sightings: spec.sightings(),
  };
}

/** Without its paths, which are this machine's. */
function packColumn({
  name,
  about,
  version,
  platform,
  role,
  covers,
  runner,
}: ColumnSpec): PackedSuite['live'][0] {
  const column = { name, about, version, platform, role, covers };
  if (runner?.kind !== 'wasi') return { ...column, runner: { kind: 'module', path: name } };
  const { path, bytes } = diskFiles(runner.directory).read(runner.path);
  if (!equalBytes(bytes.subarray(0, 4), utf8('\0asm')))
    throw new InputError('not WebAssembly: compile the program to WASI preview 1', { file: path });
  return { ...column, runner: { kind: 'wasi', path: name }, wasm: toBase64(bytes) };
}
