import type { Comparison } from '../../model/comparison.ts';
import { failsRun, type Status } from '../../model/status.ts';
import { suspectsOf } from '../../report/dissent.ts';
import { sightingsOf, type Sighting } from '../../model/sightings.ts';
import { elsewhereOn } from '../run/elsewhere.ts';
import { whyFailing } from '../run/outcome.ts';

/** Failing rows that have one explanation. */
export interface Cause {
  status: Status;
  /** One sentence. */
  text: string;
  /** Whether it is a defect that was seen before. */
  seen: boolean;
  /** Which recorded runs share it, if the page has any. */
  elsewhere?: string;
  rows: number[];
}

/**
 * Of the first `most` failing rows, with what nobody has seen before first. `sightings` are those of
 * the engine that answered. Yields to be paused.
 */
export function* causesOf(
  comparison: Comparison,
  most: number,
  sightings: readonly Sighting[],
): Generator<void, Cause[]> {
  const causes = new Map<string, Cause>();
  for (let row = 0, read = 0; read < most && row < comparison.corpus.size; row++) {
    yield;
    const status = comparison.status(row);
    if (!status || !failsRun(status)) continue;
    read++;
    const [seen] = sightingsOf(sightings, comparison.corpus.id(row));
    const sighting = seen && blamesPlatform(comparison, row) ? seen : undefined;
    const text = sighting ? firstSentence(sighting.reason) : whyFailing(comparison, row);
    const elsewhere = elsewhereOn(comparison, row)?.headline;
    const key = `${status} ${text} ${elsewhere}`;
    if (!causes.has(key)) causes.set(key, { status, text, seen: !!sighting, elsewhere, rows: [] });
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
