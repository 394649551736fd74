// CSV and TSV, as spreadsheets save them.
import { InputError } from '../../model/errors.ts';
import type { Json, JsonObject } from '../../model/json.ts';
import { plural, quote } from '../../model/words.ts';
import { setMember } from './members.ts';

interface Row {
  line: number;
  cells: string[];
  /** The cells that were in quotes. */
  quoted: string[];
  fault?: string;
}

interface Dialect {
  separator: string;
  quotes: boolean;
  /** A space follows each separator, as in `a, b`. */
  spaced?: boolean;
}

const SEPARATORS = [',', ';', '\t', '|'];
/** The header is among the first rows. */
const HEAD_ROWS = 30;

export function parseDelimited(
  text: string,
  file: string,
  usual: string,
  names: readonly string[],
): Json {
  const { separator, line: headerLine, spaced } = findHeader(text, usual, names);
  const quotes = separator !== '\t' || hasQuoting(text, headerLine);
  const records: JsonObject[] = [];
  let header: string[] | undefined;
  let width = 0;
  let columns: [name: string, at: number][] = [];
  for (const { line, cells, quoted, fault } of rowsOf(text, { separator, quotes, spaced })) {
    const refuse = (cause: string): never => {
      throw new InputError(cause, { file, line });
    };
    if (fault) refuse(fault);
    if (line < headerLine || (quoted.length === 0 && cells.every(isBlank))) continue;
    if (cells.length < width && cells.join('').trim() === '') continue;
    if (!header) {
      header = cells.map((name) => name.trim());
      width = header.findLastIndex(Boolean) + 1;
      const seen = new Set<string>();
      const repeated = header.find((name) => name && seen.size === seen.add(name).size);
      if (repeated) refuse(`the column ${quote(repeated)} is repeated`);
      columns = columnsOf(header, names);
      continue;
    }
    if (cells.length < width || !cells.slice(header.length).every(isBlank))
      refuse(`this row has ${plural(cells.length, 'cell')}, and the header has ${width}`);
    const record: JsonObject = {};
    for (const [name, at] of columns) setMember(record, name, cells[at]!);
    records.push(record);
  }
  return records;
}

/** A column also answers to a wanted name that differs from its own only in case. */
function columnsOf(header: string[], names: readonly string[]): [string, number][] {
  const columns = header.map((name, at): [string, number] => [name, at]).filter(([name]) => name);
  const aliases = names.flatMap((wanted): [string, number][] => {
    const [only, rival] = columns.filter(([name]) => name.toLowerCase() === wanted.toLowerCase());
    return only && !rival && only[0] !== wanted ? [[wanted, only[1]]] : [];
  });
  return [...columns, ...aliases];
}

function isBlank(cell: string): boolean {
  return cell === '';
}

/** The first row with most of the `names`, or else the first that is as full as any. */
function findHeader(
  text: string,
  usual: string,
  names: readonly string[],
): { separator: string; line: number; spaced: boolean } {
  const wanted = new Set(names.map((name) => name.toLowerCase()));
  let best = { separator: usual, line: 1, score: 0, spaced: false };
  for (const separator of new Set([usual, ...SEPARATORS])) {
    const head: Row[] = [];
    for (const row of rowsOf(text, { separator, quotes: true })) {
      if (row.cells.join('').trim() && head.push(row) === HEAD_ROWS) break;
    }
    head.forEach(({ line, cells }, at) => {
      const named = new Set(
        cells.map((it) => it.trim().toLowerCase()).filter((it) => wanted.has(it)),
      );
      const fitsRest = head.slice(at).every((row) => row.cells.length === cells.length);
      const isTable = fitsRest && cells.filter(Boolean).length > 1 && (at === 0 || head[at + 1]);
      const score = named.size * 2 + (isTable ? 1 : 0);
      // A name alone on a later row could be a cell.
      const isRival = best.score < 2 || named.size > best.score / 2 || line <= best.line;
      const spaced = cells.length > 1 && cells.slice(1).every((it) => it.startsWith(' '));
      if (score > best.score && isRival) best = { separator, line, score, spaced };
    });
  }
  return best;
}

/** Spreadsheets quote the cells of TSV that need it. To other programs a quote is just a character. */
function hasQuoting(text: string, headerLine: number): boolean {
  if (!text.includes('"')) return false;
  let isNeeded = false;
  for (const { line, quoted, fault } of rowsOf(text, { separator: '\t', quotes: true })) {
    if (fault) return isNeeded;
    isNeeded ||= quoted.some((cell) => line === headerLine || /[\t\r\n",]/.test(cell));
  }
  return isNeeded;
}

/** Ends with the first row that has a fault. */
function* rowsOf(text: string, { separator, quotes, spaced }: Dialect): Generator<Row> {
  const plain = new RegExp(`[^${separator}\\r\\n]*`, 'y');
  let [at, line] = [0, 1];
  while (at < text.length) {
    const row: Row = { line, cells: [], quoted: [] };
    do {
      if (spaced && row.cells.length > 0 && text[at] === ' ') at++;
      if (quotes && text[at] === '"') {
        let end = text.indexOf('"', at + 1);
        while (end >= 0 && text[end + 1] === '"') end = text.indexOf('"', end + 2);
        if (end < 0) return yield { ...row, fault: 'a quote is never closed' };
        const cell = text.slice(at + 1, end).replaceAll('""', '"');
        row.cells.push(cell);
        row.quoted.push(cell);
        line += cell.match(/\r\n?|\n/g)?.length ?? 0;
        at = end + 1;
        if (at < text.length && !`${separator}\r\n`.includes(text[at]!))
          return yield { ...row, fault: 'text follows a closing quote: write "" for a quote' };
      } else {
        plain.lastIndex = at;
        row.cells.push(plain.exec(text)![0]);
        at = plain.lastIndex;
      }
    } while (text[at++] === separator);
    if (text[at - 1] === '\r' && text[at] === '\n') at++;
    line++;
    yield row;
  }
}
