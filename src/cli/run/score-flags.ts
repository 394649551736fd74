// `--gate` and `--badges`.
import type { Command } from 'commander';
import { NO_SUITE_ID, type Plan } from '../../engine/plan.ts';
import { UNKNOWN_VERSION, type ColumnInfo } from '../../model/column.ts';
import { InputError } from '../../model/errors.ts';
import { checkGate } from '../../model/gate.ts';
import { each } from '../support/arguments.ts';
import { claimBadges } from '../support/write-badges.ts';
import type { PlannedRun } from './open-runs.ts';

export interface ScoreFlags {
  gate?: string[];
  badges?: string;
}

export function addScoreFlags(command: Command): Command {
  return command
    .option('--gate <name>', 'let only these columns decide the status (repeatable)', each(String))
    .option('--badges <dir>', 'write DIR/<suite>/<column>.svg, and .json for Shields');
}

/**
 * Refuses what it can before anything runs. `places` are the environments that will be joined to
 * the names of columns, as in NAME@firefox.
 */
export async function checkScoreFlags(
  planned: readonly PlannedRun[],
  { gate, badges }: ScoreFlags,
  places: readonly string[] = [],
): Promise<void> {
  if ((gate ?? badges) === undefined) return;
  const suites = planned.map(({ plan }) => ({
    id: plan.spec.id ?? NO_SUITE_ID,
    columns: columnsOf(plan),
  }));
  const columns = suites.flatMap((suite) => suite.columns);
  const placed = columns.flatMap((info) =>
    places.map((place) => ({ ...info, name: `${info.name}@${place}` })),
  );
  checkGate(gate ?? [], [...columns, ...placed]);
  if (badges === undefined) return;
  if (planned.some(({ plan }) => plan.spec.selection?.shard))
    throw new InputError('--badges would show one shard as the whole: give it to `merge`');
  for (const { run } of planned) await run.protectImports();
  claimBadges(badges, suites);
}

function columnsOf(plan: Plan): ColumnInfo[] {
  if (!plan.awaitsFields) return plan.setup().columns.map(({ info }) => info);
  return plan.spec.columns.map(({ name, role }) => ({
    name,
    role,
    kind: 'live',
    version: UNKNOWN_VERSION,
  }));
}
