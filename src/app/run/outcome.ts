import type { Comparison } from '../../model/comparison.ts';
import { isDisputed } from '../../model/diff/disputes.ts';
import { failsRun, STATUSES, type Status } from '../../model/status.ts';
import { baseOf, describeBase } from '../../report/dissent.ts';
import { listed, show } from '../ui/text.ts';
import type { SuiteRun } from './store.ts';

const faultsByRun = new WeakMap<SuiteRun, string[]>();

/** Why a finished run fails although no row does, in sentences. */
export function faultsOf(run: SuiteRun): string[] {
  if (run.phase !== 'done' || !run.loaded) return [];
  if (!faultsByRun.has(run)) faultsByRun.set(run, run.loaded.comparison.runFaults());
  return faultsByRun.get(run)!;
}

export function failsAsAWhole(run: SuiteRun): boolean {
  return faultsOf(run).length > 0 || !!run.loaded?.comparison.unmatchedPins.length;
}

/** A whole run in one word. It is never `pass` before the last row is in. */
export function toneOf(run: SuiteRun): Status | 'pending' {
  const { phase, counts, loaded } = run;
  if (phase === 'broken') return 'error';
  if (loaded?.comparison.unmatchedPins.length) return 'fail';
  const failing = STATUSES.find((status) => failsRun(status) && counts[status] > 0);
  if (failing) return failing;
  if (phase !== 'done') return 'pending';
  if (faultsOf(run).length > 0) return 'fail';
  // A row can be known although the platform declined it, so known rows cannot outweigh open ones.
  return counts.pass > 0 || (counts.known > 0 && counts.open === 0) ? 'pass' : 'open';
}

/** Why a row fails the run, in one line. */
export function whyFailing(comparison: Comparison, row: number): string {
  const { fields = [], errors = [], stale = [] } = comparison.verdict(row) ?? {};
  const differing = fields.filter(isDisputed);
  if (differing.length > 0) {
    const odd = [...new Set(differing.flatMap((field) => field.odd))];
    const all = [...new Set(differing.flatMap(({ camps }) => camps.flatMap((c) => c.columns)))];
    const base = describeBase(baseOf(comparison, differing));
    const who =
      odd.length > 0
        ? `${listed(odd)} ${odd.length === 1 ? 'differs' : 'differ'} from ${base}`
        : `${listed(all)} disagree`;
    return `${who} on ${listed(differing.map(({ field }) => field))}`;
  }
  const [broken] = stale;
  if (broken) {
    return show(`the exception for ${broken.pin.implementation} no longer holds: ${broken.why}`);
  }
  const silent = errors.find(({ pinned }) => !pinned);
  if (silent) return show(`${silent.column}: ${silent.error.split('\n')[0]}`, 200);
  const short = fields.find(({ shortfall }) => shortfall);
  return short ? show(`${short.field}: ${short.shortfall}`) : '';
}
