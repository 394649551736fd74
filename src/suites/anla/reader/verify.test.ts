import { setTimeout } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { LIMIT } from '../format/errors.ts';
import { DEFAULT_LIMITS, type Limits } from '../format/limits.ts';
import { libraries } from '../primitives/libraries.ts';
import { frozen } from '../testing/suite.ts';
import { redeclare } from '../tools/recode.ts';
import { openDraft, seal } from '../tools/seal.ts';
import { verify } from './verify.ts';

test.each<[keyof Limits, string, number]>([
  ['chunkBytes', 'notebook', 32],
  ['totalBytes', 'notebook', 86],
  ['objects', 'notebook', 5],
  ['pathBytes', 'notebook', 14],
  ['pathDepth', 'notebook', 2],
  ['memoryBytes', 'notebook', 43],
  ['memoryBytes', 'logs-auto', 1814],
])('%s of %s passes at %i and fails below', async (name, archive, value) => {
  const run = (limit: number) =>
    verify(libraries, frozen(archive), { ...DEFAULT_LIMITS, [name]: limit });
  await run(value);
  await expect(run(value - 1)).rejects.toMatchObject({ code: LIMIT });
});

test('the earlier chunk decides, although its failure is found later', async () => {
  const draft = openDraft(frozen('notebook'))!;
  const [first, second] = draft.chunks.toSorted((a, b) => (a.header < b.header ? -1 : 1));
  first!.payload = first!.payload.map((byte) => byte ^ 1);
  redeclare(draft, second!, { codec: 'zstd' });
  const sha256 = (bytes: Uint8Array) => setTimeout(5).then(() => libraries.sha256(bytes));
  await expect(verify({ ...libraries, sha256 }, seal(draft))).rejects.toThrow('does not hash');
});

test('no bytes are hashed twice', async () => {
  const sha256 = vi.fn(libraries.sha256);
  await verify({ ...libraries, sha256 }, frozen('notebook'));
  // The manifest, two chunks, the file and its copy together, and the empty file.
  expect(sha256).toHaveBeenCalledTimes(5);
});
