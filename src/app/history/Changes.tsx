import { useCallback, type ReactNode } from 'react';
import { CHANGE_KINDS, CHANGE_NAMES, type Change } from '../../report/changes.ts';
import { plural } from '../../model/words.ts';
import { hrefOf } from '../links/route.ts';
import { findRun } from '../run/store.ts';
import { Callout } from '../ui/Callout.tsx';
import { useTask } from '../ui/hooks.ts';
import { Paged } from '../ui/Paged.tsx';
import { StatusLabel } from '../ui/Status.tsx';
import { listed, show } from '../ui/text.ts';
import type { Choice } from './choices.ts';
import { differenceOf } from './difference.ts';

const MOST_ANSWERS = 6;
const PAGE_CHANGES = 30;

export function Changes({ before, after }: { before: Choice; after: Choice }): ReactNode {
  const { value, error, stale } = useTask(
    useCallback(
      async (signal: AbortSignal) =>
        differenceOf(await before.snapshots(signal), await after.snapshots(signal), signal),
      [before, after],
    ),
  );
  if (stale) return <p className="muted">Comparing…</p>;
  if (!value) return <Callout title="These runs cannot be compared">{show(error ?? '')}</Callout>;
  const { suites, changes, remarks } = value;
  const headline =
    suites.length === 0
      ? 'These runs have no suite in common'
      : `${changes.length > 0 ? plural(changes.length, 'change') : 'No changes'} in ${listed(suites)}`;
  return (
    <>
      <div className="stack">
        <h2>{headline}</h2>
        {remarks.map((remark) => (
          <p key={remark} className="muted">
            {show(remark)}
          </p>
        ))}
      </div>
      {CHANGE_KINDS.map((kind) => {
        const ofKind = changes.filter((change) => change.kind === kind);
        if (ofKind.length === 0) return null;
        return (
          <section key={kind} className="stack">
            <h3>{plural(ofKind.length, ...CHANGE_NAMES[kind])}</h3>
            <Paged items={ofKind} name={kind} size={PAGE_CHANGES}>
              {(shown) => (
                <ul className="changes card rows">
                  {shown.map((change, index) => (
                    <Line key={index} change={change} sides={[after, before]} />
                  ))}
                </ul>
              )}
            </Paged>
          </section>
        );
      })}
    </>
  );
}

function Line({ change, sides }: { change: Change; sides: Choice[] }): ReactNode {
  const { suite, id, before, after, answers } = change;
  const home = sides
    .map(({ homes }) => findRun(homes.get(suite)))
    .find((run) => run?.loaded?.comparison.corpus.rowOf(id) !== undefined);
  const name = <code>{show(`${suite} / ${id}`, 160)}</code>;
  return (
    <li>
      <div className="cluster">
        {before && before !== after && <StatusLabel tone={before} />}
        {before && after && before !== after && 'to'}
        {after && <StatusLabel tone={after} />}
      </div>
      <div>
        {home ? <a href={hrefOf({ suite: home.id, vector: id })}>{name}</a> : name}
        {answers.slice(0, MOST_ANSWERS).map((answer, index) => (
          <p key={index} className="small">
            <span className="muted">
              {show(answer.field === '*' ? answer.column : `${answer.column}, ${answer.field}`)}:
              was
            </span>{' '}
            <code>{show(answer.before, 120)}</code> <span className="muted">is</span>{' '}
            <code>{show(answer.after, 120)}</code>
          </p>
        ))}
        {answers.length > MOST_ANSWERS && (
          <p className="muted small">and {plural(answers.length - MOST_ANSWERS, 'more value')}</p>
        )}
      </div>
    </li>
  );
}
