import type { ColumnInfo } from '../model/column.ts';
import { UNKNOWN_VERSION } from '../model/column.ts';
import { engineOf } from '../model/environments.ts';
import { emptyCounts } from '../model/status.ts';
import { InputError } from '../model/errors.ts';
import { quote } from '../model/words.ts';
import { own } from '../model/words.ts';
import type { Report, RowReport, SuiteReport } from '../formats/report.ts';

export interface ReportFile {
  file: string;
  report: Report;
}

interface Part {
  file: string;
  suite: SuiteReport;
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
  ['another --gate', ({ gate }) => gate?.toSorted()],
  ['another --min-live', ({ minLive }) => minLive],
];

/** What tells two runs apart, where two reports hold the same shard. */
const MARKS: ((report: Report) => unknown)[] = [
  ({ environment }) => environment.runtime,
  ({ title }) => title,
  ({ suites }) => suites.map((it) => it.implementations.map(({ name }) => name).sort()),
  ({ suites }) => suites.map(({ id, corpusSha256 }) => [id, corpusSha256]),
];

/** Sorts reports into runs, and joins the shards of each. Two engines never share a run. */
export function wholeRuns(reports: readonly ReportFile[]): ReportFile[] {
  const split = (some: readonly ReportFile[], mark: (typeof MARKS)[0]): ReportFile[][] => {
    const keys = some.map(({ report }) => JSON.stringify([mark(report)]));
    return [...new Set(keys)].map((key) => some.filter((_, at) => keys[at] === key));
  };
  const repeatsShard = (some: ReportFile[]): boolean =>
    split(some, ({ suites }) => suites[0] && shardOf(suites[0]).index).length < some.length;
  let runs = split(reports, ({ environment }) => environment.runtime.split('; ').map(engineOf));
  for (const mark of MARKS)
    runs = runs.flatMap((run) => (repeatsShard(run) ? split(run, mark) : [run]));
  return runs.map((shards) => ({ file: shards[0]!.file, report: mergeShards(shards) }));
}

/** Joins the reports of `--shard 1/N` to `N/N` into the report of the whole run. */
export function mergeShards(shards: readonly ReportFile[]): Report {
  const first = shards[0]!;
  for (const { file, report } of shards) {
    const [ours, theirs] = [report.environment.lockstep, first.report.environment.lockstep];
    if (ours !== theirs) {
      throw new InputError(
        `this shard is from Lockstep ${ours}, and ${first.file} from ${theirs}`,
        { file },
      );
    }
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

function mergeSuite(parts: Part[]): SuiteReport {
  const first = parts[0]!;
  const { count } = shardOf(first.suite);
  const byIndex = new Map<number, Part>();
  for (const part of parts) {
    const { file, suite } = part;
    const [difference] =
      SHARED.find(([, of]) => JSON.stringify(of(suite)) !== JSON.stringify(of(first.suite))) ?? [];
    if (difference)
      throw new InputError(`this shard has ${difference} than ${first.file}`, { file });
    const { index } = shardOf(suite);
    const earlier = byIndex.get(index);
    if (earlier) {
      const hint = count === 1 ? ': give runs in like environments each their own --subject' : '';
      const cause = `shard ${index}/${count} is repeated (first in ${earlier.file})${hint}`;
      throw new InputError(cause, { file });
    }
    byIndex.set(index, part);
  }

  const ordered: SuiteReport[] = [];
  for (let index = 1; index <= count; index++) {
    const part = byIndex.get(index);
    if (!part) throw new InputError(`shard ${index}/${count} is missing`, { file: first.file });
    ordered.push(part.suite);
  }
  const rows = interleave(ordered.map((suite) => suite.rows));
  const counts = emptyCounts();
  for (const { status } of rows) counts[status]++;
  const { selection, seconds: _seconds, faults: _faults, ...head } = ordered[0]!;
  const times = ordered.flatMap(({ seconds }) => seconds ?? []);
  return {
    ...head,
    implementations: head.implementations.map(({ name }) => sharedColumn(name, parts)),
    ...(times.length === count && { seconds: times.reduce((sum, time) => sum + time) }),
    ...(selection?.filter && { selection: { filter: selection.filter } }),
    counts,
    rows,
  };
}

/** A program that answered nothing in a shard may never have said its version there. */
function sharedColumn(name: string, parts: Part[]): ColumnInfo {
  const all = parts.map(({ file, suite: { implementations, rows } }) => ({
    file,
    info: implementations.find((column) => column.name === name)!,
    answered: rows.some(({ answers }) => 'fields' in (own(answers, name) ?? {})),
  }));
  const telling = all.filter(({ info, answered }) => answered || info.version !== UNKNOWN_VERSION);
  const first = telling[0] ?? all[0]!;
  const describe = ({ kind, version }: ColumnInfo): string => `version ${quote(version)} (${kind})`;
  for (const { file, info } of telling) {
    if (info.version === first.info.version && info.kind === first.info.kind) continue;
    const cause = `${name} is ${describe(info)} in this shard, and ${describe(first.info)} in ${first.file}`;
    throw new InputError(cause, { file });
  }
  const environments = new Set(all.flatMap(({ info }) => info.environment ?? []));
  if (environments.size < 2) return first.info;
  return { ...first.info, environment: [...environments].join('; ') };
}

/** Undoes the dealing of rows to shards. */
function interleave(hands: RowReport[][]): RowReport[] {
  const rounds = Math.max(...hands.map(({ length }) => length));
  return Array.from({ length: rounds }, (_, round) =>
    hands.flatMap((hand) => hand[round] ?? []),
  ).flat();
}
