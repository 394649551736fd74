import type { Move, Step, StepColumn } from '../../model/trend.ts';
import { formatCount } from '../../model/words.ts';
import { hrefOf } from '../links/route.ts';

export const TREND_TAB = 'trend';

/** One implementation at each step, with a gap where it did not run. */
export interface Series {
  name: string;
  points: (StepColumn | undefined)[];
}

/** Those of the last step first, in its ranking. */
export function seriesOf(steps: readonly Step[]): Series[] {
  const names = new Set(steps.toReversed().flatMap(({ columns }) => columns.map((it) => it.name)));
  return [...names].map((name) => ({
    name,
    points: steps.map(({ columns }) => columns.find((it) => it.name === name)),
  }));
}

export function stepLink(suite: string, at: number, of?: string): string {
  return hrefOf({ suite, params: { tab: TREND_TAB, step: `${at + 1}`, of } });
}

export function hasChanged(before: StepColumn | undefined, now: StepColumn): boolean {
  return before?.version !== now.version || now.moves.length > 0;
}

/** The passes that were won and lost. They may cancel in the score. */
export function swingOf({ moves }: StepColumn): { won: number; lost: number } {
  const sum = (side: 'from' | 'to'): number =>
    moves.reduce((total, move) => total + (move[side] === 'pass' ? move.count : 0), 0);
  return { won: sum('to'), lost: sum('from') };
}

export function describeSwing(column: StepColumn): string {
  const { won, lost } = swingOf(column);
  return [won > 0 && `+${formatCount(won)}`, lost > 0 && `−${formatCount(lost)}`]
    .filter(Boolean)
    .join(' ');
}

export function goneAt(steps: readonly Step[], at: number): string[] {
  const names = new Set(steps[at]!.columns.map(({ name }) => name));
  return steps[at - 1]?.columns.flatMap(({ name }) => (names.has(name) ? [] : name)) ?? [];
}

export function describeStep(steps: readonly Step[], at: number): string {
  if (at === 0) return 'The first run';
  const { columns, newCorpus } = steps[at]!;
  const changes = columns.flatMap((column) => {
    const before = steps[at - 1]!.columns.find(({ name }) => name === column.name);
    if (!before) return `${column.name} is new`;
    return hasChanged(before, column) ? `${column.name} ${describeSwing(column) || 'changed'}` : [];
  });
  const gone = goneAt(steps, at).map((name) => `${name} did not run`);
  return [...(newCorpus ? ['New corpus'] : []), ...changes, ...gone].join(', ') || 'No change';
}

export function describeMove({ from, to }: Move): string {
  if (!from) return `new, as ${to}`;
  return to ? `from ${from} to ${to}` : `gone, after ${from}`;
}
