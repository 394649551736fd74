const MOST_SUSPECT_FLIGHTS = 16;
const COLUMN_SEPARATOR = ', ';

/** Some vectors on their way through one column. With no `ids`, a visitor's code is loading. */
export interface Flight {
  run: string;
  corpusSha256: string;
  column: string;
  ids: string[];
  /** Of a lone vector that is not the run's own, such as an edited one. */
  payloadSha256?: string;
  /** Of the flights at one crash, those with the highest are blamed. */
  risk?: number;
  /** Its one vector may be innocent: others were running too, or its column may have moved on. */
  isInDoubt?: boolean;
}

/** A flight as it starts. */
export interface Batch extends Omit<Flight, 'payloadSha256'> {
  /** One for each id, if the vectors are not the run's own. */
  payloadSha256s?: string[];
}

export interface Blame {
  /** Each has one id, which was running at a crash and is withheld. */
  culprits: Flight[];
  /** These are to run one at a time, so that another crash leaves no doubt. */
  suspects: Flight[];
}

export const NO_BLAME: Blame = { culprits: [], suspects: [] };

export function isSameRun(a: Pick<Flight, 'run' | 'corpusSha256'>, b: typeof a): boolean {
  return a.run === b.run && a.corpusSha256 === b.corpusSha256;
}

export function isSameVector(a: Flight, b: Flight): boolean {
  return isSameRun(a, b) && a.ids[0] === b.ids[0] && a.payloadSha256 === b.payloadSha256;
}

/** A culprit has several if they all had its vector. */
export function columnsOf({ column }: Flight): string[] {
  return column.split(COLUMN_SEPARATOR);
}

/** The vector at `position`, or the whole batch if that is not known. */
export function flightAt({ payloadSha256s, ...flight }: Batch, position?: number): Flight {
  const isLone = flight.ids.length === 1;
  const at = isLone ? 0 : position;
  if (at === undefined) return flight;
  return {
    ...flight,
    ids: [flight.ids[at]!],
    payloadSha256: payloadSha256s?.[at],
    isInDoubt: flight.isInDoubt && !isLone,
  };
}

/** What one crash shows. Nothing tells which worker caused it, so it goes by their risk. */
export function blameFor(flights: readonly Flight[]): Blame {
  const highest = Math.max(...flights.map(({ risk = 0 }) => risk));
  const isNamed = ({ ids, risk = 0 }: Flight): boolean => ids.length === 1 && risk === highest;
  const culprits: Flight[] = [];
  const suspects: Flight[] = [];
  for (const flight of flights.toSorted((a, b) => Number(isNamed(b)) - Number(isNamed(a)))) {
    const same = flight.ids.length === 1 && culprits.find((it) => isSameVector(it, flight));
    if (same)
      same.column = [...new Set([...columnsOf(same), flight.column])].join(COLUMN_SEPARATOR);
    else if (isNamed(flight)) culprits.push({ ...flight });
    else if (flight.ids.length > 0) suspects.push(flight);
  }
  if (culprits.length + suspects.length === 1) return { culprits, suspects };
  return { culprits: culprits.map((culprit) => ({ ...culprit, isInDoubt: true })), suspects };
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

/** Takes back the culprits that are in doubt, so that each runs with the page to itself. */
export function withRetrial({ culprits, suspects }: Blame): Blame {
  const retried = culprits.flatMap((culprit) =>
    culprit.isInDoubt ? columnsOf(culprit).map((column) => ({ ...culprit, column })) : [],
  );
  return {
    culprits: culprits.filter(({ isInDoubt }) => !isInDoubt),
    suspects: [...suspects, ...retried],
  };
}
