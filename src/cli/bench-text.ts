import { printable } from '../model/escape.ts';
import { alignColumns } from '../report/align.ts';
import { type Palette } from '../report/text.ts';
import { byGroup, cellsOf, HEADINGS } from '../engine/bench/format.ts';
import type { BenchResult } from '../engine/bench/result.ts';

export function* benchLines(result: BenchResult, palette: Palette): Generator<string> {
  function* table(title: string, rows: string[][]): Generator<string> {
    const [head = '', ...body] = alignColumns(rows);
    yield* [
      '',
      palette.plain(title),
      `  ${palette.faint(head)}`,
      ...body.map((line) => `  ${line}`),
    ];
  }
  const overall = result.implementations.flatMap(({ name, overall: figures, programs = [] }) => [
    [programs.length > 0 ? `${name} (sum)` : name, ...cellsOf(figures, result)],
    ...programs.map((program) => [`  ${program.command}`, ...cellsOf(program.overall, result)]),
  ]);
  yield* table('OVERALL', [['implementation', ...HEADINGS], ...overall]);

  const grouped = [...byGroup(result)].flatMap(([group, timings]) =>
    timings.map(([name, figures]) => [group, name, ...cellsOf(figures, result)]),
  );
  if (grouped.length > 0)
    yield* table('BY GROUP', [['group', 'implementation', ...HEADINGS], ...grouped]);

  if (result.flags.length > 0) yield* ['', palette.warn('READ WITH CARE')];
  for (const { message } of result.flags) yield `  ${printable(message)}`;
}
