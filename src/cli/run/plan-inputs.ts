import { runsLive } from '../../formats/manifest.ts';
import { noteCommand, noteInput } from '../../host/node/inputs.ts';
import { ROLE, sharedRecording } from '../../pack/suite-inputs.ts';
import type { SuiteHost } from '../support/suite-host.ts';
import type { Plan, PlanFlags } from './plan.ts';

/** Protects what the plans depend on and have not read themselves. */
export async function notePlans(plans: readonly Plan[], flags: PlanFlags): Promise<void> {
  for (const { argv } of flags.eval ?? []) noteCommand(argv);
  for (const path of flags.exceptions ?? []) noteInput(path, ROLE.exceptions);
  for (const { path } of flags.expected ?? []) noteInput(path, 'a recording');
  for (const path of flags.vectors ?? []) noteInput(path, ROLE.vectors);
  for (const { host } of plans) if (host) await noteImports(host);
}

/** Only bundling finds what modules import. Whoever needs the bundle reports its mistakes. */
export async function noteImports(host: SuiteHost): Promise<void> {
  const { tools, implementations } = host.suite.manifest;
  if (tools || implementations.some(({ module }) => module)) await host.code().catch(() => '');
}

/** An `--expected` column whose file another column of the run reads too. */
export function sharedExpected(
  { host }: Plan,
  { vectors, live, expected = [] }: PlanFlags,
): ReturnType<typeof sharedRecording> {
  const recorded = (vectors ? [] : (host?.suite.manifest.implementations ?? [])).flatMap((entry) =>
    runsLive(entry, live) ? [] : { name: entry.name, path: host!.suite.pathOf(entry.recording!) },
  );
  return sharedRecording([...recorded, ...expected.filter(({ path }) => path !== '')]);
}
