import { useEffect, useRef, useState, type ReactNode } from 'react';
import { NONE } from '../../formats/sources/proposal.ts';
import { messageOf } from '../../model/errors.ts';
import type { InputFile } from '../../model/tools.ts';
import type { FieldType } from '../../model/types.ts';
import { plural } from '../../model/words.ts';
import { previewFiles } from '../load/load.ts';
import { Callout } from '../ui/Callout.tsx';
import { Scroller } from '../ui/Scroller.tsx';
import { show } from '../ui/text.ts';
import type { Picks, Preview } from './read/table.ts';

const ROLES = ['input', 'output', 'id', 'group'] as const;
const TYPES: FieldType[] = ['text', 'json', 'bytes'];

export interface Table {
  picks: Picks;
  preview: Preview;
  /** The preview is not yet that of the picks. */
  isStale?: boolean;
}

interface Props {
  files: InputFile[];
  table: Table;
  onChange: (table: Table) => void;
}

/** The first cases of a table, and what each of their members is for. */
export function TablePreview({ files, table, onChange }: Props): ReactNode {
  const { picks, preview } = table;
  const { members, question, description, problem, notes, cases } = preview;
  const source = description?.vectors.find((it) => typeof it !== 'string');
  const [each, setEach] = useState<string>();
  const stopper = useRef<AbortController>(null);
  useEffect(() => () => stopper.current?.abort(), []);

  const pick = async (next: Picks): Promise<void> => {
    stopper.current?.abort();
    const { signal } = (stopper.current = new AbortController());
    onChange({ picks: next, preview, isStale: true });
    const read = await previewFiles(files, next, signal).catch((error): Preview => ({
      members,
      notes: [],
      size: 0,
      cases: [],
      problem: messageOf(error),
    }));
    if (!signal.aborted) onChange({ picks: next, preview: read });
  };
  const namesOf = (role: (typeof ROLES)[number]): string[] => {
    const picked = picks[role];
    if (picked === undefined) return [source?.[role] ?? []].flat();
    if (members.some(([name]) => name === picked)) return [picked];
    return picked === NONE ? [] : picked.split(',');
  };
  // What was proposed for the other members stays as it is shown.
  const assign = (name: string, to: string): void => {
    const next = { ...picks };
    for (const role of ROLES) {
      const before = namesOf(role);
      const others = before.filter((it) => it !== name);
      const isList = role === 'input' || role === 'output';
      const names = role === to ? [...(isList ? others : []), name] : others;
      if (source || names.length + before.length > 0) next[role] = names.join() || NONE;
    }
    void pick(next);
  };
  const move = (): void => {
    if (each !== undefined)
      void pick({ files: picks.files, format: picks.format, each: each.trim() || undefined });
    setEach(undefined);
  };

  return (
    <div className="table-preview stack" aria-busy={table.isStale}>
      {members.length > 0 && (
        <ul className="card rows members">
          {members.map(([name, example]) => (
            <li key={name}>
              <code>{show(name, 60)}</code>
              <span className="muted small">{show(example)}</span>
              <select
                className="input"
                aria-label={`Use ${show(name, 60)} as`}
                value={ROLES.find((role) => namesOf(role).includes(name)) ?? ''}
                onChange={({ target }) => assign(name, target.value)}
              >
                <option value="">–</option>
                {ROLES.map((role) => (
                  <option key={role}>{role}</option>
                ))}
              </select>
            </li>
          ))}
        </ul>
      )}
      {question && (
        <label className="question">
          <strong>{show(question.text.replace(/\?.*/s, '?'))}</strong>
          <select
            className="input"
            name={question.choice}
            value=""
            onChange={({ target }) => void pick({ ...picks, [question.choice]: target.value })}
          >
            <option value="" disabled>
              Choose…
            </option>
            {question.candidates.map(({ value, about }) => (
              <option key={value} value={value}>
                {show(about ? `${value}: ${about}` : value, 120)}
              </option>
            ))}
          </select>
        </label>
      )}
      <div className="table-settings">
        {Object.entries(description?.types ?? {}).map(([field, type]) => (
          <label key={field} className="question">
            <span>Type of the {field}</span>
            <select
              className="input"
              name={`${field}-type`}
              value={picks.types?.[field] ?? type}
              onChange={({ target }) =>
                void pick({
                  ...picks,
                  types: { ...picks.types, [field]: target.value as FieldType },
                })
              }
            >
              {TYPES.map((it) => (
                <option key={it}>{it}</option>
              ))}
            </select>
          </label>
        ))}
        <label className="question">
          <span>The cases, as a JSONPath</span>
          <input
            className="input"
            name="each"
            placeholder="every record"
            spellCheck={false}
            autoCapitalize="off"
            value={each ?? picks.each ?? source?.each ?? ''}
            onChange={({ target }) => setEach(target.value)}
            onBlur={move}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              event.preventDefault();
              move();
            }}
          />
        </label>
      </div>
      {problem && (
        <div role="alert">
          <Callout tone="error">{show(problem)}</Callout>
        </div>
      )}
      {cases.length > 0 && <FirstCases {...preview} />}
      {[source?.refuse && `To be refused: ${source.refuse}`, ...notes].map(
        (note) =>
          note && (
            <p key={note} className="muted small">
              {show(note)}
            </p>
          ),
      )}
    </div>
  );
}

function FirstCases({ cases, size }: Preview): ReactNode {
  return (
    <>
      <h3>
        {size > cases.length && `The first ${cases.length} of `}
        {plural(size, 'case')}
      </h3>
      <Scroller label="The first cases" className="card scrolls">
        <table className="table">
          <thead>
            <tr>
              <th>Id and group</th>
              <th>Input</th>
              <th>Expected</th>
            </tr>
          </thead>
          <tbody>
            {cases.map(({ id, group, input, expected }) => (
              <tr key={id}>
                <td>
                  {show(id, 60)} <div className="muted small">{show(group, 60)}</div>
                </td>
                <td>
                  <code>{show(input)}</code>
                </td>
                <td>
                  <code>{show(expected)}</code>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </>
  );
}
