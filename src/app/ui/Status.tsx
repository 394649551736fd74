import type { ReactNode } from 'react';
import { STATUSES, type Counts, type Outcome, type Status } from '../../model/status.ts';
import { formatCount } from '../../model/words.ts';
import { Icon } from './Icon.tsx';

export type Tone = Status | 'pending';

export const MEANINGS: Record<Status, string> = {
  pass: 'Every field has two or more answers, all equal.',
  fail: 'An answer is not the expected one, two differ, or an exception no longer holds.',
  error: 'Not answered: an implementation crashed, timed out or gave no row.',
  unchecked: 'Not compared: some field has fewer than two answers.',
  known: 'A difference that an exception pins, with its reason.',
  open: 'Nothing was decided here: any answer is allowed, or the platform declined.',
};

export const WORST_FIRST: Status[] = ['fail', 'error', 'unchecked', 'known', 'open', 'pass'];

export function presentIn(counts: Counts): Status[] {
  return STATUSES.filter((status) => counts[status] > 0);
}

export function StatusLabel({
  tone,
  children,
}: {
  tone: Tone | Outcome;
  children?: ReactNode;
}): ReactNode {
  return (
    <span className="status" data-tone={tone}>
      <Icon name={tone} />
      {children ?? tone}
    </span>
  );
}

export function StatusCount({ status, counts }: { status: Status; counts: Counts }): ReactNode {
  return (
    <StatusLabel tone={status}>
      {formatCount(counts[status])} {status}
    </StatusLabel>
  );
}
