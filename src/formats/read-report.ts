import { encodingOf } from '../model/bytes.ts';
import { InputError } from '../model/errors.ts';
import type { InputFile } from '../model/tools.ts';
import { checkReport } from './check-report.ts';
import { parseInParts } from './large-json.ts';
import type { Report, RowReport } from './report.ts';

export const CHUNK_BYTES = 1 << 20;
/** A row lies within the report, its `suites`, a suite and its `rows`. */
const ROW_DEPTH = 4;

export function readReport({ path, bytes }: InputFile): Report {
  const chunks = Array.from({ length: Math.ceil(bytes.length / CHUNK_BYTES) }, (_, index) =>
    bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES),
  );
  return readReportChunks(path, chunks);
}

export function readReportChunks(
  path: string,
  chunks: Iterable<Uint8Array>,
  { withoutNotes = false } = {},
): Report {
  try {
    const onPart = withoutNotes ? dropNotes : undefined;
    return checkReport(parseInParts(textsOf(chunks), ROW_DEPTH, onPart), path);
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
    // A position would be one within a part.
    const cause = error.message.replace(/ at position.*|, (\.{3})?".*/s, '');
    throw new InputError(`not JSON: ${cause}`, { file: path });
  }
}

function* textsOf(chunks: Iterable<Uint8Array>): Generator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    yield decoder.decode(chunk, { stream: true });
  }
}

function dropNotes(part: unknown): void {
  for (const answer of Object.values((part as Partial<RowReport>).answers ?? {})) {
    if (answer instanceof Object && 'note' in answer) answer.note = '';
  }
}
