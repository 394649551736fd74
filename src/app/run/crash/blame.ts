const MOST_SUSPECT_BATCHES = 16;

/** Some vectors on their way through one column. With no `ids`, a visitor's code is loading. */
export interface Batch {
  run: string;
  corpusSha256: string;
  column: string;
  ids: string[];
  /** One for each id, if the vectors are not the run's own, as edited ones are not. */
  payloadSha256s?: string[];
}

export interface Blame {
  /** Each has one vector, which was running alone at a crash and is withheld. */
  culprits: Batch[];
  /** These are to run one vector at a time, so that another crash names the cause. */
  suspects: Batch[];
}

export const NO_BLAME: Blame = { culprits: [], suspects: [] };

/** Tells an edited vector from the one whose id it has. */
export function keysOf({ ids, payloadSha256s }: Batch): string[] {
  return payloadSha256s ? ids.map((id, at) => `${id}\t${payloadSha256s[at]}`) : ids;
}

function isSameRun(a: Batch, b: Batch): boolean {
  return a.run === b.run && a.corpusSha256 === b.corpusSha256;
}

export function isSameColumn(a: Batch, b: Batch): boolean {
  return isSameRun(a, b) && a.column === b.column;
}

export function isSameVector(a: Batch, b: Batch): boolean {
  return isSameRun(a, b) && a.ids.length === 1 && keysOf(a).join() === keysOf(b).join();
}

/** Nothing tells which worker caused a crash, so a vector is named only if no other was running. */
export function blameFor(batches: readonly Batch[]): Blame {
  const [first] = batches;
  if (!first || !batches.every((batch) => isSameVector(batch, first))) {
    return { culprits: [], suspects: batches.filter(({ ids }) => ids.length > 0) };
  }
  const column = [...new Set(batches.map((batch) => batch.column))].join(', ');
  return { culprits: [{ ...first, column }], suspects: [] };
}

export function withBlame(old: Blame, added: Blame): Blame {
  const isNamedAgain = (culprit: Batch): boolean =>
    added.culprits.some((other) => isSameVector(culprit, other));
  const suspects = added.culprits.reduce(
    (rest, culprit) => without(rest, culprit, isSameRun),
    [...old.suspects, ...added.suspects],
  );
  return {
    culprits: [...old.culprits.filter((culprit) => !isNamedAgain(culprit)), ...added.culprits],
    suspects: suspects.slice(-MOST_SUSPECT_BATCHES),
  };
}

/** Takes the vectors of `settled` out of the suspects to which it `applies`. */
export function without(suspects: Batch[], settled: Batch, applies = isSameColumn): Batch[] {
  const gone = new Set(keysOf(settled));
  return suspects.flatMap((batch) => {
    if (!applies(batch, settled)) return [batch];
    const keys = keysOf(batch);
    const stays = (_: string, at: number): boolean => !gone.has(keys[at]!);
    const ids = batch.ids.filter(stays);
    const payloadSha256s = batch.payloadSha256s?.filter(stays);
    return ids.length === 0 ? [] : [{ ...batch, ids, payloadSha256s }];
  });
}
