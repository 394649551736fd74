export const STATUSES = ['pass', 'fail', 'error', 'unchecked', 'known', 'open'] as const;

export type Status = (typeof STATUSES)[number];
export type Counts = Record<Status, number>;

export function emptyCounts(): Counts {
  return { pass: 0, fail: 0, error: 0, unchecked: 0, known: 0, open: 0 };
}

export function failsRun(status: Status): boolean {
  return status === 'fail' || status === 'error' || status === 'unchecked';
}

export function failingRows(counts: Counts): number {
  return counts.fail + counts.error + counts.unchecked;
}

export const OUTCOMES = ['pass', 'fail', 'error', 'known', 'skipped', 'open'] as const;

/** How one column fared on one row. */
export type Outcome = (typeof OUTCOMES)[number];
