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
/** In place of a cell: the values of the suite's recording. 1 and up repeat that cell of the line. */
const ALIKE = 0;

const headSchema = z.object({
  format: z.literal(FORMAT),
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
  z.int(),
  z.object({ state: z.literal('answered'), values: z.array(z.string()), note: z.string() }),
  z.object({ state: z.literal('error'), error: z.string(), cause: z.enum(CAUSES) }),
  z.object({ state: z.literal('withheld'), why: z.string() }),
  z.object({ state: z.literal('absent') }),
]);
/** The mark alone where every column is alike. Otherwise the id follows, for whoever reads it. */
const lineSchema = z.union([z.string(), z.tuple([z.string(), z.string()], cellSchema)]);

/** The values of the first recording that has the row, an expected one if there is one. */
function usualValues({ columns }: Comparison, row: number): string | undefined {
  const answering = columns.filter(
    (it) => it.info.kind === 'recorded' && it.state(row) === 'answered',
  );
  return (answering.find(({ info }) => info.role === 'expected') ?? answering[0])?.packedValues(
    row,
  );
}

function markOf({ corpus, fields }: Comparison, row: number, usual = ''): string {
  const subject = [corpus.line(row), fields.join(), usual];
  return sha256Hex(utf8(subject.join('\n'))).slice(0, MARK_DIGITS);
}

export function* environmentLines(run: Comparison, columns: Column[]): Generator<string> {
  const infos = columns.map(({ info }) => {
    const { name, implementation = name, version, environment, date, platform } = info;
    return { name: implementation, version, environment, date, platform };
  });
  yield toJson({ format: FORMAT, columns: infos });
  for (const [row, id] of run.corpus.ids.entries()) {
    const usual = usualValues(run, row);
    const cells = columns.map((column): Cell | typeof ALIKE => {
      const why = run.withheld.get(row);
      if (why !== undefined) return { state: 'withheld', why };
      return usual !== undefined && column.packedValues(row) === usual ? ALIKE : column.cell(row);
    });
    const texts = cells.map((cell) => toJson(cell));
    const short = cells.map((cell, at) => {
      const first = texts.indexOf(texts[at]!);
      return cell !== ALIKE && first < at ? first + 1 : cell;
    });
    const mark = markOf(run, row, usual);
    yield toJson(cells.every((cell) => cell === ALIKE) ? mark : [mark, id, ...short]);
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
  const byMark = new Map<string, (Cell | number)[]>();
  for (let index = 1; index < lines.length; index++) {
    const line = parse(lineSchema, index);
    if (typeof line === 'string')
      byMark.set(
        line,
        head.columns.map(() => ALIKE),
      );
    else byMark.set(line[0], line.slice(2) as (Cell | number)[]);
  }

  const columns = head.columns.map(
    (info) => new Column({ ...info, kind: 'recorded' } satisfies ColumnInfo, own.corpus.size),
  );
  const unrecorded: string[] = [];
  own.corpus.ids.forEach((id, row) => {
    const usual = usualValues(own, row);
    const cells = byMark.get(markOf(own, row, usual));
    if (!cells) unrecorded.push(id);
    columns.forEach((column, at) => {
      const given = cells?.[at];
      const cell = typeof given === 'number' && given !== ALIKE ? cells![given - 1] : given;
      if (typeof cell === 'object') column.setCell(row, cell);
      else if (cell === ALIKE && usual !== undefined) column.setValues(row, [usual], '');
      else column.setAbsent(row);
    });
  });
  return { columns, unrecorded };
}
