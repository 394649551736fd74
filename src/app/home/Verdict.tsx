import type { ReactNode } from 'react';
import { failingRows } from '../../model/status.ts';
import { formatCount, plural } from '../../model/words.ts';
import { browser, environment, isRecording } from '../run/here.ts';
import { toneOf } from '../run/outcome.ts';
import { totalsOf, useRuns, type SuiteRun } from '../run/store.ts';
import { Icon } from '../ui/Icon.tsx';
import { WORST_FIRST, type Tone } from '../ui/Status.tsx';
import { listed, show } from '../ui/text.ts';

export function Verdict({ runs }: { runs: SuiteRun[] }): ReactNode {
  const phase = useRuns((state) => state.phase);
  const seconds = useRuns((state) => state.seconds);
  const [tone, headline] = headlineOf(runs, phase);
  const { decided, size } = totalsOf(runs);
  return (
    <>
      <h1 data-tone={tone}>
        <Icon name={tone} />
        <span aria-live="polite">{headline}</span>
      </h1>
      <p className="lede">
        {phase === 'done'
          ? `${whatWasChecked(runs, seconds)} ${whatCameOfIt(runs)}${whereItFails(runs)}`
          : `${formatCount(decided)} of ${plural(size, 'vector')} checked. Each goes to several implementations of its specification, and their answers are compared.`}
      </p>
    </>
  );
}

function headlineOf(runs: SuiteRun[], phase: string): [Tone, string] {
  const where = isRecording ? show(environment.runtime) : browser.name;
  const { counts } = totalsOf(runs);
  const failing = failingRows(counts);
  const tones = runs.map(toneOf);
  const worst = WORST_FIRST.slice(0, 3).find((status) => tones.includes(status));
  if (phase === 'running') {
    return [worst ?? 'pending', isRecording ? 'Opening the recording…' : `Checking ${where}…`];
  }
  if (phase === 'stopped') return [worst ?? 'pending', 'Stopped before a verdict'];
  if (worst && failing === 0) return [worst, `The run fails in ${where}`];
  if (worst) return [worst, `${plural(failing, 'vector fails', 'vectors fail')} in ${where}`];
  if (!tones.includes('pass')) return ['open', `Nothing could be decided in ${where}`];
  return ['pass', `No failures in ${where}`];
}

function whatWasChecked(runs: SuiteRun[], seconds = 0): string {
  const columns = runs
    .flatMap(({ loaded }) => loaded?.comparison.columns ?? [])
    .filter(({ info }) => !info.aside);
  const live = columns.filter(({ info }) => info.kind === 'live').length;
  const recordings = plural(columns.length - live, 'recording');
  const scope = runs.length === 1 ? show(runs[0]!.title) : plural(runs.length, 'suite');
  const vectors = `${plural(totalsOf(runs).decided, 'vector')} of ${scope}`;
  if (live === 0) return `Lockstep compared ${recordings} on ${vectors}. Nothing ran live.`;
  const here = isRecording ? '' : ` in this browser, in ${seconds.toFixed(1)} s`;
  const against = live < columns.length ? ` with each other and with ${recordings}` : '';
  return `Lockstep ran ${vectors} through ${plural(live, 'implementation')}${here}, and compared the answers${against}.`;
}

function whatCameOfIt(runs: SuiteRun[]): string {
  const { counts } = totalsOf(runs);
  const parts = [
    plural(counts.pass, 'passes', 'pass'),
    counts.fail && plural(counts.fail, 'shows a disagreement', 'show disagreements'),
    counts.error && `${plural(counts.error, 'was', 'were')} not answered`,
    counts.unchecked && `${plural(counts.unchecked, 'was', 'were')} not compared`,
    counts.known && plural(counts.known, 'is a known difference', 'are known differences'),
    counts.open && `${plural(counts.open, 'is', 'are')} left open`,
  ];
  return `${listed(parts.filter((part) => typeof part === 'string'))}.`;
}

function whereItFails(runs: SuiteRun[]): string {
  const failing = runs.filter((run) => !['pass', 'open'].includes(toneOf(run)));
  if (failing.length === 0 || failing.length === runs.length) return '';
  return ` Nothing fails outside ${listed(failing.map(({ title }) => `“${title}”`))}.`;
}
