import { useCallback, type ReactNode } from 'react';
import { describeBase, groupDissent, type DissentGroup } from '../../report/dissent.ts';
import { formatCount, plural } from '../../model/words.ts';
import { hrefOf } from '../links/route.ts';
import { drain } from '../run/slices.ts';
import type { LoadedRun } from '../run/store.ts';
import { useTask } from '../ui/hooks.ts';
import { Paged } from '../ui/Paged.tsx';
import { StatusLabel } from '../ui/Status.tsx';
import { listed, show } from '../ui/text.ts';
import { milestoneOf } from './use-rows.ts';
import { VectorLinks } from './VectorLinks.tsx';

export function Disagreements({ run }: { run: LoadedRun }): ReactNode {
  const { comparison } = run.loaded;
  const rows = milestoneOf(run);
  const { value: groups } = useTask(
    useCallback(
      (signal: AbortSignal) => drain(groupDissent(comparison, rows), signal),
      [comparison, rows],
    ),
  );
  if (!groups) return <p className="muted">Grouping the rows…</p>;
  if (rows === 0 && run.size > 0) return <p className="muted">No vector has been checked.</p>;
  const scope = rows < run.size ? ` on the first ${plural(rows, 'vector')}` : '';
  if (groups.length === 0) return <p className="muted">No two answers differ{scope}.</p>;
  return (
    <>
      <p className="muted prose">
        The rows on which answers differ{scope}, grouped by the columns that stand apart. Where no
        answer is expected, the majority need not be right.
      </p>
      <Paged items={groups}>
        {(shown) => (
          <ul className="dissent card rows">
            {shown.map((group, index) => (
              <Group key={index} run={run} group={group} />
            ))}
          </ul>
        )}
      </Paged>
    </>
  );
}

function Group({ run, group }: { run: LoadedRun; group: DissentGroup }): ReactNode {
  const { key, known, camps, against, rows, fields } = group;
  const status = known ? 'known' : 'fail';
  const filter = { status, differing: key };
  const [apart = []] = camps;
  const where = [...fields].map(([field, count]) =>
    count < rows.length ? `${field} (${formatCount(count)})` : field,
  );
  return (
    <li>
      <StatusLabel tone={status} />
      <div>
        <strong>{camps.length > 1 ? show(key) : listed(apart)}</strong>
        {camps.length > 1
          ? ', with nothing to settle it,'
          : ` ${apart.length > 1 ? 'differ' : 'differs'} from ${describeBase(against)}`}{' '}
        on {listed(where)}
        <VectorLinks suite={run.id} comparison={run.loaded.comparison} {...{ rows, filter }}>
          <a href={hrefOf({ suite: run.id, params: filter })}>{plural(rows.length, 'vector')}</a>
        </VectorLinks>
      </div>
    </li>
  );
}
