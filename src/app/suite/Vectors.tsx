import { useRef, type ReactNode } from 'react';
import { STATUSES, type Status } from '../../model/status.ts';
import { formatCount, plural } from '../../model/words.ts';
import { setParams } from '../links/navigation.ts';
import type { LoadedRun } from '../run/store.ts';
import { hasScoreboard } from '../scoreboard/standings.ts';
import { Button } from '../ui/Button.tsx';
import { useShortcut } from '../ui/hooks.ts';
import { Icon } from '../ui/Icon.tsx';
import { MEANINGS, StatusCount, StatusLabel } from '../ui/Status.tsx';
import { show } from '../ui/text.ts';
import { FILTERS, statusesIn, type Filter } from './filter.ts';
import { Grid } from './Grid.tsx';
import { useRows } from './use-rows.ts';

const MOST_GROUPS_LISTED = 500;

export function Vectors({ run }: { run: LoadedRun }): ReactNode {
  const { filter, rows } = useRows(run);
  const all = plural(run.size, 'vector');
  return (
    <>
      <div className="filters cluster">
        <Search run={run} filter={filter} />
        <GroupChoice run={run} filter={filter} />
        <StatusChoice run={run} filter={filter} />
        {(['nthGroup', 'requirement', 'differing', 'column', 'outcome'] as const).map(
          (name) =>
            filter[name] && (
              <button
                key={name}
                type="button"
                className="button chip"
                onClick={() => setFilter(run, { [name]: '' })}
              >
                <span className="visually-hidden">Remove the filter </span>
                {name === 'nthGroup' ? 'group number' : name}: {show(filter[name], 32)}{' '}
                <Icon name="fail" />
              </button>
            ),
        )}
        <output className="muted small">
          {rows && rows.length < run.size ? `${formatCount(rows.length)} of ${all}` : all}
          {run.phase === 'stopped' && ', stopped'}
        </output>
      </div>
      {rows && (
        <Grid run={run} rows={rows} filter={filter}>
          <p>{whyEmpty(run)}</p>
          <Button
            label="Clear the filters"
            onClick={() => setFilter(run, Object.fromEntries(FILTERS.map((name) => [name, ''])))}
          />
        </Grid>
      )}
    </>
  );
}

function whyEmpty({ phase, decided, size }: LoadedRun): string {
  if (phase === 'running' || phase === 'waiting') return 'No vector matches so far.';
  if (phase !== 'stopped' || decided === size) return 'No vector matches.';
  return `The run was stopped, and ${plural(size - decided, 'vector')} that may match went unchecked.`;
}

/** The address names the tab, or with its last filter gone it would be the scoreboard's. */
function setFilter({ loaded }: LoadedRun, changes: Filter): void {
  setParams({ ...changes, tab: hasScoreboard(loaded.comparison) ? 'vectors' : '' });
}

function Search({ run, filter }: { run: LoadedRun; filter: Filter }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useShortcut('/', () => input.current?.select());
  return (
    <input
      ref={input}
      className="input"
      type="search"
      aria-label="Search"
      aria-keyshortcuts="/"
      placeholder="Search ids, answers, notes"
      spellCheck={false}
      autoCapitalize="off"
      value={filter.q ?? ''}
      onChange={({ target }) => setFilter(run, { q: target.value })}
    />
  );
}

function GroupChoice({ run, filter }: { run: LoadedRun; filter: Filter }): ReactNode {
  const { names, sizes } = run.loaded.groups;
  const { group = '' } = filter;
  const listed = names.slice(0, MOST_GROUPS_LISTED);
  return (
    <select
      className="input"
      aria-label="Group"
      value={group}
      onChange={({ target }) => setFilter(run, { group: target.value, nthGroup: '' })}
    >
      <option value="">All groups</option>
      {group && !listed.includes(group) && <option value={group}>{show(group, 60)}</option>}
      {listed.map((name, index) => (
        <option key={name} value={name}>
          {show(name, 60)} ({formatCount(sizes[index]!)})
        </option>
      ))}
    </select>
  );
}

function StatusChoice({ run, filter }: { run: LoadedRun; filter: Filter }): ReactNode {
  const chosen = statusesIn(filter.status);
  const toggle = (status: Status): void => {
    const next = STATUSES.filter((other) => chosen.includes(other) !== (other === status));
    setFilter(run, { status: next.join(',') });
  };
  const offered = (status: Status): boolean =>
    (status === 'fail' && run.phase !== 'stopped') ||
    run.counts[status] > 0 ||
    chosen.includes(status);
  return STATUSES.filter(offered).map((status) => (
    <button
      key={status}
      type="button"
      className="button chip"
      data-tone={run.counts[status] > 0 ? status : 'pending'}
      title={MEANINGS[status]}
      aria-pressed={chosen.includes(status)}
      onClick={() => toggle(status)}
    >
      {run.phase === 'stopped' && run.counts[status] === 0 ? (
        <StatusLabel tone={status} />
      ) : (
        <StatusCount status={status} counts={run.counts} />
      )}
    </button>
  ));
}
