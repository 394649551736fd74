import { utf8 } from '../model/bytes.ts';
import { Column, type ColumnInfo } from '../model/column.ts';
import { Comparison, type ComparisonSetup } from '../model/comparison.ts';
import { Corpus } from '../model/corpus.ts';
import type { Run } from '../report/report.ts';
import type { InputFile } from '../model/tools.ts';

export function textFile(text: string, path = 'file.tsv'): InputFile {
  return { path, bytes: utf8(text) };
}

/**
 * A comparison of one field, `f`. Each row maps column names to a value, or to `!` for an error; a
 * column that is left out is absent. Names that start with `rec` are recordings, and `native` is
 * the platform, `spec` is expected, and `NAME@PLACE` ran there, in another run if that is `aside`.
 */
export function comparisonOf(
  rows: Record<string, Record<string, string>>,
  setup: Partial<ComparisonSetup> = {},
): Comparison {
  const vectors = Object.keys(rows).map((id) => ({ id, group: 'g', op: 'op', payload: utf8(id) }));
  const { corpus = Corpus.of(vectors) } = setup;
  const names = new Set(Object.values(rows).flatMap(Object.keys));
  const columns = [...names].map((name) => {
    const kind: ColumnInfo['kind'] = /^rec|^spec$/.test(name) ? 'recorded' : 'live';
    const [implementation, environment] = name.split('@');
    const placed = environment && { implementation, environment, aside: environment === 'aside' };
    const column = new Column(
      {
        name,
        kind,
        version: '1',
        platform: name === 'native',
        ...(name === 'spec' && { role: 'expected' }),
        ...placed,
      },
      corpus.size,
    );
    corpus.ids.forEach((id, row) => {
      const value = rows[id]![name];
      if (value === undefined) column.setAbsent(row);
      else if (value === 'withheld') column.setCell(row, { state: 'withheld', why: 'it crashes' });
      else if (value === '!') column.setError(row, 'crashed', 'crash');
      else column.setValues(row, [value], value);
    });
    return column;
  });
  return new Comparison({ id: 'test', fields: ['f'], columns, ...setup, corpus });
}

export function runOf(...comparisons: Comparison[]): Run {
  return { environment: { lockstep: '0', runtime: 'test' }, comparisons };
}
