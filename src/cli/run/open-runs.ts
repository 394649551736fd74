// From flags to runs.
import type { Timeouts } from '../../engine/evaluator.ts';
import { execute } from '../../engine/execute.ts';
import { NO_SUITE_ID, type Plan } from '../../engine/plan.ts';
import { columnNamed, runsLive, type Amendments, type ColumnSpec } from '../../engine/spec.ts';
import { diskFiles } from '../../host/node/files.ts';
import { noteCommand, noteInput } from '../../host/node/inputs.ts';
import type { Comparison } from '../../model/comparison.ts';
import { InputError } from '../../model/errors.ts';
import { checkTerms, type Selection } from '../../model/select.ts';
import type { Engine } from '../../model/sightings.ts';
import type { FieldType } from '../../model/types.ts';
import { openSuites } from '../../pack/folder.ts';
import { LocalRun } from '../../pack/local-run.ts';
import { ROLE, sharedRecording } from '../../pack/suite-inputs.ts';
import type { NamedCommand } from '../support/arguments.ts';
import { showProgress } from '../support/terminal.ts';

/** The flags that say what is compared. */
export interface PlanFlags extends Selection {
  vectors?: string[];
  expected?: { name: string; path: string }[];
  eval?: NamedCommand[];
  program?: NamedCommand[];
  refuses?: { name: string; statuses: number[] }[];
  function?: { name: string; specifier: string }[];
  jobs?: number;
  live?: string[];
  fields?: string[];
  type?: [string, FieldType][];
  opaque?: boolean;
  exceptions?: string[];
  minLive?: number;
  allowSkips?: boolean;
  withNotes?: boolean;
  timeout: Timeouts;
}

export interface PlannedRun {
  run: LocalRun;
  plan: Plan;
}

/** With no name and no `--vectors`, every built-in suite. */
export function openRuns(names: readonly string[], flags: PlanFlags): LocalRun[] {
  const forOneSuite = (
    ['vectors', 'expected', 'eval', 'program', 'function', 'exceptions'] as const
  ).find((flag) => flags[flag]);
  if (forOneSuite && names.length > 1)
    throw new InputError(`--${forOneSuite} goes with one suite at most`);
  if (forOneSuite && names.length === 0 && !flags.vectors)
    throw new InputError(`--${forOneSuite} needs a suite or --vectors`);

  const suites = names.length === 0 && flags.vectors ? [undefined] : openSuites(names);
  for (const name of flags.live ?? []) {
    const owner = suites.find((it) =>
      it?.manifest.implementations.some((entry) => entry.name === name),
    );
    if (!suites[0]) throw new InputError('--live needs a suite');
    if (!columnNamed(new LocalRun(owner ?? suites[0]).spec, name).runner)
      throw new InputError(`--live ${name}: it is only a recording`);
  }
  const runs = suites.map((suite) =>
    withoutSharing(new LocalRun(suite, amendmentsOf(flags), flags.timeout, flags.jobs), flags),
  );
  for (const [name, lists] of byName(flags.refuses)) {
    const programs = runs
      .flatMap(({ spec }) => spec.columns)
      .flatMap((it) => (it.name === name && it.runner?.kind === 'program' ? it.runner : []));
    if (programs.length === 0) throw new InputError(`--refuses ${name}: no program has that name`);
    for (const program of programs) program.refuses = lists.flatMap(({ statuses }) => statuses);
  }
  return runs;
}

/** `engine` is where the modules will run, if that is known yet. */
export async function planRuns(
  names: readonly string[],
  flags: PlanFlags,
  engine?: Engine,
): Promise<PlannedRun[]> {
  const planned: PlannedRun[] = [];
  for (const run of openRuns(names, flags)) planned.push({ run, plan: await run.plan({ engine }) });
  const idle = planned.find(({ run }) => run.suite?.manifest.implementations.length === 0);
  if (idle?.plan.spec.columns.length === 0) {
    const remedy = 'add one to its suite.json, or with --program or --function';
    throw new InputError(`${idle.plan.spec.id} has no implementation: ${remedy}`);
  }
  const { filter, shard } = flags;
  if (filter)
    checkTerms(
      filter,
      planned.map(({ plan }) => plan.corpus.whole),
      '--filter',
    );
  if (planned.every(({ plan }) => plan.corpus.size === 0))
    throw new InputError(`--shard ${shard?.index}/${shard?.count} holds no vector`);
  // An empty shard of a suite stays, so that `merge` finds the same suites in every report.
  return planned.filter(({ plan }) => plan.corpus.size > 0 || shard);
}

/** Runs a plan, and shows its progress. */
export async function executeHere(
  { run, plan }: PlannedRun,
  artifacts = false,
): Promise<Comparison> {
  const total = plan.live.reduce((sum, { column }) => sum + column.pendingRows().length, 0);
  const progress = showProgress(plan.spec.id ?? NO_SUITE_ID, total);
  return execute(plan, run.host, { artifacts, onProgress: progress.advance }).finally(
    progress.finish,
  );
}

function amendmentsOf(flags: PlanFlags): Amendments {
  const { filter, shard, live, fields, opaque, minLive, allowSkips, withNotes } = flags;
  const files = diskFiles();
  const at = (role: string) => (path: string) => {
    noteInput(path, role);
    return { files, path };
  };
  for (const { argv } of [...(flags.eval ?? []), ...(flags.program ?? [])]) noteCommand(argv);
  const programs = (flags.program ?? []).map(({ name, text, argv }): ColumnSpec => ({
    name,
    source: text,
    runner: { kind: 'program', argv },
  }));
  const functions = (flags.function ?? []).map(({ name, specifier }): ColumnSpec => ({
    name,
    runner: { kind: 'function', specifier },
  }));
  const commands = byName(flags.eval).map(([name, parts]): ColumnSpec => ({
    name,
    source: parts.map(({ text }) => text).join('; '),
    runner: { kind: 'command', commands: parts.map(({ argv }) => argv) },
  }));
  const recordings = byName(flags.expected).map(([name, parts]): ColumnSpec => ({
    name,
    role: name === 'corpus' ? 'expected' : undefined,
    recordings: parts.map(({ path }) => at('a recording')(path)),
  }));
  return {
    live,
    fields,
    opaque,
    minLive,
    allowSkips,
    withNotes,
    types: flags.type && Object.fromEntries(flags.type),
    selection: (filter ?? shard) && { filter, shard },
    vectors: flags.vectors
      ?.map(at(ROLE.vectors))
      .map((it) => ({ kind: 'file', foreign: true, ...it })),
    exceptions: flags.exceptions?.map(at(ROLE.exceptions)),
    columns: [...commands, ...programs, ...functions, ...recordings],
  };
}

/** A file always agrees with itself. Only somebody who names it twice by flag may compare it so. */
function withoutSharing(run: LocalRun, { expected = [] }: PlanFlags): LocalRun {
  const own = run.spec.columns.flatMap((column) =>
    runsLive(column) || expected.some(({ name }) => name === column.name)
      ? []
      : { name: column.name, path: run.suite!.pathOf(column.recordings![0]!.path) },
  );
  for (const file of expected) {
    const cause = sharedRecording([...own, file]);
    if (cause) throw new InputError(cause);
  }
  const notice = sharedRecording(expected);
  if (notice) run.spec.notices = [`${notice}.`];
  return run;
}

function byName<Item extends { name: string }>(items: readonly Item[] = []): [string, Item[]][] {
  const names = new Set(items.map(({ name }) => name));
  return [...names].map((name) => [name, items.filter((item) => item.name === name)]);
}
