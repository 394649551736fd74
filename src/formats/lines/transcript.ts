import type { Corpus } from '../../model/corpus.ts';
import { InputError, messageOf } from '../../model/errors.ts';
import type { InputFile } from '../../model/tools.ts';
import { quote } from '../../model/words.ts';
import { canonicalHex, explainWrongLine, isBlankOrComment, splitColumns } from './columns.ts';
import { inputHash, parseMark } from './input-mark.ts';
import { scanLines } from './scan.ts';
import { parseCanonicalBytes } from '../../model/vector-line.ts';

export type Heard =
  | { kind: 'answer' | 'repeated'; row: number }
  | { kind: 'unknown'; id: string }
  | { kind: 'malformed'; cause: string }
  | { kind: 'other' };

const OTHER: Heard = { kind: 'other' };

/**
 * The R lines of one recording or program, by row. They are not yet split into fields, because in
 * a run without a suite the names of the fields may come from somebody else's `#F` line.
 */
export class Transcript {
  readonly corpus: Corpus;
  /** The file or command that it came from. */
  readonly origin: string;
  /** What follows the id on each row's R line. */
  readonly tails: (string | undefined)[];
  readonly lineNumbers: Uint32Array;
  readonly lossyRows = new Set<number>();
  /** The rows whose `#H` line is of another op or payload than the corpus has. */
  readonly staleRows = new Set<number>();
  readonly artifacts = new Map<number, Map<string, Uint8Array>>();
  /** The ids that were answered although the whole corpus lacks them. */
  readonly unknownIds = new Set<string>();
  fields: string[] | undefined;
  version: string | undefined;
  source: string | undefined;
  private nextRow = 0;

  constructor(corpus: Corpus, origin: string) {
    this.corpus = corpus;
    this.origin = origin;
    this.tails = corpus.ids.map(() => undefined);
    this.lineNumbers = new Uint32Array(corpus.size);
  }

  hear(line: string, number: number, lossy: boolean): Heard {
    if (!line.startsWith('R\t')) return this.hearOther(line);
    const idEnd = line.indexOf('\t', 2);
    const id = idEnd < 0 ? line.slice(2) : line.slice(2, idEnd);
    if (id === '') return { kind: 'malformed', cause: 'an R line without an id' };
    const row = this.rowOf(id);
    if (row === undefined) {
      return this.corpus.whole.rowOf(id) === undefined ? { kind: 'unknown', id } : OTHER;
    }
    if (this.tails[row] !== undefined) return { kind: 'repeated', row };
    this.tails[row] = idEnd < 0 ? '' : line.slice(idEnd + 1);
    this.lineNumbers[row] = number;
    if (lossy) this.lossyRows.add(row);
    this.nextRow = row + 1;
    return { kind: 'answer', row };
  }

  /** Answers nearly always come in corpus order, which spares the look-up. */
  private rowOf(id: string): number | undefined {
    return this.corpus.ids[this.nextRow] === id ? this.nextRow : this.corpus.rowOf(id);
  }

  private hearOther(line: string): Heard {
    const mark = parseMark(line);
    const row = mark && this.rowOf(mark.id);
    if (row !== undefined && mark?.hash !== inputHash(this.corpus, row)) this.staleRows.add(row);
    if (!isBlankOrComment(line)) return { kind: 'malformed', cause: explainWrongLine(line, 'R') };
    if (!/^#[FIA]\t/.test(line)) return OTHER;
    const [tag, ...columns] = splitColumns(line);
    if (tag === '#A') return this.hearArtifact(columns);
    if (tag === '#F') return this.hearFields(columns);
    this.version = columns[1];
    this.source = columns.slice(2).join(' ') || undefined;
    return OTHER;
  }

  private hearFields(names: string[]): Heard {
    if (names.length === 0 || names.includes('') || new Set(names).size < names.length) {
      return { kind: 'malformed', cause: 'the names on a #F line must be distinct and not empty' };
    }
    if (this.fields && this.fields.join('\t') !== names.join('\t')) {
      return { kind: 'malformed', cause: 'a second #F line names other fields' };
    }
    this.fields = names;
    return OTHER;
  }

  private hearArtifact(columns: string[]): Heard {
    const [id = '', field = '', hex = ''] = columns;
    if (columns.length !== 3) {
      return { kind: 'malformed', cause: 'an #A line has an id, a field and hex (or - for none)' };
    }
    const row = this.corpus.rowOf(id);
    if (row === undefined) return OTHER;
    try {
      const artifacts = this.artifacts.get(row) ?? new Map<string, Uint8Array>();
      this.artifacts.set(row, artifacts.set(field, parseCanonicalBytes(canonicalHex(hex))));
      return OTHER;
    } catch (error) {
      return { kind: 'malformed', cause: `the #A line of ${quote(id)}: ${messageOf(error)}` };
    }
  }
}

export function readTranscript(file: InputFile, corpus: Corpus): Transcript {
  const transcript = new Transcript(corpus, file.path);
  const refuse = (cause: string, line: number): never => {
    throw new InputError(cause, { file: file.path, line });
  };
  scanLines(file.bytes, (line, number, lossy) => {
    const heard = transcript.hear(line, number, lossy);
    if (heard.kind === 'malformed') refuse(heard.cause, number);
    else if (heard.kind === 'repeated') {
      const first = `first on line ${transcript.lineNumbers[heard.row]}`;
      refuse(`the id ${quote(corpus.id(heard.row))} is repeated (${first})`, number);
    } else if (heard.kind === 'unknown') {
      if (transcript.unknownIds.has(heard.id))
        refuse(`the id ${quote(heard.id)} is repeated`, number);
      transcript.unknownIds.add(heard.id);
    }
  });
  return transcript;
}
