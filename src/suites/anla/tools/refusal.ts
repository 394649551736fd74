import { firstDifference, fromUtf8, utf8 } from '../../../model/bytes.ts';
import { labelAt } from '../../../model/diff/labels.ts';
import type { Panel } from '../../../model/tools.ts';
import { formatCount, formatOffset } from '../../../model/words.ts';
import { Refusal, type Place } from '../format/errors.ts';
import { DEFAULT_LIMITS } from '../format/limits.ts';
import { JsonError, parseJson, type JsonPath } from '../json/parse.ts';
import type { Primitives } from '../primitives/primitives.ts';
import type { Trail } from '../reader/reading.ts';
import { verify } from '../reader/verify.ts';
import { BYTE_ORDER_MARK, toByteText, visitValues } from './json-text.ts';
import { label } from './label.ts';

const MAX_ROWS = 200;

/** Reads the archive again, as `column` does, to say how far it got. Nothing if it is accepted. */
export async function refusalPanels(
  column: string,
  primitives: Primitives,
  archive: Uint8Array,
): Promise<Panel[]> {
  const trail: Trail = { structures: [] };
  const refusal = await verify(primitives, archive, DEFAULT_LIMITS, trail).then(
    () => undefined,
    (error: unknown) => (error instanceof Refusal ? error : undefined),
  );
  if (!refusal) return [];

  const { structures } = trail;
  const shown = structures.slice(-MAX_ROWS);
  const places = [...shown.map(({ place }) => place), refusal.place ?? shown.at(-1)!.place];
  const offsets = offsetsOf(places, archive, trail);
  const at = offsets.at(-1)!;
  const name = labelAt(label(archive, { op: 'verify' }), at)?.name;
  const where = at < archive.length ? (name ? `, in ${name}` : '') : ', where the archive ends';
  const rest = `: the last ${MAX_ROWS} of ${formatCount(structures.length)}`;
  return [
    {
      kind: 'text',
      title: `Refused at byte ${at} (0x${at.toString(16)})`,
      text: `${column} stopped there${where}.\n${refusal.code}: ${refusal.message}`,
    },
    {
      kind: 'table',
      title: `Structures read so far${shown.length < structures.length ? rest : ''}`,
      columns: ['Offset', 'Structure', 'Result'],
      rows: shown.map((structure, index) => [
        formatOffset(offsets[index]!),
        structure.name,
        index < shown.length - 1 ? 'read' : 'refused',
      ]),
    },
  ];
}

function offsetsOf(places: Place[], archive: Uint8Array, { manifest }: Trail): number[] {
  const keyOf = (path: JsonPath): string => JSON.stringify(path);
  const byteKeys = (path: JsonPath): JsonPath =>
    path.map((step) => (typeof step === 'string' ? toByteText(utf8(step)) : step));
  // A member that is missing is looked for in its parent.
  const lineage = (path: JsonPath): string[] =>
    path.map((_, up) => keyOf(byteKeys(path.slice(0, path.length - up))));
  const wanted = new Set(places.filter(isPath).flatMap(lineage));
  const starts = new Map<string, number>();
  if (manifest && wanted.size > 0) {
    visitValues(toByteText(archive.subarray(manifest.start, manifest.end)), (path, start) => {
      const key = keyOf(path);
      if (wanted.has(key)) starts.set(key, start);
    });
  }
  return places.map((place) => {
    if (typeof place === 'number') return Math.min(place, archive.length);
    if (!isPath(place)) {
      const text = archive.subarray(place.start, place.end);
      return place.start + firstFault(text, place.start === manifest?.start);
    }
    return manifest!.start + (starts.get(lineage(place).find((key) => starts.has(key)) ?? '') ?? 0);
  });
}

function isPath(place: Place): place is JsonPath {
  return Array.isArray(place);
}

/** Where some bytes stop being UTF-8, or else JSON. */
function firstFault(bytes: Uint8Array, mayHaveMark: boolean): number {
  const undecodable = firstDifference(bytes, utf8(fromUtf8(bytes)));
  if (undecodable >= 0) return undecodable;
  const text = toByteText(bytes);
  try {
    parseJson(mayHaveMark && text.startsWith(BYTE_ORDER_MARK) ? `   ${text.slice(3)}` : text);
  } catch (error) {
    if (error instanceof JsonError) return Math.min(error.at, bytes.length);
  }
  return 0;
}
