import { emptyCounts } from '../compare/status.ts';
import { InputError } from '../errors.ts';
import type { Report, RowReport, SuiteReport } from './report.ts';

export interface Shard {
  file: string;
  report: Report;
}

/** What must be the same in every shard of one run. */
const SHARED: [string, (suite: SuiteReport) => unknown][] = [
  ['another suite', ({ id }) => id],
  ['another corpus', ({ corpusSha256 }) => corpusSha256],
  ['another filter', ({ selection }) => selection?.filter],
  ['another number of shards', (suite) => shardOf(suite).count],
  ['other fields', ({ fields }) => fields],
  [
    'other implementations',
    ({ implementations }) => implementations.map(({ name }) => name).sort(),
  ],
  ['other exceptions', ({ exceptions }) => exceptions],
  ['another --min-live', ({ minLive }) => minLive],
];

/** Joins the reports of `--shard 1/N` to `N/N` into the report of the whole run. */
export function mergeShards(shards: readonly Shard[]): Report {
  const first = shards[0]!;
  for (const { file, report } of shards) {
    if (report.suites.length === first.report.suites.length) continue;
    throw new InputError(`it has other suites than ${first.file}`, { file });
  }
  const runtimes = new Set(shards.map(({ report }) => report.environment.runtime));
  return {
    ...first.report,
    environment: { ...first.report.environment, runtime: [...runtimes].join('; ') },
    suites: first.report.suites.map((_, index) =>
      mergeSuite(shards.map(({ file, report }) => ({ file, suite: report.suites[index]! }))),
    ),
  };
}

function shardOf({ selection }: SuiteReport): { index: number; count: number } {
  return selection?.shard ?? { index: 1, count: 1 };
}

function mergeSuite(parts: { file: string; suite: SuiteReport }[]): SuiteReport {
  const first = parts[0]!;
  const { count } = shardOf(first.suite);
  const byIndex = new Map<number, (typeof parts)[number]>();
  for (const part of parts) {
    const { file, suite } = part;
    const [difference] =
      SHARED.find(([, of]) => JSON.stringify(of(suite)) !== JSON.stringify(of(first.suite))) ?? [];
    if (difference)
      throw new InputError(`this shard has ${difference} than ${first.file}`, { file });
    const { index } = shardOf(suite);
    const earlier = byIndex.get(index);
    if (earlier) {
      throw new InputError(`shard ${index}/${count} is repeated (first in ${earlier.file})`, {
        file,
      });
    }
    byIndex.set(index, part);
  }

  const ordered: SuiteReport[] = [];
  for (let index = 1; index <= count; index++) {
    const part = byIndex.get(index);
    if (!part) throw new InputError(`shard ${index}/${count} is missing`);
    ordered.push(part.suite);
  }
  const rows = interleave(ordered.map((suite) => suite.rows));
  const counts = emptyCounts();
  for (const { status } of rows) counts[status]++;
  const { selection, ...head } = ordered[0]!;
  return {
    ...head,
    ...(selection?.filter && { selection: { filter: selection.filter } }),
    counts,
    rows,
  };
}

/** Undoes the dealing of rows to shards. */
function interleave(hands: RowReport[][]): RowReport[] {
  const rounds = Math.max(...hands.map(({ length }) => length));
  return Array.from({ length: rounds }, (_, round) =>
    hands.flatMap((hand) => hand[round] ?? []),
  ).flat();
}
