import { concatBytes, sha256Hex } from '../../../model/bytes.ts';
import type { Vector } from '../../../model/vector.ts';
import { FRAME, getUint } from '../format/layout.ts';
import { DEFAULT_LIMITS, PACK_LIMITS } from '../format/limits.ts';
import { member, type Json } from '../json/value.ts';
import { libraries } from '../primitives/libraries.ts';
import { patch, patchMembers, rootOf, spansOf } from './json-text.ts';
import { headerString, openDraft, seal, type Draft } from './seal.ts';
import type { SurveyedRecord } from './survey.ts';

interface Content {
  id: string;
  raw: Uint8Array;
  /** The edit reached this chunk's bytes, so the sizes that mention it must follow. */
  isEdited: boolean;
}

/** Re-seals an edited archive: its hashes follow its bytes, and every other edit stays. */
export async function repair({ op, payload }: Vector): Promise<Uint8Array | undefined> {
  const draft = op === 'pack' ? undefined : openDraft(payload, { stretch: true });
  if (!draft) return undefined;
  followContents(draft, await rehashChunks(draft));
  return seal(draft);
}

/** By the id that each chunk had. One that cannot be decoded is left out, and keeps its id. */
async function rehashChunks({ chunks, manifest }: Draft): Promise<Map<unknown, Content>> {
  const contents = new Map<unknown, Content>();
  let room = DEFAULT_LIMITS.chunkBytes;
  for (const chunk of chunks) {
    const raw = await decode(chunk, room);
    if (!raw) continue;
    if (raw !== chunk.payload) room -= raw.length;
    const id = sha256Hex(raw);
    const oldId = headerString(chunk, 'chunk_id') ?? id;
    const isResized = getUint(chunk.frame, FRAME.payload_length) !== chunk.payload.length;
    const isEdited = isResized || (id !== oldId && manifest.includes(oldId));
    const sizes = isEdited ? { raw_size: raw.length } : undefined;
    chunk.header = patchMembers(chunk.header, [], { chunk_id: id, ...sizes });
    contents.set(id, { id, raw, isEdited }).set(oldId, { id, raw, isEdited });
  }
  return contents;
}

async function decode(chunk: SurveyedRecord, limit: number): Promise<Uint8Array | undefined> {
  if (headerString(chunk, 'codec') !== 'deflate') return chunk.payload;
  const raw = await libraries.inflate(chunk.payload, limit);
  return typeof raw === 'string' ? undefined : raw;
}

function followContents(draft: Draft, contents: Map<unknown, Content>): void {
  const text = draft.manifest.replace(/[0-9a-f]{64}/g, (id) => contents.get(id)?.id ?? id);
  const objects = member(rootOf(spansOf(text)), 'objects');
  const files = Array.isArray(objects) ? objects.map((object) => piecesOf(object, contents)) : [];
  let room = PACK_LIMITS.contentBytes;

  draft.manifest = patch(text, ([top, index, key, reference, referenceKey]) => {
    if (top === 'chunks' && key === 'raw_size') return editedSize(contents.get(index));
    const pieces = top === 'objects' && typeof index === 'number' ? files[index] : undefined;
    if (!pieces) return undefined;
    if (key === 'chunks') {
      return referenceKey === 'length' ? editedSize(pieces[Number(reference)]) : undefined;
    }
    if (key !== 'size' && key !== 'sha256') return undefined;
    const size = pieces.reduce((sum, piece) => sum + piece.raw.length, 0);
    if (key === 'size') return pieces.some((piece) => piece.isEdited) ? size : undefined;
    room -= size;
    return room < 0 ? undefined : sha256Hex(concatBytes(pieces.map((piece) => piece.raw)));
  });
}

function editedSize(content: Content | undefined): number | undefined {
  return content?.isEdited ? content.raw.length : undefined;
}

function piecesOf(object: Json, contents: Map<unknown, Content>): Content[] | undefined {
  const references = member(object, 'chunks');
  if (!Array.isArray(references)) return undefined;
  const pieces = references.map((reference) => contents.get(member(reference, 'id')));
  return pieces.every((piece) => piece !== undefined) ? pieces : undefined;
}
