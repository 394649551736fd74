import type { ReactNode } from 'react';
import { STATUSES, type Counts, type Outcome, type Status } from '../../model/status.ts';
import { formatCount } from '../../model/words.ts';
import { Icon } from './Icon.tsx';

export type Tone = Status | 'pending';

export const MEANINGS: Record<Status, string> = {
  pass: 'Every answer is the expected one or, where none is expected, they all agree.',
  fail: 'An answer is not the expected one, two differ, or an exception no longer holds.',
  error: 'Not answered: a column crashed, timed out or gave no row.',
  unchecked: 'Not compared: a column skipped a field, or a field has fewer than two answers.',
  known: 'A difference that an exception pins, with its reason.',
  open: 'Nothing was decided: any answer is allowed, the platform lacks the feature, or the vector crashes this engine.',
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
