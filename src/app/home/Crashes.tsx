import { useState, type ReactNode } from 'react';
import { plural } from '../../core/words.ts';
import { hrefOf } from '../links/route.ts';
import { blameFor, isSameVector, type Flight } from '../run/crash/blame.ts';
import { revise, useCrashes } from '../run/crash/record.ts';
import { useRuns } from '../run/store.ts';
import { Button } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';
import { show } from '../ui/text.ts';

/** The last crash, on every view until it is dismissed. The overview always lists the culprits. */
export function Crashes({ isOverview }: { isOverview: boolean }): ReactNode {
  const { culprits, news } = useCrashes();
  const runs = useRuns((state) => state.runs);
  const [dismissed, setDismissed] = useState(false);
  const blames = news.map(blameFor);
  const isNew = (culprit: Flight): boolean =>
    blames.some((blame) => blame.culprits.some((other) => isSameVector(culprit, other)));
  const titleOf = ({ run }: Flight): string =>
    show(runs.find(({ id }) => id === run)?.title ?? run);
  const isCurrent = ({ run, corpusSha256 }: Flight): boolean =>
    runs.some(
      ({ id, loaded }) =>
        id === run && (loaded?.comparison.corpusSha256 ?? corpusSha256) === corpusSha256,
    );
  const named = culprits.filter((culprit) => isCurrent(culprit) && (isOverview || isNew(culprit)));
  const suspects = blames.flatMap((blame) => blame.suspects);
  if (named.length + suspects.length === 0 || (dismissed && !isOverview)) return null;

  const putBack = async (culprit: Flight): Promise<void> => {
    await revise({ culprits: culprits.filter((other) => other !== culprit) });
    location.reload();
  };
  return (
    <div className="crashes">
      <Callout tone="open" title={`This page crashed ${news.length > 0 ? 'last time' : 'before'}`}>
        {named.map((culprit, at) => (
          <div key={at} className="spread">
            <p>
              {show(culprit.column)} was running {culprit.payloadSha256 && 'a variant of '}
              <a href={hrefOf({ suite: culprit.run, vector: culprit.ids[0] })}>
                <code>{show(culprit.ids[0]!, 120)}</code>
              </a>{' '}
              of {titleOf(culprit)}. It is withheld, and the run goes on without it.
            </p>
            <Button quiet label="Put it back" onClick={() => void putBack(culprit)} />
          </div>
        ))}
        {suspects.map((flight, at) => (
          <p key={at}>
            {show(flight.column)} was running {plural(flight.ids.length, 'vector')} of{' '}
            {titleOf(flight)}, starting with <code>{show(flight.ids[0]!, 120)}</code>.
          </p>
        ))}
        {suspects.length > 0 && (
          <p>These now run one at a time. If the page crashes again, it will name the vector.</p>
        )}
        {!isOverview && (
          <p>
            <Button label="Dismiss" onClick={() => setDismissed(true)} />
          </p>
        )}
      </Callout>
    </div>
  );
}
