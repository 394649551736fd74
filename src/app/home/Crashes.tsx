import { Fragment, useState, type ReactNode } from 'react';
import { plural } from '../../model/words.ts';
import { hrefOf } from '../links/route.ts';
import { blameFor, isSameVector, type Batch } from '../run/crash/blame.ts';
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
  const isNew = (culprit: Batch): boolean =>
    blames.some((blame) => blame.culprits.some((other) => isSameVector(culprit, other)));
  const titleOf = ({ run }: Batch): string => show(runs.find(({ id }) => id === run)?.title ?? run);
  const isCurrent = ({ run, corpusSha256 }: Batch): boolean =>
    runs.some(
      ({ id, loaded }) =>
        id === run && (loaded?.comparison.corpusSha256 ?? corpusSha256) === corpusSha256,
    );
  const named = culprits.filter((culprit) => isCurrent(culprit) && (isOverview || isNew(culprit)));
  const suspects = blames.flatMap((blame) => blame.suspects);
  if (named.length + suspects.length === 0 || (dismissed && !isOverview)) return null;

  const putBack = async (culprit: Batch): Promise<void> => {
    await revise((old) => ({ culprits: old.culprits.filter((it) => !isSameVector(it, culprit)) }));
    location.reload();
  };
  return (
    <div className="crashes">
      <Callout tone="open" title={`This page crashed ${news.length > 0 ? 'last time' : 'before'}`}>
        {named.map((culprit, at) => (
          <div key={at} className="spread">
            <p>
              {show(culprit.column)} was running <VectorName batch={culprit} /> of{' '}
              {titleOf(culprit)}. It is withheld, and the run goes on without it.
            </p>
            <Button quiet destructive label="Put it back" onClick={() => void putBack(culprit)} />
          </div>
        ))}
        {suspects.length > 0 && (
          <p>
            {suspects.map((batch, at) => (
              <Fragment key={at}>
                {show(batch.column)} was running{' '}
                {batch.ids.length > 1 && `${plural(batch.ids.length, 'vector')}, starting with `}
                <VectorName batch={batch} /> of {titleOf(batch)}.{' '}
              </Fragment>
            ))}
            These now run one at a time, so another crash would name the cause.
          </p>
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

function VectorName({ batch: { run, ids, payloadSha256s } }: { batch: Batch }): ReactNode {
  const name = <code>{show(ids[0]!, 120)}</code>;
  const corpus = useRuns(
    ({ runs }) => runs.find(({ id }) => id === run)?.loaded?.comparison.corpus,
  );
  // A fuzzer's mutant has a name of its own, and no view.
  if (corpus && corpus.rowOf(ids[0]!) === undefined) return name;
  return (
    <>
      {payloadSha256s && 'a variant of '}
      <a href={hrefOf({ suite: run, vector: ids[0] })}>{name}</a>
    </>
  );
}
