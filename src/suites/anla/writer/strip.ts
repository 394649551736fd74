import { concatBytes } from '../../../model/bytes.ts';
import type { Primitives } from '../primitives/primitives.ts';
import { verify } from '../reader/verify.ts';
import { writeEnding } from './blocks.ts';

/** Verifies an archive and rewrites it with an empty decision log (SPEC.md §8.5). */
export async function strip(primitives: Primitives, archive: Uint8Array): Promise<Uint8Array> {
  const verified = await verify(primitives, archive);
  const { uuid, manifestOffset: offset, manifestSequence: sequence } = verified;
  const manifest = new Map<string, unknown>(verified.manifest);
  manifest.set('auxiliary', { decision_log: [], disposable: true });
  const ending = await writeEnding(primitives, manifest, { uuid, offset, sequence });
  return concatBytes([archive.subarray(0, offset), ...ending]);
}
