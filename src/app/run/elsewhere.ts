// What the runs that were recorded in other environments say of a row.
import type { Comparison } from '../../model/comparison.ts';
import { answersTo, type Column } from '../../model/column.ts';
import { placeOf } from '../../model/environments.ts';
import { listed } from '../ui/text.ts';

export interface Elsewhere {
  /** A few words, for a list of failures. */
  headline: string;
  /** Every recorded run, in sentences. */
  detail: string;
}

type Standing = keyof typeof STANDINGS;

const STANDINGS = {
  same: 'The same answer',
  fails: 'Fails',
  passes: 'Passes',
  withheld: 'Withheld, because it crashes',
  undecided: 'Not decided',
  unrecorded: 'Not recorded',
};

/** Undefined where no run is recorded, and where nothing fails here or there. */
export function elsewhereOn(comparison: Comparison, row: number): Elsewhere | undefined {
  const aside = comparison.columns.filter(({ info }) => info.aside);
  const status = comparison.status(row);
  if (aside.length === 0 || !status) return undefined;
  const isWrong = (column: Column): boolean =>
    ['fail', 'error'].includes(comparison.outcome(row, column) ?? '');
  const blamed = comparison.liveColumns.filter(isWrong);
  // In a tie no column is wrong, and the row still fails.
  const isTied = status === 'fail' && !comparison.deciding.some(isWrong);
  const suspects = isTied ? comparison.liveColumns : blamed;
  const isRed = suspects.length > 0;
  if (!isRed && !aside.some(isWrong)) return undefined;

  const standingOf = (all: Column[]): Standing => {
    const twins = (it: Column) => all.filter(({ info }) => answersTo(info, it.name));
    const columns = isRed ? suspects.flatMap(twins) : all;
    if (columns.every((it) => it.state(row) === 'absent')) return 'unrecorded';
    if (columns.some((it) => it.state(row) === 'withheld')) return 'withheld';
    const isShared = (it: Column): boolean =>
      twins(it).some(
        (twin) =>
          twin.state(row) === it.state(row) && twin.packedValues(row) === it.packedValues(row),
      );
    if (isRed && (blamed.length > 0 ? blamed.some(isShared) : suspects.every(isShared)))
      return 'same';
    if (columns.some(isWrong)) return 'fails';
    return columns.every((it) => comparison.outcome(row, it) === 'pass') ? 'passes' : 'undecided';
  };
  const runs = [...new Set(aside.map(({ info }) => placeOf(info)))].map((place) => {
    const columns = aside.filter(({ info }) => placeOf(info) === place);
    const { environment = place!, date } = columns[0]!.info;
    return { name: environment.split(', ')[0]!, date, standing: standingOf(columns) };
  });
  const named = (...standings: string[]): string[] =>
    runs.filter(({ standing }) => standings.includes(standing)).map(({ name }) => name);
  const sentences = Object.entries(STANDINGS).flatMap(([standing, words]) =>
    named(standing).length > 0 ? `${words}: ${listed(named(standing))}.` : [],
  );
  const dates = [...new Set(runs.flatMap(({ date }) => date ?? []))];
  const detail = [...sentences, `Recorded on ${listed(dates)}.`].join(' ');

  const failing = named('same', 'fails', 'withheld');
  if (!isRed) return { headline: `Fails in the recorded ${listed(named('fails'))}`, detail };
  if (failing.length > 0) return { headline: `Also in the recorded ${listed(failing)}`, detail };
  if (named('passes').length === 0) return { headline: 'No recorded run decides it', detail };
  return { headline: 'Only in this browser', detail };
}
