import { expect, test } from 'vitest';
import type { Host } from '../engine/execute.ts';
import { packPlan, unpackPlan } from '../engine/packed.ts';
import { Column } from '../model/column.ts';
import { Comparison } from '../model/comparison.ts';
import { Corpus } from '../model/corpus.ts';
import { dropSpareArtifacts } from './spare-artifacts.ts';

const filled = (byte: number, length = 5000) => new Uint8Array(length).fill(byte);

/** Each recording has these bytes behind its rows. `a` and `b` are live. */
function comparisonOf(recordings: Uint8Array[][], payload = filled(9)): Comparison {
  const size = recordings[0]!.length;
  const corpus = Corpus.of(
    recordings[0]!.map((_, row) => ({ id: `v${row}`, group: 'g', op: 'op', payload })),
  );
  const recorded = recordings.map((rows, index) => {
    const column = new Column({ name: `r${index}`, kind: 'recorded', version: '1' }, size);
    rows.forEach((out, row) => answer(column, row, out));
    return column;
  });
  const live = ['a', 'b'].map((name) => new Column({ name, kind: 'live', version: '1' }, size));
  return new Comparison({ id: 's', fields: ['out'], corpus, columns: [...recorded, ...live] });
}

function answer(column: Column, row: number, out: Uint8Array): void {
  column.setValues(row, [`hash${out[0]}`], '');
  column.setArtifacts(row, { out });
}

test('a page keeps the bytes that are small, or that fewer than two live columns make', async () => {
  const comparison = comparisonOf([[filled(1, 10), filled(1), filled(1), filled(2)]]);
  const host = {
    evaluator: ({ name }) => ({
      close: () => undefined,
      evaluate: async (corpus, column) => {
        for (const [row, id] of corpus.ids.entries())
          answer(column, row, filled(name === 'b' && id === 'v2' ? 3 : 1));
        return {};
      },
    }),
  } as Host;
  await dropSpareArtifacts(comparison, [{ name: 'a' }, { name: 'b' }], host);
  const [recorded, live] = comparison.columns;
  const lengths = [0, 1, 2, 3].map((row) => recorded!.artifact(row, 'out')?.length);
  expect(lengths).toEqual([10, undefined, 5000, 5000]);
  expect(live!.pendingRows()).toHaveLength(4);
});

test('a packed plan holds equal bytes once, and none that are the payload', () => {
  const recordings = [
    [filled(9), filled(1), filled(2), filled(0, 0)],
    [filled(2), filled(9), filled(3), filled(1)],
  ];
  const packed = packPlan(comparisonOf(recordings).setup);
  const texts = packed.columns.flatMap(({ artifacts }) => artifacts.map(([, , bytes]) => bytes));
  expect(texts.filter((text) => typeof text === 'string')).toHaveLength(4);
  const { columns } = unpackPlan(JSON.parse(JSON.stringify(packed)));
  const unpacked = recordings.map((rows, at) =>
    rows.map((_, row) => columns[at]!.artifact(row, 'out')),
  );
  expect(unpacked).toEqual(recordings);
});
