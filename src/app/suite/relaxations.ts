import type { Comparison } from '../../model/comparison.ts';
import { describeIgnored } from '../../model/diff/disputes.ts';
import { show } from '../ui/text.ts';

/** What the run does not count as a difference, in sentences that each end in a space. */
export function relaxationsOf({ typed, normalized }: Comparison): string {
  const ignored = describeIgnored(typed);
  const passed = normalized ? 'Every answer passed through the suite’s normalize. ' : '';
  return (ignored ? `Answers are compared ${show(ignored)}. ` : '') + passed;
}
