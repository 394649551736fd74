import { rowsMatching } from './pins.ts';
import type { Corpus } from './corpus.ts';
import { globMatcher } from './glob.ts';

export const ENGINES = ['chromium', 'firefox', 'webkit', 'node'] as const;

export type Engine = (typeof ENGINES)[number];

/** A defect seen before in one engine. It explains a red row and never turns it green. */
export interface Sighting {
  engine: Engine;
  /** An id, or a glob with `*`. */
  id: string;
  kind: 'wrong' | 'crash';
  reason: string;
}

export function sightingsOf(sightings: readonly Sighting[], id: string): Sighting[] {
  return sightings.filter((sighting) => globMatcher(sighting.id)(id));
}

/** The rows that are known to crash `engine`, with the reason. */
export function crashingRows(
  sightings: readonly Sighting[],
  engine: Engine | undefined,
  corpus: Corpus,
): Map<number, string> {
  return new Map(
    sightings
      .filter((sighting) => sighting.engine === engine && sighting.kind === 'crash')
      .flatMap(({ id, reason }) => rowsMatching(id, corpus).map((row) => [row, reason] as const)),
  );
}
