// What the `*.bench.ts` scripts share. `npm run bench` runs each in a process of its own.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { formatFigure } from '../engine/bench/format.ts';

export interface Target {
  atMost?: number;
  atLeast?: number;
}

export const OPTIONS = {
  outside: { type: 'string', multiple: true, default: [] as string[] },
  rounds: { type: 'string', default: '5' },
} as const;

const { values } = parseArgs({ options: OPTIONS, allowPositionals: true });

export const ROUNDS = Number(values.rounds);

/** The value of `--outside NAME=VALUE`, which says where somebody else's implementation is. */
export function outsideValue(name: string): string | undefined {
  return values.outside.find((pair) => pair.startsWith(`${name}=`))?.slice(name.length + 1);
}

/** The same for a path. */
export function outside(name: string): string | undefined {
  const given = outsideValue(name);
  return given && resolve(process.env.INIT_CWD ?? '.', given);
}

/**
 * The fastest of some interleaved rounds, for each contestant. `measure` gives milliseconds, as
 * `timed` does.
 */
export async function race<Name extends string>(
  measures: Record<Name, () => Promise<number>>,
  rounds = ROUNDS,
): Promise<Record<Name, number>> {
  const names = Object.keys(measures) as Name[];
  const fastest = Object.fromEntries(names.map((name) => [name, Infinity]));
  for (let round = 0; round < rounds; round++) {
    for (const name of round % 2 === 0 ? names : names.toReversed()) {
      globalThis.gc?.();
      fastest[name] = Math.min(fastest[name]!, await measures[name]());
    }
  }
  return fastest as Record<Name, number>;
}

export function timed(work: () => unknown): () => Promise<number> {
  return async () => {
    const start = performance.now();
    await work();
    return performance.now() - start;
  };
}

/** Our time as a multiple of theirs. */
export function reportCost(work: string, ours: number, theirs: number, atMost?: number): void {
  report(work, ours / theirs, '× the time', { atMost }, against(ours, theirs));
}

/** Their time as a multiple of ours. */
export function reportSpeed(work: string, ours: number, theirs: number, atLeast?: number): void {
  report(work, theirs / ours, '× as fast', { atLeast }, against(ours, theirs));
}

export function report(
  work: string,
  figure: number,
  unit: string,
  target: Target,
  detail = '',
): void {
  const { atMost = Infinity, atLeast = -Infinity } = target;
  const bound = target.atMost === undefined ? `≥ ${atLeast}` : `≤ ${atMost}`;
  const missed = figure <= atMost && figure >= atLeast ? '' : ', **missed**';
  const verdict = (target.atMost ?? target.atLeast) === undefined ? '' : bound + missed;
  printRow(work, formatFigure(figure) + unit, verdict, detail);
}

export function skip(work: string, why: string): void {
  printRow(work, 'skipped', '', why);
}

export function printRow(
  ...cells: [work: string, figure: string, target: string, detail: string]
): void {
  console.log(`| ${cells.join(' | ')} |`);
}

function against(ours: number, theirs: number): string {
  return `${formatFigure(ours)} ms against ${formatFigure(theirs)} ms`;
}
