import { useVirtualizer } from '@tanstack/react-virtual';
import {
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { previousRoute } from '../links/navigation.ts';
import { hrefOf } from '../links/route.ts';
import type { Column } from '../../model/column.ts';
import type { Comparison } from '../../model/comparison.ts';
import { inputType } from '../../model/types.ts';
import type { LoadedRun } from '../run/store.ts';
import { takeOverPlace } from '../shell/place.ts';
import { Scroller } from '../ui/Scroller.tsx';
import { show } from '../ui/text.ts';
import { filterIn, type Filter } from './filter.ts';
import { GridRow } from './GridRow.tsx';
import { makerOf, provenanceOf } from './provenance.ts';
import { Strip, worstRow } from './Strip.tsx';

// As in suite.css. 200,000 rows stay far below the 17 million pixels that Firefox can lay out.
const ROW_PX = 30;
const HEAD_PX = 46;
const CROWDED_HEAD_PX = 120;
/** With more columns than this, names stand upright and a cell shows only its outcome. */
const MOST_WRITTEN_OUT = 12;

interface Props {
  run: LoadedRun;
  rows: Uint32Array;
  filter: Filter;
  /** Shown in place of no rows. */
  children: ReactNode;
}

export function Grid({ run, rows, filter, children }: Props): ReactNode {
  const { comparison } = run.loaded;
  const idLength = useMemo(() => usualLength(comparison.corpus.ids), [comparison]);
  const groupLength = useMemo(() => usualLength(run.loaded.groups.names), [run.loaded]);
  const columns = useMemo(
    () => columnsShown(comparison, filter.column),
    [comparison, filter.column],
  );
  const isCrowded = columns.length > MOST_WRITTEN_OUT;
  const headPx = isCrowded ? CROWDED_HEAD_PX : HEAD_PX;
  const scroller = useRef<HTMLElement>(null);
  const place = hrefOf({ suite: run.id, params: filter });
  // oxlint-disable-next-line react/incompatible-library -- The page is built without React Compiler.
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PX,
    paddingStart: headPx,
    scrollPaddingStart: headPx,
    overscan: 3,
    useFlushSync: false,
  });
  useLayoutEffect(() => {
    scroller.current!.scrollTop = 0;
  }, [place]);
  useEffect(() => {
    const index = rows.indexOf(rowLeft(run, filter) ?? -1);
    if (index < 0) return;
    takeOverPlace();
    const { scrollTop, clientHeight } = scroller.current!;
    const below = index * ROW_PX - scrollTop;
    const isInView = below >= 0 && headPx + below + ROW_PX <= clientHeight;
    if (isInView) focusOnceDrawn(index);
    else focusRow(index, 'center');
    // oxlint-disable-next-line react/exhaustive-deps -- Only on arrival.
  }, []);

  function focusRow(index: number, align: 'auto' | 'center'): void {
    list.scrollToIndex(index, { align });
    focusOnceDrawn(index);
  }

  function focusOnceDrawn(index: number): void {
    // A far row exists only once the list has drawn its new place.
    const attempt = (framesLeft: number): void => {
      const link = scroller.current?.querySelector<HTMLElement>(`[data-index="${index}"] a`);
      if (!link && framesLeft > 0) requestAnimationFrame(() => attempt(framesLeft - 1));
      link?.focus({ preventScroll: true });
      // On a phone, the grid reaches below the screen.
      const excess = (link?.getBoundingClientRect().bottom ?? 0) + ROW_PX / 2 - innerHeight;
      if (excess > 0) scrollBy(0, excess);
    };
    attempt(30);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const focused = (event.target as Element).closest<HTMLElement>('[data-index]');
    const index = focused ? Number(focused.dataset.index) : (list.range?.startIndex ?? 0) - 1;
    const page = Math.floor((event.currentTarget.clientHeight - headPx) / ROW_PX);
    const target = {
      ArrowDown: index + 1,
      PageDown: index + page,
      End: rows.length,
      ArrowUp: index - 1,
      PageUp: index - page,
      Home: 0,
    }[event.key];
    if (target === undefined || rows.length === 0) return;
    event.preventDefault();
    focusRow(Math.max(0, Math.min(rows.length - 1, target)), 'auto');
  }

  /** A click goes to the worst row near it; the keyboard goes to the worst of all. */
  function onStripClick({ currentTarget, clientX, detail }: MouseEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const rowAt = (x: number): number =>
      Math.max(0, Math.min(run.size - 1, Math.floor(((x - left) / width) * run.size)));
    const [from, to] = detail ? [rowAt(clientX - 4), rowAt(clientX + 4) + 1] : [0, run.size];
    const row = worstRow(comparison, from, to) ?? from;
    const index = rows.findIndex((candidate) => candidate >= row);
    if (rows.length > 0) focusRow(index < 0 ? rows.length - 1 : index, 'center');
  }

  const items = list.getVirtualItems();
  const [first = 0, last = 0] = [list.range?.startIndex, list.range?.endIndex].map(
    (index = 0) => rows[index],
  );
  const share = (count: number): string => `${(100 * count) / run.size}%`;
  return (
    <>
      <button type="button" className="overview" onClick={onStripClick}>
        <span className="visually-hidden">Go to the first of the worst rows</span>
        <Strip run={run} />
        <span className="window" style={{ left: share(first), width: share(last + 1 - first) }} />
      </button>
      <Scroller ref={scroller} label="Results" className="grid card" onKeyDown={onKeyDown}>
        <table
          data-crowded={isCrowded || undefined}
          aria-rowcount={rows.length + 1}
          style={
            {
              height: list.getTotalSize(),
              '--id-length': idLength,
              '--group-length': groupLength,
            } as CSSProperties
          }
        >
          <thead>
            <tr aria-rowindex={1}>
              <th className="state">
                <span className="wide-only">Status</span>
              </th>
              <th className="id">Vector</th>
              <th className="group">Group</th>
              {inputType(comparison) !== 'bytes' && <th className="brief-input">Input</th>}
              {columns.map(({ info }) => (
                <th
                  key={info.name}
                  className="name"
                  title={`${show(info.name)}. ${provenanceOf(info)} ${show(info.about ?? '')}`}
                >
                  <strong>{show(info.name, 60)}</strong>
                  <small>
                    {info.kind}
                    <span className="wide-only"> · {makerOf(info)}</span>
                  </small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {items.map(({ index, start }) => (
              <GridRow
                key={rows[index]}
                loaded={run.loaded}
                href={hrefOf({
                  suite: run.id,
                  vector: comparison.corpus.id(rows[index]!),
                  params: filter,
                })}
                columns={columns}
                isCrowded={isCrowded}
                row={rows[index]!}
                index={index}
                top={start}
                isStopped={run.phase === 'stopped'}
                status={comparison.status(rows[index]!)}
              />
            ))}
          </tbody>
        </table>
        {rows.length === 0 && <div className="nothing stack muted">{children}</div>}
      </Scroller>
    </>
  );
}

/** The vector that the visitor comes from, if this is its list or its group. */
function rowLeft({ id, loaded }: LoadedRun, filter: Filter): number | undefined {
  const { suite, vector, params = {} } = previousRoute();
  const { corpus } = loaded.comparison;
  const row = suite === id && vector !== undefined ? corpus.rowOf(vector) : undefined;
  if (row === undefined) return undefined;
  const lists = [filterIn(params), { group: corpus.group(row) }];
  return lists.some((list) => JSON.stringify(list) === JSON.stringify(filter)) ? row : undefined;
}

/** Among many columns, a filter on one leaves that and what it is held to. */
function columnsShown({ columns }: Comparison, chosen?: string): readonly Column[] {
  if (!chosen || columns.length <= MOST_WRITTEN_OUT) return columns;
  return columns.filter(({ info }) => info.name === chosen || info.role === 'expected');
}

/** A length that nine names in ten keep to. The room that they leave goes to the answers. */
function usualLength(ids: readonly string[]): number {
  const lengths = Uint32Array.from(ids.slice(0, 5000), (id) => id.length).toSorted();
  return lengths[Math.floor(lengths.length * 0.9)] ?? 0;
}
