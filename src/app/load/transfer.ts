// A run's setup on its way from the loader's thread, in slices that each take the page a moment.
import { Column, type Cell, type ColumnInfo } from '../../core/compare/column.ts';
import type { ComparisonSetup } from '../../core/compare/comparison.ts';
import { Corpus, type CorpusEntry } from '../../core/corpus.ts';

const SLICE_ROWS = 1500;
const SLICE_BYTES = 2 * 1024 * 1024;

export interface Head {
  setup: Omit<ComparisonSetup, 'corpus' | 'columns'>;
  columns: ColumnInfo[];
  size: number;
  opaque: boolean;
}

export type Slice = {
  id: string;
  entry: CorpusEntry;
  cells: Cell[];
  artifacts: (Record<string, Uint8Array> | undefined)[];
}[];

export function headOf({ corpus, columns, ...setup }: ComparisonSetup): Head {
  const { size, opaque } = corpus;
  return { setup, columns: columns.map(({ info }) => info), size, opaque };
}

export function* slicesOf({ corpus, columns }: ComparisonSetup): Generator<Slice> {
  let slice: Slice = [];
  let bytes = 0;
  for (const [row, id] of corpus.ids.entries()) {
    const entry = corpus.entry(row);
    const cells = columns.map((column) => column.cell(row));
    slice.push({ id, entry, cells, artifacts: columns.map((column) => column.artifacts(row)) });
    bytes += typeof entry === 'string' ? entry.length : entry.payload.length;
    if (slice.length < SLICE_ROWS && bytes < SLICE_BYTES) continue;
    yield slice;
    [slice, bytes] = [[], 0];
  }
  yield slice;
}

export function emptySetup({ setup, columns, size, opaque }: Head): ComparisonSetup {
  const corpus = new Corpus({ opaque });
  return { ...setup, corpus, columns: columns.map((info) => new Column(info, size)) };
}

export function addSlice({ corpus, columns }: ComparisonSetup, slice: Slice): void {
  for (const { id, entry, cells, artifacts } of slice) {
    const row = corpus.size;
    corpus.add(id, entry);
    columns.forEach((column, index) => column.setCell(row, cells[index]!, artifacts[index]));
  }
}
