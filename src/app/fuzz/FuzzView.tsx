import './fuzz.css';
import type { ReactNode } from 'react';
import { formatCount, plural } from '../../model/words.ts';
import { failsFuzzing, type Outcome } from '../../engine/fuzz/campaign.ts';
import { headline, notices } from '../../engine/fuzz/wording.ts';
import { isRecording } from '../run/here.ts';
import type { LoadedRun } from '../run/store.ts';
import { Callout } from '../ui/Callout.tsx';
import { listed, show } from '../ui/text.ts';
import { FindingList } from './FindingList.tsx';
import { FuzzForm } from './FuzzForm.tsx';
import { ReachChart } from './ReachChart.tsx';
import { useSessions, type Session } from './session.ts';
import { useFields } from './use-fields.ts';

export function canFuzz({ loaded: { suite, comparison }, origin }: LoadedRun): boolean {
  const runsHere = !isRecording && suite !== undefined && ['page', 'added'].includes(origin);
  return runsHere && !comparison.corpus.opaque && comparison.liveColumns.length > 0;
}

export function FuzzView({ run }: { run: LoadedRun }): ReactNode {
  const session = useSessions(({ byRun }) => byRun.get(run.id));
  const form = useFields(run.id);
  const names = run.loaded.comparison.liveColumns.map(({ name }) => name);
  const { outcome } = session ?? {};
  return (
    <div className="fuzz sections">
      <div className="stack">
        <p className="muted prose">
          Mutates this suite&rsquo;s vectors and runs them through {listed(names)}, in search of
          {names.length > 1 ? ' a disagreement' : ' a crash'} that nobody wrote down. Recordings sit
          out, and nothing found here changes the verdict.
        </p>
        <FuzzForm run={run} form={form} session={session} />
        {session && form.differsFrom(session) && (
          <p className="muted">What follows is from the last start, which had other settings.</p>
        )}
        {session?.problem !== undefined && (
          <Callout tone="error" title="The fuzzer stopped">
            {show(session.problem)}
          </Callout>
        )}
        {session && outcome && <Standing session={session} outcome={outcome} />}
      </div>
      {outcome && outcome.tried > 0 && (
        <div className="fuzz-charts">
          {outcome.charts.map((chart) => (
            <ReachChart key={chart.field} chart={chart} total={outcome.tried} />
          ))}
        </div>
      )}
      {session && outcome && outcome.findings.length > 0 && (
        <FindingList suite={run.id} session={session} findings={outcome.findings} />
      )}
    </div>
  );
}

function Standing({ session, outcome }: { session: Session; outcome: Outcome }): ReactNode {
  const { phase, count, seed, seconds, sources } = session;
  const { tried, compared, checksum, shrinking } = outcome;
  const result = {
    searching: 'Searching',
    shrinking: `Shrinking ${plural(shrinking, 'finding')}`,
    done: `${tried < count ? 'Stopped' : 'Done'}: ${headline(outcome)}`,
  }[phase];
  const unfailed = phase !== 'done' ? 'info' : compared > 0 ? 'pass' : 'unchecked';
  return (
    <Callout tone={failsFuzzing(outcome) ? 'fail' : unfailed} title={<output>{result}</output>}>
      {phase !== 'done' && <progress aria-label="Mutants run" max={count} value={tried} />}
      <p className="fuzz-figures">
        {formatCount(tried)} of {plural(count, 'mutant')}
        {tried > 0 && `, ${formatCount(Math.round(tried / seconds))} a second`}. Seed {seed},
        checksum <code>{checksum}</code>, from {sources}.
      </p>
      {notices(outcome).map((notice) => (
        <p key={notice}>{show(notice)}</p>
      ))}
    </Callout>
  );
}
