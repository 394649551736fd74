const MOST_SUSPECT_FLIGHTS = 16;

/** Some vectors on their way through one column. With no `ids`, a visitor's code is loading. */
export interface Flight {
  run: string;
  corpusSha256: string;
  column: string;
  ids: string[];
  /** Of a lone vector that is not the run's own, such as an edited one. */
  payloadSha256?: string;
}

export interface Blame {
  /** Each has one id, which was alone in flight at a crash. */
  culprits: Flight[];
  /** These were in flight together, and so are to run one at a time. */
  suspects: Flight[];
}

export const NO_BLAME: Blame = { culprits: [], suspects: [] };

export function isSameRun(a: Pick<Flight, 'run' | 'corpusSha256'>, b: typeof a): boolean {
  return a.run === b.run && a.corpusSha256 === b.corpusSha256;
}

export function isSameVector(a: Flight, b: Flight): boolean {
  return isSameRun(a, b) && a.ids[0] === b.ids[0] && a.payloadSha256 === b.payloadSha256;
}

/** What one crash shows. Several columns may have had the same vector. */
export function blameFor(flights: readonly Flight[]): Blame {
  const busy = flights.filter(({ ids }) => ids.length > 0);
  const [first] = busy;
  if (!first || busy.some((other) => other.ids.length > 1 || !isSameVector(other, first))) {
    return { culprits: [], suspects: busy };
  }
  const column = [...new Set(busy.map((flight) => flight.column))].join(', ');
  return { culprits: [{ ...first, column }], suspects: [] };
}

export function withBlame(old: Blame, added: Blame): Blame {
  const isRenamed = (culprit: Flight): boolean =>
    added.culprits.some((other) => isSameVector(culprit, other));
  const acquit = (flight: Flight): Flight => ({
    ...flight,
    ids: flight.ids.filter(
      (id) =>
        !added.culprits.some((culprit) => isSameRun(culprit, flight) && culprit.ids[0] === id),
    ),
  });
  return {
    culprits: [...old.culprits.filter((culprit) => !isRenamed(culprit)), ...added.culprits],
    suspects: [...old.suspects, ...added.suspects]
      .map(acquit)
      .filter(({ ids }) => ids.length > 0)
      .slice(-MOST_SUSPECT_FLIGHTS),
  };
}
