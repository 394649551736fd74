import { concatBytes } from '../../../model/bytes.ts';
import { adlerTrailer } from '../format/checksums.ts';
import { patchMembers } from './json-text.ts';
import { headerString, type Draft } from './seal.ts';
import type { SurveyedRecord } from './survey.ts';

/** A valid zlib stream of stored blocks, which needs no encoder and is the same everywhere. */
export function storedZlib(raw: Uint8Array, blockBytes = 0xffff): Uint8Array {
  const parts: Uint8Array[] = [Uint8Array.of(0x78, 0x01)];
  for (let start = 0; start === 0 || start < raw.length; start += blockBytes) {
    const block = raw.subarray(start, start + blockBytes);
    const isLast = start + blockBytes >= raw.length;
    const { length } = block;
    parts.push(Uint8Array.of(Number(isLast), length, length >> 8, ~length, ~length >> 8), block);
  }
  return concatBytes([...parts, adlerTrailer(raw)]);
}

/** Sets members in a chunk's record header and in its descriptor alike. */
export function redeclare(
  draft: Draft,
  chunk: SurveyedRecord,
  members: Record<string, string | number>,
): void {
  const id = headerString(chunk, 'chunk_id') ?? '';
  draft.manifest = patchMembers(draft.manifest, ['chunks', id], members);
  chunk.header = patchMembers(chunk.header, [], members);
}
