import type { Comparison } from '../../model/comparison.ts';
import { failsRun, type Status } from '../../model/status.ts';
import { suspectsOf } from '../../report/dissent.ts';
import { sightingsOf, type Sighting } from '../../model/sightings.ts';
import { whyFailing } from '../run/outcome.ts';
import { firstRows } from '../run/store.ts';
import type { Progress } from '../run/tally.ts';

/** The overview draws at every step of a run, so it cannot read every row of a broken suite. */
const MOST_READ = 100;

/** Failing rows that have one explanation. */
export interface Cause {
  status: Status;
  /** One sentence. */
  text: string;
  /** Whether it is a defect that was seen before. */
  seen: boolean;
  rows: number[];
}

/** What nobody has seen before comes first. `sightings` are those of the engine that answered. */
export function causesOf(
  comparison: Comparison,
  progress: Progress,
  sightings: readonly Sighting[],
): Cause[] {
  const causes = new Map<string, Cause>();
  for (const row of firstRows(progress, MOST_READ, (at) => failsRun(comparison.status(at)!))) {
    const status = comparison.status(row)!;
    const [sighting] = blamesPlatform(comparison, row)
      ? sightingsOf(sightings, comparison.corpus.id(row))
      : [];
    const text = sighting ? firstSentence(sighting.reason) : whyFailing(comparison, row);
    const key = `${status} ${text}`;
    if (!causes.has(key)) causes.set(key, { status, text, seen: !!sighting, rows: [] });
    causes.get(key)!.rows.push(row);
  }
  return [...causes.values()].sort((a, b) => Number(a.seen) - Number(b.seen));
}

/** A defect of the engine does not explain a row on which only some other column is wrong. */
function blamesPlatform(comparison: Comparison, row: number): boolean {
  const suspects = comparison.verdict(row)?.fields.flatMap(suspectsOf) ?? [];
  return suspects.some((name) => comparison.column(name)?.info.platform);
}

function firstSentence(text: string): string {
  return /^.*?\.(?= \p{Lu})/u.exec(text)?.[0] ?? text;
}
