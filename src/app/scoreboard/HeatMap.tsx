import { memo, useDeferredValue, useMemo, useRef, type CSSProperties, type ReactNode } from 'react';
import { ranked, totalOf, type Scores, type Standing } from '../../model/scores.ts';
import { OUTCOMES } from '../../model/status.ts';
import { formatCount, plural } from '../../model/words.ts';
import { describeMisses } from '../../report/standings.ts';
import { setParams, useParams } from '../links/navigation.ts';
import { hrefOf } from '../links/route.ts';
import { versionOf } from '../suite/provenance.ts';
import { useWidth } from '../ui/hooks.ts';
import { Paged } from '../ui/Paged.tsx';
import { Scroller } from '../ui/Scroller.tsx';
import { StatusLabel } from '../ui/Status.tsx';
import { show } from '../ui/text.ts';
import { cellFilter, faultsIn, groupFilter, groupLabel, missesIn } from './standings.ts';
import { useGradual } from './use-gradual.ts';

const CELLS_IN_A_FRAME = 90;
/** With less room than this for a column, its name stands upright and its cells hold only what was missed. */
const ROOMY_COLUMN_PX = 130;
const GROUP_COLUMN_PX = 260;

interface Props {
  suite: string;
  scores: Scores;
  /** Of the groups. */
  sizes: number[];
}

export const HeatMap = memo(function HeatMap({ suite, scores, sizes }: Props): ReactNode {
  const { find = '', failing } = useParams();
  const { groups } = scores;
  // An expected column with no fault would only repeat the groups' sizes.
  const standings = useMemo(
    () => ranked(scores).filter(({ rank, score }) => rank !== undefined || faultsIn(score) > 0),
    [scores],
  );
  const matching = useMemo(
    () =>
      [...groups.keys()].filter(
        (at) =>
          groups[at]!.toLowerCase().includes(find.trim().toLowerCase()) &&
          (!failing || standings.some(({ byGroup }) => faultsIn(byGroup[at]!) > 0)),
      ),
    [groups, standings, find, failing],
  );
  const listed = useDeferredValue(matching);
  const box = useRef<HTMLElement>(null);
  const isTight = useWidth(box) < GROUP_COLUMN_PX + standings.length * ROOMY_COLUMN_PX;
  const all = plural(groups.length, 'group');
  return (
    <section ref={box} className="stack">
      <div className="filters cluster">
        <h2>By group</h2>
        <input
          className="input"
          type="search"
          aria-label="Find a group"
          placeholder="Find a group"
          spellCheck={false}
          autoCapitalize="off"
          value={find}
          onChange={({ target }) => setParams({ find: target.value })}
        />
        <button
          type="button"
          className="button chip"
          data-tone="fail"
          aria-pressed={!!failing}
          onClick={() => setParams({ failing: failing ? '' : '1' })}
        >
          Only with failures
        </button>
        <output className="muted small">
          {matching.length < groups.length ? `${formatCount(matching.length)} of ${all}` : all}
        </output>
      </div>
      <Paged items={listed}>
        {(shown) => <Table {...{ suite, groups, sizes, standings, shown, isTight }} />}
      </Paged>
      <p className="key cluster muted small">
        {OUTCOMES.filter((it) => standings.some(({ score }) => score[it] > 0)).map((outcome) => (
          <StatusLabel key={outcome} tone={outcome} />
        ))}
        A cell counts and opens the vectors that did not pass, or all of them where all passed.
      </p>
    </section>
  );
});

interface Layout {
  suite: string;
  groups: string[];
  sizes: number[];
  standings: Standing[];
}

function Table({ shown, isTight, ...layout }: Layout & { shown: number[]; isTight: boolean }) {
  const { suite, standings } = layout;
  const mostMissed = Math.max(
    ...standings.flatMap(({ byGroup }) =>
      Math.max(0, ...shown.map((at) => totalOf(byGroup[at]!) - byGroup[at]!.pass)),
    ),
  );
  const drawn = useGradual(shown.length, Math.ceil(CELLS_IN_A_FRAME / standings.length));
  return (
    <Scroller label="Groups by implementations" className="heat card">
      <table
        data-tight={isTight || undefined}
        aria-busy={drawn < shown.length}
        style={
          {
            '--columns': standings.length,
            '--digits': formatCount(mostMissed).length,
          } as CSSProperties
        }
      >
        <thead>
          <tr>
            <th scope="col">Group</th>
            {standings.map(({ column: { name, info } }) => (
              <th key={name} scope="col" title={show(name)}>
                <a href={hrefOf({ suite, params: { implementation: name } })}>{show(name, 60)}</a>
                <small>{versionOf(info)}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.slice(0, drawn).map((at) => (
            <Line key={at} at={at} {...layout} />
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

const Line = memo(function Line(props: Layout & { at: number }): ReactNode {
  const { suite, groups, sizes, standings, at } = props;
  const name = show(groupLabel(groups[at]!), 200);
  return (
    <tr>
      <th scope="row">
        <a href={hrefOf({ suite, params: groupFilter(groups, at) })} title={name}>
          {name}
        </a>
        <small>{formatCount(sizes[at]!)}</small>
      </th>
      {standings.map((standing) => {
        const { name: column } = standing.column;
        const score = standing.byGroup[at]!;
        const total = totalOf(score);
        if (total === 0)
          return (
            <td key={column} title="Not covered">
              –
            </td>
          );
        const [worst = 'pass', ...others] = missesIn(score);
        const missed = total - score.pass;
        const passes = `${formatCount(score.pass)}/${formatCount(total)}`;
        const words = missed > 0 ? `${describeMisses(score)}, ${passes}` : passes;
        const label = `${show(column, 60)}, ${name}: ${words} pass`;
        return (
          <td key={column}>
            <a
              href={hrefOf({ suite, params: cellFilter(standing, groups, at) })}
              title={label}
              aria-label={label}
              data-tone={worst}
              data-word={missed === 0 ? undefined : others.length > 0 ? 'not passed' : worst}
              data-total={formatCount(total)}
              style={missed > 0 ? ({ '--heat': missed / total } as CSSProperties) : undefined}
            >
              {formatCount(missed || total)}
            </a>
          </td>
        );
      })}
    </tr>
  );
});
