import { memo, type CSSProperties, type ReactNode } from 'react';
import type { Column } from '../../model/column.ts';
import { isDisputed } from '../../model/diff/disputes.ts';
import { briefInput, briefValue } from '../../model/diff/values.ts';
import { inputType, NO_VALUE, type Field } from '../../model/types.ts';
import type { RowVerdict } from '../../model/judge.ts';
import type { Outcome, Status } from '../../model/status.ts';
import { SKIPPED } from '../../model/vector.ts';
import type { Loaded } from '../load/load.ts';
import { Icon } from '../ui/Icon.tsx';
import { StatusLabel } from '../ui/Status.tsx';
import { show } from '../ui/text.ts';

const ID_TAIL = 12;
const LONGEST_CELL = 60;

interface Props {
  loaded: Loaded;
  columns: readonly Column[];
  /** There is no room for answers. */
  isCrowded: boolean;
  row: number;
  /** The row's place among those that the filter leaves. */
  index: number;
  top: number;
  href: string;
  status: Status | undefined;
  isStopped: boolean;
}

export const GridRow = memo(function GridRow(props: Props): ReactNode {
  const { loaded, columns, isCrowded, row, index, top, href, status, isStopped } = props;
  const { comparison } = loaded;
  const verdict = status === 'pass' || isCrowded ? undefined : comparison.verdict(row);
  return (
    <tr data-index={index} data-status={status} aria-rowindex={index + 2} style={{ top }}>
      <td className="state">
        <StatusLabel tone={status ?? 'pending'}>
          {!status && isStopped ? 'stopped' : undefined}
        </StatusLabel>
      </td>
      <th className="id" scope="row">
        <IdLink id={show(comparison.corpus.id(row), 300)} href={href} />
      </th>
      <td className="group">{show(comparison.corpus.group(row), 60)}</td>
      {!isCrowded && inputType(comparison) !== 'bytes' && (
        <td className="brief-input">{show(briefInput(comparison, row, LONGEST_CELL))}</td>
      )}
      {isCrowded ? (
        <Outcomes outcomes={columns.map((column) => status && comparison.outcome(row, column))} />
      ) : (
        columns.map((column) => {
          const outcome = status && comparison.outcome(row, column);
          const tone = outcome === 'pass' ? undefined : outcome;
          const glyph = outcome ? '=' : column.state(row) === 'absent' ? '–' : '…';
          return (
            <td key={column.name} className="answer" data-tone={tone} data-outcome={outcome}>
              {tone ? <Icon name={tone} /> : <span className="glyph" data-glyph={glyph} />}
              {tone && <span className="visually-hidden">{tone}: </span>}
              <span className="wide-only">{textOf(column, row, verdict, comparison.typed)}</span>
            </td>
          );
        })
      )}
    </tr>
  );
});

/** Passes that stand side by side share a cell, because hundreds of cells are slow to scroll. */
function Outcomes({ outcomes }: { outcomes: (Outcome | undefined)[] }): ReactNode {
  return outcomes.map((outcome, at) => {
    if (outcome === 'pass' && outcomes[at - 1] === 'pass') return null;
    let span = 1;
    while (outcome === 'pass' && outcomes[at + span] === 'pass') span++;
    return (
      <td
        key={at}
        className="answer"
        colSpan={span}
        data-tone={outcome}
        aria-label={outcome ?? 'no answer'}
        style={span > 1 ? ({ '--span': span } as CSSProperties) : undefined}
      >
        {outcome && outcome !== 'pass' && <Icon name={outcome} />}
      </td>
    );
  });
}

/** A long id gives way in its middle, because neighbours mostly differ at their ends. */
function IdLink({ id, href }: { id: string; href: string }): ReactNode {
  const characters = Array.from(id);
  return (
    <a href={href} aria-label={id}>
      <span>{characters.slice(0, -ID_TAIL).join('')}</span>
      <span>{characters.slice(-ID_TAIL).join('')}</span>
    </a>
  );
}

/** A cell's answer: the fields in dispute, or all of them. */
function textOf(
  column: Column,
  row: number,
  verdict: RowVerdict | undefined,
  typed: readonly Field[],
): string {
  const cell = column.cell(row);
  if (cell.state === 'pending') return '…';
  if (cell.state === 'error') return show(cell.error, 80);
  if (cell.state !== 'answered') return cell.state;
  const fields = verdict?.fields ?? [];
  const values = cell.values.map((value, index) => brief(typed[index]!, value));
  const differing = values.filter((_, index) => fields[index] && isDisputed(fields[index]));
  return joined(differing.length > 0 ? differing : values);
}

function brief({ type }: Field, value: string): string {
  if (value === '' || value === NO_VALUE) return '';
  const text = type === 'token' ? value.slice(0, 200) : briefValue(type, value, LONGEST_CELL);
  const isWritten =
    type === 'text' || type === 'json' || (type === 'bytes' && text.startsWith('"'));
  return isWritten ? text : text.replace(/([\da-f]{6})[\da-f]{14,}/gi, '$1');
}

function joined(values: string[]): string {
  if (values.every((value) => value === SKIPPED)) return SKIPPED;
  return show(values.filter(Boolean).join(' '), LONGEST_CELL) || NO_VALUE;
}
