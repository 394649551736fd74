// A suite's recorded environments, as JSON lines: a head, and then a line for each vector. A line
// starts with a digest of what it speaks of, so it can never be taken for another input's.
import { sha256Hex, decodeTextFile, utf8 } from '../model/bytes.ts';
import { CAUSES, Column, type Cell, type ColumnInfo } from '../model/column.ts';
import type { Comparison } from '../model/comparison.ts';
import { InputError } from '../model/errors.ts';
import { toJson } from '../model/escape.ts';
import type { InputFile } from '../model/tools.ts';
import * as z from 'zod/mini';

const FORMAT = 1;
const MARK_DIGITS = 12;
/** In place of a cell: the values of the recording that the head names as `like`. */
const ALIKE = 0;

const optionalText = z.optional(z.string());
const headSchema = z.object({
  format: z.literal(FORMAT),
  like: optionalText,
  columns: z.array(
    z.object({
      name: z.string(),
      version: z.string(),
      environment: z.string(),
      date: z.string(),
      platform: z.optional(z.boolean()),
    }),
  ),
});
const cellSchema = z.union([
  z.literal(ALIKE),
  z.object({ state: z.literal('answered'), values: z.array(z.string()), note: z.string() }),
  z.object({ state: z.literal('error'), error: z.string(), cause: z.enum(CAUSES) }),
  z.object({ state: z.literal('withheld'), why: z.string() }),
  z.object({ state: z.literal('absent') }),
]);
/** The mark alone where every column is alike. Otherwise the id follows, for whoever reads it. */
const lineSchema = z.union([z.string(), z.tuple([z.string(), z.string()], cellSchema)]);

function markOf({ corpus, fields }: Comparison, row: number, like: Column | undefined): string {
  const subject = [corpus.line(row), fields.join(), like?.packedValues(row) ?? ''];
  return sha256Hex(utf8(subject.join('\n'))).slice(0, MARK_DIGITS);
}

export function* environmentLines(run: Comparison, columns: Column[]): Generator<string> {
  const recordings = run.columns.filter(({ info }) => info.kind === 'recorded');
  const like = recordings.find(({ info }) => info.role === 'expected') ?? recordings[0];
  const infos = columns.map(({ info }) => {
    const { name, implementation = name, version, environment, date, platform } = info;
    return { name: implementation, version, environment, date, platform };
  });
  yield toJson({ format: FORMAT, like: like?.name, columns: infos });
  for (const [row, id] of run.corpus.ids.entries()) {
    const usual = like?.packedValues(row);
    const cells = columns.map((column): Cell | typeof ALIKE => {
      const why = run.withheld.get(row);
      if (why !== undefined) return { state: 'withheld', why };
      return usual !== undefined && column.packedValues(row) === usual ? ALIKE : column.cell(row);
    });
    const mark = markOf(run, row, like);
    yield toJson(cells.every((cell) => cell === ALIKE) ? mark : [mark, id, ...cells]);
  }
}

/** Each column is absent from the `unrecorded` vectors, which are new or have changed. */
export function readEnvironments(
  { path, bytes }: InputFile,
  own: Comparison,
): { columns: Column[]; unrecorded: string[] } {
  const lines = decodeTextFile(bytes).trimEnd().split('\n');
  const parse = <Value>(schema: z.ZodMiniType<Value>, index: number): Value => {
    try {
      return schema.parse(JSON.parse(lines[index]!));
    } catch {
      const cause = 'this line is damaged: write the file again with `lockstep record --browser`';
      throw new InputError(cause, { file: path, line: index + 1 });
    }
  };
  const head = parse(headSchema, 0);
  const byMark = new Map<string, (Cell | typeof ALIKE)[]>();
  for (let index = 1; index < lines.length; index++) {
    const line = parse(lineSchema, index);
    if (typeof line === 'string')
      byMark.set(
        line,
        head.columns.map(() => ALIKE),
      );
    else byMark.set(line[0], line.slice(2) as (Cell | typeof ALIKE)[]);
  }

  const like = head.like === undefined ? undefined : own.column(head.like);
  const columns = head.columns.map(
    (info) => new Column({ ...info, kind: 'recorded' } satisfies ColumnInfo, own.corpus.size),
  );
  const unrecorded: string[] = [];
  own.corpus.ids.forEach((id, row) => {
    const cells = byMark.get(markOf(own, row, like));
    if (!cells) unrecorded.push(id);
    columns.forEach((column, at) => {
      const cell = cells?.[at] === ALIKE ? like?.cell(row) : cells?.[at];
      if (cell) column.setCell(row, cell);
      else column.setAbsent(row);
    });
  });
  return { columns, unrecorded };
}
