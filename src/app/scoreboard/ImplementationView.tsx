import { useCallback, type ReactNode } from 'react';
import type { Column } from '../../model/column.ts';
import { ranked, totalOf, type Scores, type Standing } from '../../model/scores.ts';
import { formatCount, plural } from '../../model/words.ts';
import { useKept } from '../links/kept.ts';
import { absoluteLink } from '../links/navigation.ts';
import { hrefOf } from '../links/route.ts';
import type { LoadedRun } from '../run/store.ts';
import { filterRows, rowTest } from '../suite/filter.ts';
import { originOf, versionOf } from '../suite/provenance.ts';
import { CopyButton } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';
import { useTask } from '../ui/hooks.ts';
import { Paged } from '../ui/Paged.tsx';
import { StatusLabel } from '../ui/Status.tsx';
import { show } from '../ui/text.ts';
import { Failure } from './Failure.tsx';
import { ScoreBar } from './Ranking.tsx';
import { FAULTS, faultsIn, groupFilter, groupLabel } from './standings.ts';
import { useGradual } from './use-gradual.ts';

/** With more failures than this, only the worst group starts open. */
const FEW_FAILURES = 8;
const FAILURES_AT_ONCE = 5;

interface Props {
  run: LoadedRun;
  scores: Scores;
  /** How many rows the scores are of. */
  rows: number;
}

/** One implementation's failures: the page to send to its maintainer. */
export function ImplementationView({ name, ...props }: Props & { name: string }): ReactNode {
  const { run, scores, rows } = props;
  const standing = scores.standings.find(({ column }) => column.name === name);
  const linkTo = (implementation: string) => ({ suite: run.id, params: { implementation } });
  if (!standing) {
    return (
      <Callout tone="error" title={`There is no implementation “${show(name, 80)}” here`}>
        <p className="cluster">
          {ranked(scores).map(({ column }) => (
            <a key={column.name} href={hrefOf(linkTo(column.name))}>
              {show(column.name, 60)}
            </a>
          ))}
        </p>
      </Callout>
    );
  }
  const { column, rank, score, byGroup } = standing;
  const rivals = scores.standings.filter((it) => it.rank !== undefined).length;
  const failing = [...byGroup.keys()]
    .filter((at) => faultsIn(byGroup[at]!) > 0)
    .sort((a, b) => faultsIn(byGroup[b]!) - faultsIn(byGroup[a]!));
  return (
    <>
      <div className="standing card stack">
        <div className="spread">
          <div>
            <h2>
              {show(name)} <span className="muted">{versionOf(column.info)}</span>
            </h2>
            <p className="muted">
              <a href={hrefOf({ suite: run.id })}>
                {rank === undefined ? 'An expected column' : `Rank ${rank} of ${rivals}`}
              </a>{' '}
              · {originOf(column.info)}
            </p>
          </div>
          <CopyButton icon="link" label="Copy link" text={() => absoluteLink(linkTo(name))} />
        </div>
        {column.info.about && <p className="muted prose">{show(column.info.about)}</p>}
        <div className="result">
          <ScoreBar suite={run.id} {...{ standing, rows }} />
        </div>
      </div>
      <section className="stack">
        <h2>
          {failing.length > 0
            ? `What it fails: ${plural(faultsIn(score), 'vector')} in ${plural(failing.length, 'group')}`
            : `It fails no vector${rows < run.size ? ' so far' : ''}`}
        </h2>
        <Paged items={failing} size={50}>
          {(shown) =>
            shown.map((at, place) => (
              <Group
                key={at}
                {...props}
                {...{ standing, at }}
                leads={place === 0 || faultsIn(score) <= FEW_FAILURES}
              />
            ))
          }
        </Paged>
      </section>
    </>
  );
}

interface GroupProps extends Props {
  standing: Standing;
  at: number;
  leads: boolean;
}

function Group({ run, scores, rows, standing, at, leads }: GroupProps): ReactNode {
  const [chosen, setChosen] = useKept<boolean | undefined>(`group ${at}`, undefined);
  const isOpen = chosen ?? leads;
  const score = standing.byGroup[at]!;
  return (
    <details
      className="failures card"
      open={isOpen}
      onToggle={({ currentTarget: { open } }) => open !== isOpen && setChosen(open)}
    >
      <summary>
        <strong>{show(groupLabel(scores.groups[at]!), 200)}</strong>
        {FAULTS.filter((outcome) => score[outcome] > 0).map((outcome) => (
          <StatusLabel key={outcome} tone={outcome}>
            {formatCount(score[outcome])} {outcome}
          </StatusLabel>
        ))}
        <span className="muted small">of {formatCount(totalOf(score))}</span>
      </summary>
      {isOpen && <GroupRows {...{ run, rows, at }} column={standing.column} />}
    </details>
  );
}

function GroupRows(props: { run: LoadedRun; rows: number; column: Column; at: number }): ReactNode {
  const { run, rows, column, at } = props;
  const { loaded } = run;
  const { value } = useTask(
    useCallback(
      async (signal: AbortSignal) => {
        const group = groupFilter(loaded.groups.names, at);
        const filter = { ...group, column: column.name, outcome: FAULTS.join(',') };
        const found = await filterRows(rows, rowTest(loaded, filter, rows), signal);
        return { filter, found: [...found] };
      },
      [loaded, rows, column, at],
    ),
  );
  const drawn = useGradual(Math.min(value?.found.length ?? 0, FAILURES_AT_ONCE), 1);
  if (!value) return null;
  const { filter, found } = value;
  return (
    <div className="rows">
      <Paged name={`group ${at}`} items={found} size={FAILURES_AT_ONCE}>
        {(shown) =>
          (drawn < FAILURES_AT_ONCE ? shown.slice(0, drawn) : shown).map((row) => (
            <Failure key={row} suite={run.id} {...{ loaded, column, row, filter }} />
          ))
        }
      </Paged>
    </div>
  );
}
