// A run's setup on its way from the loader's thread, in slices that each take the page a moment.
import { Column, type ColumnInfo, type PackedRows } from '../../model/column.ts';
import type { ComparisonSetup } from '../../model/comparison.ts';
import { Corpus, type CorpusEntry } from '../../model/corpus.ts';

const SLICE_ROWS = 1500;
const SLICE_CELLS = 9000;
const SLICE_BYTES = 2 * 1024 * 1024;

export interface Head {
  setup: Omit<ComparisonSetup, 'corpus' | 'columns'>;
  columns: ColumnInfo[];
  size: number;
  opaque: boolean;
}

/** In flat lists, because cloning an object for each cell costs more than reading the files did. */
export interface Slice {
  ids: string[];
  entries: CorpusEntry[];
  columns: PackedRows[];
}

export function headOf({ corpus, columns, ...setup }: ComparisonSetup): Head {
  const { size, opaque } = corpus;
  return { setup, columns: columns.map(({ info }) => info), size, opaque };
}

export function* slicesOf({ corpus, columns }: ComparisonSetup): Generator<Slice> {
  const mostRows = Math.min(SLICE_ROWS, SLICE_CELLS / columns.length);
  for (let start = 0, end = 0; start < corpus.size; start = end) {
    const entries: CorpusEntry[] = [];
    for (
      let bytes = 0;
      end < corpus.size && entries.length < mostRows && bytes < SLICE_BYTES;
      end++
    ) {
      const entry = corpus.entry(end);
      entries.push(entry);
      bytes += typeof entry === 'string' ? entry.length : entry.payload.length;
    }
    const packed = columns.map((column) => column.packRows(start, end));
    yield { ids: corpus.ids.slice(start, end), entries, columns: packed };
  }
}

export function emptySetup({ setup, columns, size, opaque }: Head): ComparisonSetup {
  const corpus = new Corpus({ opaque });
  return { ...setup, corpus, columns: columns.map((info) => new Column(info, size)) };
}

export function addSlice({ corpus, columns }: ComparisonSetup, slice: Slice): void {
  columns.forEach((column, index) => column.setRows(corpus.size, slice.columns[index]!));
  slice.ids.forEach((id, at) => corpus.add(id, slice.entries[at]!));
}
