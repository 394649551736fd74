import { toHex } from '../../../model/bytes.ts';
import type { Answer, Vector } from '../../../model/vector.ts';
import { LIMIT, quote, Refusal } from '../format/errors.ts';
import type { Primitives } from '../primitives/primitives.ts';
import type { Entry } from '../reader/objects.ts';
import { verify } from '../reader/verify.ts';
import { pack } from '../writer/pack.ts';
import { byPath } from '../writer/select.ts';
import { strip } from '../writer/strip.ts';
import { readEnvelope } from './envelope.ts';

/** Runs one op. Any payload gets a verdict; an unknown op or a primitive that throws does not. */
export async function answer(primitives: Primitives, { op, payload }: Vector): Promise<Answer> {
  try {
    if (op === 'verify') return await readBack(primitives, payload, true);
    if (op === 'strip') return await readBack(primitives, await strip(primitives, payload), true);
    if (op !== 'pack') throw new Error(`unknown op ${quote(op)}: use verify, strip or pack`);
    const { tree, plan, stamp, isByteExact } = readEnvelope(primitives, payload);
    return await readBack(primitives, await pack(primitives, tree, plan, stamp), isByteExact);
  } catch (error) {
    if (error instanceof Refusal) return refused(error.code, error.message);
    // How an engine declines a buffer or a string that is within our limits but past its own.
    if (error instanceof RangeError) return refused(LIMIT, `out of memory: ${error.message}`);
    throw error;
  }
}

function refused(verdict: string, note: string): Answer {
  return { fields: { verdict, archive: '-', tree: '-' }, note };
}

async function readBack(
  primitives: Primitives,
  archive: Uint8Array,
  isByteExact: boolean,
): Promise<Answer> {
  const { entries } = await verify(primitives, archive);
  const lines = entries.sort(byPath).map((entry) => listingLine(primitives, entry));
  const tree = primitives.encodeUtf8(lines.join(''));
  const [archiveHash, treeHash] = await Promise.all([
    isByteExact ? primitives.sha256(archive) : '-',
    primitives.sha256(tree),
  ]);
  return {
    fields: { verdict: 'OK', archive: archiveHash, tree: treeHash },
    artifacts: isByteExact ? { archive, tree } : { tree },
  };
}

function listingLine(primitives: Primitives, entry: Entry): string {
  const path = toHex(primitives.encodeUtf8(entry.path));
  if (entry.type === 'directory') return `directory\t${path}\t-\t-\t-\n`;
  return `file\t${path}\t${entry.size}\t${entry.sha256}\t${entry.mtime ?? '-'}\n`;
}
