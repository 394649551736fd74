import { equalBytes, fromUtf8 } from '../../../model/bytes.ts';
import type { Panel } from '../../../model/tools.ts';
import type { Answer, Vector } from '../../../model/vector.ts';
import { formatOffset } from '../../../model/words.ts';
import { FRAME, getUint } from '../format/layout.ts';
import { libraries } from '../primitives/libraries.ts';
import { platform } from '../primitives/platform.ts';
import { decodePath } from './label.ts';
import { refusalPanels } from './refusal.ts';
import { headerString } from './seal.ts';
import { manifestRecord, survey, type Survey } from './survey.ts';
import { warnings } from './warnings.ts';

const MAX_ROWS = 1000;
const MAX_TEXT_BYTES = 200_000;
const MAX_INDENT = 12;

export async function describe(
  { op, payload }: Vector,
  answers: Record<string, Answer>,
): Promise<Panel[]> {
  const artifact = (field: string): Uint8Array | undefined =>
    Object.values(answers).find((answer) => answer.artifacts?.[field])?.artifacts?.[field];
  const listing = artifact('tree');
  const objects = listing?.length ? [objectsPanel(listing)] : [];
  const written = op === 'verify' ? undefined : artifact('archive');

  if (op === 'pack') {
    const envelope: Panel = { kind: 'code', title: 'Envelope', text: indented(payload) };
    return [envelope, ...objects, ...(written ? archivePanels(survey(written)) : [])];
  }
  const parts = survey(payload);
  const found = Object.values(answers).some(({ fields }) => fields.verdict === 'OK')
    ? warnings(parts).slice(0, MAX_ROWS)
    : [];
  const panels: Panel[] = [...objects, ...archivePanels(parts)];
  if (written && !equalBytes(written, payload)) {
    panels.unshift({
      kind: 'diff',
      title: 'What strip changed in the manifest',
      before: { name: 'given', text: manifestText(parts) },
      after: { name: 'stripped', text: manifestText(survey(written)) },
    });
  }
  if (found.length > 0) panels.unshift({ kind: 'text', title: 'Warnings', text: found.join('\n') });
  return [...(await whereRefused(payload, answers)), ...panels];
}

/** `native` is followed only where it refuses alone, since its primitives may be what is broken. */
async function whereRefused(
  archive: Uint8Array,
  answers: Record<string, Answer>,
): Promise<Panel[]> {
  const refuses = (name: string): boolean =>
    answers[name]?.fields.verdict?.startsWith('ANLA_') === true;
  if (refuses('native') && !refuses('portable')) return refusalPanels('native', platform, archive);
  return Object.keys(answers).some(refuses) ? refusalPanels('portable', libraries, archive) : [];
}

function archivePanels(parts: Survey): Panel[] {
  if (parts.records.length === 0) return [];
  const rows = parts.records
    .slice(0, MAX_ROWS)
    .map((record) => [
      formatOffset(record.offset),
      record.type,
      String(getUint(record.frame, FRAME.sequence)),
      String(record.payload.length),
      headerString(record, 'codec') ?? '-',
      headerString(record, 'chunk_id') ?? '-',
    ]);
  const columns = ['Offset', 'Type', 'Sequence', 'Payload bytes', 'Codec', 'Chunk id'];
  const records = table('Records', columns, rows, parts.records.length);
  const text = manifestText(parts);
  return text ? [records, { kind: 'code', title: 'Manifest', text }] : [records];
}

function objectsPanel(listing: Uint8Array): Panel {
  const lines = fromUtf8(listing).split('\n').filter(Boolean);
  const rows = lines.slice(0, MAX_ROWS).map((line) => {
    const [type = '', path, size = '', sha256 = '', mtime = ''] = line.split('\t');
    return [decodePath(path) ?? '', type, size, mtime, sha256];
  });
  return table('Objects', ['Path', 'Type', 'Size', 'Modified (ns)', 'SHA-256'], rows, lines.length);
}

function table(name: string, columns: string[], rows: string[][], total: number): Panel {
  const title = rows.length < total ? `${name}: the first ${rows.length} of ${total}` : name;
  return { kind: 'table', title, columns, rows };
}

function manifestText(parts: Survey): string {
  const record = manifestRecord(parts);
  return record ? indented(record.payload) : '';
}

/** Works on tokens, so that malformed JSON is shown too and every value keeps its spelling. */
function indented(json: Uint8Array): string {
  let depth = 0;
  const newLine = (): string => `\n${'  '.repeat(Math.min(Math.max(depth, 0), MAX_INDENT))}`;
  const text = fromUtf8(json.subarray(0, MAX_TEXT_BYTES)).replace(
    /"(?:[^"\\]|\\[^])*"?|\{\}|\[\]|[{}[\],:]|[ \t\r\n]+/g,
    (token) => {
      if (token === '{' || token === '[') depth++;
      if (token === '}' || token === ']') depth--;
      if (token === '{' || token === '[' || token === ',') return token + newLine();
      if (token === '}' || token === ']') return newLine() + token;
      return token === ':' ? ': ' : token.trim();
    },
  );
  const rest = json.length - MAX_TEXT_BYTES;
  return rest > 0 ? `${text}\n… and ${rest} more bytes` : text;
}
