import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { utf8 } from '../../model/bytes.ts';
import { seededRandom } from '../../model/random.ts';
import { evaluate as native } from './native.ts';
import { OPS } from './ops/ops.ts';
import { evaluate as portable } from './portable.ts';
import { CORPUS, named, vectorOf } from './testing/corpus.ts';
import { mutate } from './tools/mutate.ts';

const SKIPPED = { verdict: 'SKIPPED', output: 'SKIPPED' };
const NONE = new Uint8Array();

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** With no memory of earlier probes. */
async function freshNative() {
  vi.resetModules();
  return (await import('./native.ts')).evaluate;
}

test('the corpus has 200 vectors or more, and uses every op', () => {
  expect(CORPUS.length).toBeGreaterThanOrEqual(200);
  expect(new Set(CORPUS.map(({ op }) => op))).toEqual(new Set(Object.keys(OPS)));
});

describe.each([
  ['native', native],
  ['portable', portable],
])('%s', (_, evaluate) => {
  const signed = { key: NONE, message: NONE, signature: NONE };

  test.each([
    ['op', { ...named('json.text.empty'), op: 'constructor' }],
    ['hash', vectorOf('hmac-sign', { hash: 'MD4', key: NONE, message: NONE })],
    ['curve', vectorOf('ecdsa-verify', { ...signed, curve: 'P-100', hash: 'SHA-256' })],
    [
      'encoding',
      vectorOf('decode', {
        encoding: 'utf-9',
        options: '',
        earlier: NONE,
        head: NONE,
        input: NONE,
      }),
    ],
    [
      'cost',
      vectorOf('pbkdf2', { hash: 'SHA-1', password: NONE, salt: NONE, iterations: 1e8, bits: 8 }),
    ],
  ])('skips an unsupported %s, though the rest is invalid', async (_what, vector) => {
    expect((await evaluate(vector)).fields).toEqual(SKIPPED);
  });

  test('refuses a malformed payload, and says where', async () => {
    const vector = named('hkdf.derive.one-byte');
    const cut = vector.payload.subarray(0, -1);
    const answers = await Promise.all(
      [cut, Uint8Array.of(...cut, 0x78), Uint8Array.of(...vector.payload, 0)].map((payload) =>
        evaluate({ ...vector, payload }),
      ),
    );
    expect(answers.map(({ fields, note }) => `${fields.verdict}: ${note}`)).toEqual([
      'REFUSED: the payload ends before its bits does',
      "REFUSED: the payload's bits is not 1 to 9 decimal digits",
      'REFUSED: the payload goes on after its bits',
    ]);
  });

  test('refuses unclosed JSON of any depth', async () => {
    const vector = vectorOf('json', { input: utf8('[{"":'.repeat(50_000)) });
    expect((await evaluate(vector)).fields.verdict).toBe('REFUSED');
  });
});

describe('native has no fallback', () => {
  test.each([
    ['crypto', {}, 'ed25519.verify.other-message'],
    ['DecompressionStream', undefined, 'inflate.zlib.bad-adler-32'],
  ])('without %s, it skips what it would refuse', async (name, stub, id) => {
    vi.stubGlobal(name, stub);
    expect((await native(named(id))).fields).toEqual(SKIPPED);
  });

  test.each([
    ['NotSupportedError', 'ed25519.verify.other-message'],
    ['OperationError', 'aes-gcm.decrypt.AES-192-tag-bit'],
  ])('it skips a key that is unsupported with a %s', async (name, id) => {
    vi.spyOn(crypto.subtle, 'importKey').mockRejectedValue(new DOMException('no', name));
    expect((await (await freshNative())(named(id))).fields).toEqual(SKIPPED);
  });

  test('it reports what the platform says, and a crash as a crash', async () => {
    const forged = named('ed25519.verify.other-message');
    const verify = vi.spyOn(crypto.subtle, 'verify').mockResolvedValue(true);
    expect((await native(forged)).fields.verdict).toBe('OK');
    verify.mockRejectedValue(new TypeError('broken'));
    await expect(native(forged)).rejects.toThrow('broken');
  });
});

describe('the decoders of portable agree with the platform', () => {
  async function expectAgreement(vector) {
    expect((await portable(vector)).fields).toEqual((await native(vector)).fields);
  }

  test('on generated JSON', async () => {
    const documents = fc.json({ stringUnit: 'binary' });
    await fc.assert(
      fc.asyncProperty(documents, (text) =>
        expectAgreement(vectorOf('json', { input: utf8(text) })),
      ),
      { seed: 1, numRuns: 300 },
    );
  });

  test.each(['json', 'utf-8'])('on mutants of the %s vectors', async (group) => {
    const random = seededRandom(1);
    const seeds = CORPUS.filter(
      ({ id, op }) =>
        id.startsWith(`${group}.`) &&
        !op.startsWith('text-') &&
        !/\.(depth|reuse|stream)\./.test(id),
    );
    for (let count = 0; count < 1000; count++) {
      const seed = random.pick(seeds);
      await expectAgreement({ ...seed, payload: mutate(seed, random) });
    }
  });
});
