import { useMemo, useRef, type ReactNode } from 'react';
import type { Comparison } from '../../model/comparison.ts';
import type { SuiteRun } from '../run/store.ts';
import { useWidth } from '../ui/hooks.ts';
import { WORST_FIRST, type Tone } from '../ui/Status.tsx';

const TICK_PX = 4;
/** Out of 10. The worse a status, the taller its tick, for those who cannot tell the colours. */
const HEIGHTS: Record<Tone, number> = {
  fail: 10,
  error: 10,
  unchecked: 10,
  known: 7,
  open: 2,
  pass: 4,
  pending: 1,
};

/** The whole corpus in one line. Each tick shows the worst of the rows that it stands for. */
export function Strip({ run }: { run: SuiteRun }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const ticks = Math.min(run.size, Math.floor(useWidth(box) / TICK_PX));
  const { size, decided } = run;
  const comparison = run.loaded?.comparison;
  const paths = useMemo(() => {
    const drawn = new Map<Tone, string>();
    const width = ticks < 60 ? 1 - ticks / 600 : 0.75;
    for (let tick = 0; tick < ticks; tick++) {
      const [from, to] = [tick, tick + 1].map((edge) => Math.floor((edge * size) / ticks));
      const row = comparison && worstRow(comparison, from!, Math.min(to!, decided));
      const tone = (row !== undefined && comparison?.status(row)) || 'pending';
      drawn.set(tone, `${drawn.get(tone) ?? ''}M${tick} 10v-${HEIGHTS[tone]}h${width}V10z`);
    }
    return [...drawn];
  }, [comparison, size, decided, ticks]);

  return (
    <div className="strip" ref={box}>
      <svg viewBox={`0 0 ${ticks} 10`} preserveAspectRatio="none" aria-hidden="true">
        {paths.map(([tone, path]) => (
          <path key={tone} data-tone={tone} d={path} />
        ))}
      </svg>
    </div>
  );
}

/** The first of the worst rows from `from` up to `to`. */
export function worstRow(comparison: Comparison, from: number, to: number): number | undefined {
  let [worst, rank] = [from < to ? from : undefined, WORST_FIRST.length];
  for (let row = from; row < to; row++) {
    const status = comparison.status(row);
    if (status === undefined || status === 'pass' || WORST_FIRST.indexOf(status) >= rank) continue;
    [worst, rank] = [row, WORST_FIRST.indexOf(status)];
  }
  return worst;
}
