import { fromHex, fromUtf8 } from '../../../model/bytes.ts';
import type { Label, LabelContext } from '../../../model/tools.ts';
import { FOOTER, FRAME, HEADER, type Field } from '../format/layout.ts';
import type { JsonPath } from '../json/parse.ts';
import { fromByteText, spansOf, toByteText } from './json-text.ts';
import { looksLikeArchive, survey, type SurveyedRecord } from './survey.ts';

/** Longer JSON is named as a whole, because its values would be too many labels to use. */
const MAX_JSON_BYTES = 2 ** 21;
const LISTING_COLUMNS = ['type', 'path', 'size', 'content', 'mtime'];
const SEPARATOR = ' › ';

export function label(bytes: Uint8Array, context: LabelContext): Label[] {
  const kind = kindOf(bytes, context);
  if (!kind) return [];
  const labels = { archive: archiveLabels, envelope: envelopeLabels, listing: listingLabels };
  return labels[kind](bytes)
    .map((range) => ({ ...range, end: Math.min(range.end, bytes.length) }))
    .filter(({ start, end }) => start < end)
    .sort((a, b) => a.start - b.start || b.end - a.end);
}

function kindOf(
  bytes: Uint8Array,
  { op, field }: LabelContext,
): 'archive' | 'envelope' | 'listing' | undefined {
  if (field) return field === 'tree' ? 'listing' : 'archive';
  if (op) return op === 'pack' ? 'envelope' : 'archive';
  const opening = fromUtf8(bytes.subarray(0, 64)).trimStart();
  if (opening.startsWith('ANLA') || looksLikeArchive(bytes)) return 'archive';
  if (/^(file|directory)\t/.test(opening)) return 'listing';
  return opening.startsWith('{') ? 'envelope' : undefined;
}

function range(name: string, start: number, length: number): Label {
  return { name, start, end: start + length };
}

function archiveLabels(bytes: Uint8Array): Label[] {
  const { header, gap, records, footerOffset, footer } = survey(bytes);
  let chunks = 0;
  const nameOf = ({ type }: SurveyedRecord): string =>
    type === 'CHNK' ? `chunk ${++chunks}` : type === 'MANF' ? 'manifest' : 'unknown record';
  return [
    ...blockLabels('header', 0, header, HEADER),
    range('stray bytes', header.length, gap.length),
    ...records.flatMap((record) => recordLabels(nameOf(record), record)),
    ...blockLabels('footer', footerOffset, footer, FOOTER),
    range('bytes after the footer', footerOffset + footer.length, Infinity),
  ];
}

function blockLabels(
  name: string,
  start: number,
  block: Uint8Array,
  fields: Record<string, Field>,
): Label[] {
  const labels = Object.entries(fields).map(([field, { at, size }]) =>
    range(name + SEPARATOR + field, start + at, Math.min(size, block.length - at)),
  );
  return [range(name, start, block.length), ...labels];
}

function recordLabels(name: string, record: SurveyedRecord): Label[] {
  const { offset, frame, header, payload, gap } = record;
  const payloadOffset = offset + frame.length + header.length;
  const end = payloadOffset + payload.length;
  const payloadName = `${name + SEPARATOR}payload`;
  return [
    range(name, offset, end - offset),
    ...blockLabels(`${name + SEPARATOR}frame`, offset, frame, FRAME),
    ...jsonLabels(`${name + SEPARATOR}header`, offset + frame.length, fromByteText(header)),
    ...(record.type === 'MANF'
      ? jsonLabels(payloadName, payloadOffset, payload)
      : [range(payloadName, payloadOffset, payload.length)]),
    ...(header.includes('"deflate"') ? zlibLabels(payloadName, payloadOffset, payload.length) : []),
    range('stray bytes', end, gap.length),
  ];
}

function zlibLabels(name: string, start: number, length: number): Label[] {
  if (length < 7) return [];
  return [
    range(`${name + SEPARATOR}zlib header`, start, 2),
    range(`${name + SEPARATOR}DEFLATE blocks`, start + 2, length - 6),
    range(`${name + SEPARATOR}Adler-32`, start + length - 4, 4),
  ];
}

function envelopeLabels(bytes: Uint8Array): Label[] {
  return jsonLabels('envelope', 0, bytes);
}

function jsonLabels(name: string, offset: number, bytes: Uint8Array): Label[] {
  const text = bytes.length > MAX_JSON_BYTES ? '' : toByteText(bytes);
  const values = spansOf(text)
    .filter(({ path }) => path.length > 0)
    .map(({ path, start, end }) => {
      const first = keyStart(text, path, start);
      return range(name + SEPARATOR + pathName(path), offset + first, end - first);
    });
  return [range(name, offset, bytes.length), ...values];
}

/** A member's label covers its key too, where the key is spelled plainly. */
function keyStart(text: string, path: JsonPath, valueStart: number): number {
  const key = `"${path.at(-1)}":`;
  return text.endsWith(key, valueStart) ? valueStart - key.length : valueStart;
}

function pathName(path: JsonPath): string {
  const steps = path.map((step) => {
    if (typeof step === 'number') return `[${step}]`;
    return `.${step.length > 40 ? `${step.slice(0, 8)}…` : fromUtf8(fromByteText(step))}`;
  });
  return steps.join('').replace(/^\./, '');
}

function listingLabels(bytes: Uint8Array): Label[] {
  const labels: Label[] = [];
  let start = 0;
  for (const [index, line] of toByteText(bytes).split('\n').entries()) {
    const cells = line.split('\t');
    const name = decodePath(cells[1]) ?? `line ${index + 1}`;
    labels.push(range(name, start, line.length + 1));
    let at = start;
    for (const [column, cell] of cells.slice(0, LISTING_COLUMNS.length).entries()) {
      labels.push(range(name + SEPARATOR + LISTING_COLUMNS[column], at, cell.length));
      at += cell.length + 1;
    }
    start += line.length + 1;
  }
  return labels;
}

/** The path column of a listing, as text. */
export function decodePath(hex = ''): string | undefined {
  const isHex = hex.length % 2 === 0 && /^[0-9a-f]+$/.test(hex);
  return isHex ? fromUtf8(fromHex(hex)) : undefined;
}
