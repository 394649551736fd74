import './vector.css';
import { useMemo, type ReactNode } from 'react';
import type { Comparison } from '../../model/comparison.ts';
import { disputesOf, expectedAmong, nameList, noteOf } from '../../model/diff/disputes.ts';
import { sentenceOn, type Dispute, type Rival } from '../../model/diff/disputes.ts';
import type { Room } from '../../model/diff/lines.ts';
import { rowMatcher } from '../../model/select.ts';
import { Icon } from '../ui/Icon.tsx';
import { show } from '../ui/text.ts';
import { DiffLines } from './Spans.tsx';
import type { DetailProps } from './VectorDetail.tsx';

/** Eight bytes fit a phone's width. */
const ROOM: Room = { lines: 24, characters: 120, bytes: 8 };
const LONGEST_NOTE = 300;
const MOST_RULES = 2;

interface Props extends DetailProps {
  /** The one column to speak of. */
  only?: string;
}

/** Who differs and how, on the field that best explains the row. */
export function Difference({ loaded, comparison, original, only }: Props): ReactNode {
  const disputes = useMemo(() => disputesOf(comparison, 0, ROOM), [comparison]);
  // Each column is explained once, and its other fields are among the answers.
  const told = new Set<string>();
  const shown = disputes.flatMap((dispute) =>
    dispute.rivals.flatMap((camp) => {
      const rival = only ? { ...camp, columns: camp.columns.filter((it) => it === only) } : camp;
      if (rival.columns.every((name) => told.has(name))) return [];
      for (const name of rival.columns) told.add(name);
      return { dispute, rival };
    }),
  );
  if (shown.length === 0) return null;

  const { corpus, columns } = comparison;
  const rules = (original ? [] : (loaded.suite?.requirements ?? []))
    .filter(({ vectors }) => rowMatcher(vectors, corpus)(corpus.id(0), 0))
    .slice(0, MOST_RULES);
  const expected = expectedAmong(
    comparison,
    columns.map(({ name }) => name),
  );
  const about = noteOf(comparison, 0, expected);
  return shown.map(({ dispute, rival }, index) => (
    <div key={index} className="difference card" data-tone="fail">
      <p className="sentence">
        <Icon name="fail" /> <strong>{show(sentenceOn(dispute, rival))}.</strong>
      </p>
      {rival.lines.length > 0 && <Lines {...{ dispute, rival }} />}
      <ul className="reasons">
        {index === 0 && about && <Reason label="About">{about}</Reason>}
        {index === 0 &&
          rules.map(({ id, statement }) => (
            <Reason key={id} label="Rule">
              {statement}
            </Reason>
          ))}
        {[...rival.columns, ...(rival.stance === 'accepted' ? dispute.base!.columns : [])]
          .filter((name) => !expected.includes(name) && (!only || name === only))
          .map((name) => (
            <Note key={name} {...{ comparison, name }} />
          ))}
      </ul>
    </div>
  ));
}

function Note({ comparison, name }: { comparison: Comparison; name: string }): ReactNode {
  const note = noteOf(comparison, 0, [name]);
  return note && <Reason label={`Note of ${name}`}>{note}</Reason>;
}

function Reason({ label, children }: { label: string; children: string }): ReactNode {
  return (
    <li>
      <span className="muted">{show(label)}:</span> {show(children, LONGEST_NOTE)}
    </li>
  );
}

function Lines({ dispute, rival }: { dispute: Dispute; rival: Rival }): ReactNode {
  const { base, expected, verdict, field } = dispute;
  const baseName =
    expected.length > 0 ? `${nameList(expected)} (expected)` : nameList(base?.columns ?? []);
  return (
    <div className="diff" data-tied={verdict.odd.length === 0 || undefined} data-type={field.type}>
      <p className="sides cluster small">
        {rival.lines.some(({ sign }) => sign === '-') && (
          <span data-sign="-">− {show(baseName)}</span>
        )}
        <span data-sign="+">+ {show(nameList(rival.columns))}</span>
        {rival.ofArtifacts && <span className="muted">the bytes behind the values</span>}
      </p>
      <DiffLines lines={rival.lines} />
    </div>
  );
}
