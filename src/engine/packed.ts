// A plan as plain JSON, which is what a page holds. In a report's page, every column is full.
import { damagedVector, sourceOfDamage } from '../formats/lines/damage.ts';
import { equalBytes, fromBase64, toBase64 } from '../model/bytes.ts';
import { Column, type ColumnInfo, type PackedRows } from '../model/column.ts';
import type { ComparisonSetup } from '../model/comparison.ts';
import { Corpus } from '../model/corpus.ts';
import type { Sighting } from '../model/sightings.ts';
import type { Requirement } from '../model/tools.ts';
import type { Step } from '../model/trend.ts';
import type { ColumnSpec, RunSpec } from './spec.ts';

export interface PackedPlan {
  setup: Omit<ComparisonSetup, 'corpus' | 'columns' | 'withheld'>;
  opaque: boolean;
  /** V lines, and D lines for derived damage, which would take five times the room. */
  lines: string[];
  columns: PackedColumn[];
  withheld: [row: number, why: string][];
  suite?: PackedSuite;
}

interface PackedColumn {
  info: ColumnInfo;
  /** A number stands for the values of that earlier column, with no note. */
  cells: (PackedRows['cells'][0] | number)[];
  /** Bytes are in base64, or the number of an earlier such text, or null for the row's payload. */
  artifacts: [row: number, field: string, bytes: string | number | null][];
}

/** What a page needs of a suite, beside its rows. */
export interface PackedSuite {
  description?: string;
  /** The bundle of its modules and tools. */
  code: string;
  hasTools: boolean;
  /** The implementations that run in the page. A function has its `code`, and WASI is in base64. */
  live: (ColumnSpec & { code?: string; wasm?: string })[];
  requirements: Requirement[];
  sightings: Sighting[];
  /** Its scores in earlier runs, the oldest first. */
  history?: Step[];
}

export function packPlan(whole: ComparisonSetup, suite?: PackedSuite): PackedPlan {
  const { corpus, columns, withheld = new Map<number, string>(), ...setup } = whole;
  const lines = corpus.ids.map((id, row) => {
    const source = sourceOfDamage(corpus, row);
    return source === undefined ? corpus.line(row) : `D\t${id}\t${source}`;
  });
  const numbers = new Map<string, number>();
  const encode = (row: number, bytes: Uint8Array): string | number | null => {
    if (!corpus.opaque && equalBytes(bytes, corpus.vector(row).payload)) return null;
    const text = toBase64(bytes);
    const number = numbers.get(text);
    if (number === undefined) numbers.set(text, numbers.size);
    return number ?? text;
  };
  const packed = columns.map((column, at): PackedColumn => {
    const { cells, artifacts } = column.packRows(0, column.size);
    const encoded = artifacts.flatMap(([row, byField]) =>
      Object.entries(byField).map(([field, bytes]): PackedColumn['artifacts'][0] => [
        row,
        field,
        encode(row, bytes),
      ]),
    );
    // Environments nearly always repeat an answer, and too far apart for gzip to see it.
    const earlier = column.info.implementation === undefined ? [] : columns.slice(0, at);
    const shared = cells.map((cell, row) => {
      const values = earlier.length > 0 ? column.packedValues(row) : undefined;
      if (values === undefined || cell !== `${values}\t`) return cell;
      const same = earlier.findIndex((it) => it.packedValues(row) === values);
      return same < 0 ? cell : same;
    });
    return { info: column.info, cells: shared, artifacts: encoded };
  });
  return { setup, opaque: corpus.opaque, lines, columns: packed, withheld: [...withheld], suite };
}

export function unpackPlan({
  setup,
  opaque,
  lines,
  columns,
  withheld,
}: PackedPlan): ComparisonSetup {
  const corpus = new Corpus({ opaque });
  for (const line of lines) {
    const [tag, id = '', source = ''] = line.split('\t', 3);
    corpus.add(id, tag === 'D' ? damagedVector(corpus, id, source)! : line);
  }
  const decoded: Uint8Array[] = [];
  const decode = (row: number, bytes: string | number | null): Uint8Array => {
    if (bytes === null) return corpus.vector(row).payload;
    return decoded[typeof bytes === 'number' ? bytes : decoded.push(fromBase64(bytes)) - 1]!;
  };
  const unpacked: Column[] = [];
  for (const { info, cells: shared, artifacts } of columns) {
    const cells = shared.map((cell, row) =>
      typeof cell === 'number' ? `${unpacked[cell]!.packedValues(row)}\t` : cell,
    );
    const column = new Column(info, corpus.size);
    const valueEnds = Uint32Array.from(cells, (cell) => endOfValues(cell, setup.fields.length));
    column.setRows(0, { cells, valueEnds, artifacts: [] });
    for (const [row, field, bytes] of artifacts)
      column.setArtifacts(row, { ...column.artifacts(row), [field]: decode(row, bytes) });
    unpacked.push(column);
  }
  return { ...setup, corpus, columns: unpacked, withheld: new Map(withheld) };
}

function endOfValues(cell: PackedRows['cells'][0], fields: number): number {
  if (typeof cell !== 'string') return 0;
  let end = -1;
  for (let field = 0; field < fields; field++) end = cell.indexOf('\t', end + 1);
  return end < 0 ? cell.length : end;
}

/** A page's suite, for a drop to amend. */
export function specOfPacked(packed: PackedPlan): RunSpec {
  const { corpus, columns, pins = [], ...setup } = unpackPlan(packed);
  const { live = [], requirements = [], sightings = [], hasTools } = packed.suite ?? {};
  const vectors: RunSpec['vectors'] = [{ kind: 'packed', corpus }];
  return {
    ...setup,
    hasTools,
    vectors,
    suiteVectors: vectors,
    columns: columns.map(
      (column) =>
        live.find(({ name }) => name === column.name) ?? { name: column.name, packed: column },
    ),
    exceptions: () => [...pins],
    requirements: () => requirements,
    sightings: () => sightings,
  };
}
