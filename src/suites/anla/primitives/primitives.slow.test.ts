import { constants, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { concatBytes, toHex } from '../../../model/bytes.ts';
import { seededRandom } from '../../../model/random.ts';
import { adlerTrailer } from '../format/checksums.ts';
import { BOTH } from '../testing/suite.ts';
import { libraries } from './libraries.ts';
import { platform } from './platform.ts';
import { walkZlib } from './zlib-walk.ts';

const RUNS = Number(process.env.ANLA_RUNS ?? 1500);

describe.each(BOTH)('%s', (_, { inflate }) => {
  const raw = Uint8Array.from({ length: 20_000 }, (_byte, index) => 255 - (index % 7));
  const stream = deflateSync(raw);

  test('T-BMB-2: inflates up to the limit and no further', async () => {
    expect(toHex((await inflate(stream, raw.length)) as Uint8Array)).toBe(toHex(raw));
    expect(await inflate(stream, raw.length - 1)).toBe('too long');
    expect(await inflate(deflateSync(new Uint8Array(2 ** 25)), 64)).toBe('too long');
  });

  test('refuses trailing bytes, even those that repeat the checksum', async () => {
    for (const extra of [Uint8Array.of(0), adlerTrailer(raw), stream]) {
      expect(await inflate(concatBytes([stream, extra]), raw.length)).toBe('malformed');
    }
  });
});

test('both judge damaged zlib streams alike, and the walk finds the end of sound ones', async () => {
  const random = seededRandom(1);
  const show = (result: Uint8Array | string) =>
    typeof result === 'string' ? result : toHex(result);
  const seen = new Set<string>();
  for (let run = 0; run < RUNS; run++) {
    const mask = random.pick([1, 7, 31, 255]);
    const raw = random.bytes(random.below(random.pick([40, 1500]))).map((byte) => byte & mask);
    const strategy = random.pick([0, 0, constants.Z_FIXED, constants.Z_HUFFMAN_ONLY]);
    const stream = deflateSync(raw, { level: random.below(10), strategy, memLevel: 1 });
    expect(walkZlib(stream, Infinity)).toEqual({ length: raw.length, end: stream.length });

    stream[random.below(stream.length)]! ^= random.oneIn(5) ? 0 : 1 << random.below(8);
    const damaged = random.oneIn(4) ? stream.subarray(0, random.below(stream.length)) : stream;
    // The limits on either side of what the walk measured are where a wrong walk would show.
    const { length } = walkZlib(damaged, Infinity);
    for (const limit of [length, Math.max(length - 1, 0)]) {
      const verdict = show(await libraries.inflate(damaged, limit));
      expect(show(await platform.inflate(damaged, limit)), toHex(damaged)).toBe(verdict);
      seen.add(verdict.length > 9 ? 'sound' : verdict);
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(['sound', 'too long', 'malformed']));
});

test('both read and write UTF-8 alike', () => {
  const edges = [
    0, 0x7f, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbb, 0xbf, 0xc1, 0xc2, 0xe0, 0xed, 0xef, 0xf0, 0xf4,
    0xf8,
  ];
  const bytes = fc
    .array(fc.constantFrom(...edges), { maxLength: 4 })
    .map((a) => Uint8Array.from(a));
  fc.assert(
    fc.property(bytes, fc.string({ unit: 'binary' }), (odd, text) => {
      expect(libraries.decodeUtf8(odd)).toBe(platform.decodeUtf8(odd));
      expect(libraries.encodeUtf8(text)).toEqual(platform.encodeUtf8(text));
      expect(libraries.decodeUtf8(platform.encodeUtf8(text))).toBe(text);
    }),
    { numRuns: RUNS * 4, seed: 1 },
  );
});
