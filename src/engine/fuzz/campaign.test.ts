import { expect, test } from 'vitest';
import { toHex, utf8 } from '../../model/bytes.ts';
import type { Tools } from '../../model/tools.ts';
import type { Vector } from '../../model/vector.ts';
import { fuzzLocally, type LocalCampaign } from '../../testing/fuzzing.ts';
import { failsFuzzing } from './campaign.ts';
import { describeOrigin, headline, notices } from './wording.ts';

const vectors = ['', 'hello, world', 'size: 12', 'x'.repeat(200)].map((text, index) => ({
  id: `v${index}`,
  group: 'g',
  op: 'op',
  payload: utf8(text),
}));

const saying = (verdict: (payload: Uint8Array) => string) => (vector: Vector) => ({
  fields: { verdict: verdict(vector.payload) },
});
const sound = saying((payload) => (payload.length > 100 ? 'LONG' : 'OK'));
const fail = (message: string): never => {
  throw new Error(message);
};

function fuzz(other: LocalCampaign['columns'][string], options: Partial<LocalCampaign> = {}) {
  const accepts = { field: 'verdict', values: ['OK'] };
  return fuzzLocally({
    fields: ['verdict'],
    accepts,
    vectors,
    columns: { sound, other },
    ...options,
  });
}

async function mutantsOf(options: Partial<LocalCampaign>) {
  const seen: string[] = [];
  const spy = (vector: Vector) => (seen.push(toHex(vector.payload)), sound(vector));
  const { checksum } = await fuzz(spy, options);
  return { checksum, seen: seen.slice(vectors.length) };
}

test('columns that agree pass, and the chart counts every mutant', async () => {
  const outcome = await fuzz(sound);
  expect(outcome).toMatchObject({ tried: 1000, compared: 1000, findings: [] });
  expect(headline(outcome)).toBe('no divergences');
  const { bars } = outcome.charts[0]!;
  expect(bars.map(({ value }) => value)).toEqual(['OK', 'LONG']);
  expect(bars[0]!.count + bars[1]!.count).toBe(1000);
});

test('mutants depend on the seed, and not on the batches or their number', async () => {
  const first = await mutantsOf({ count: 300 });
  expect(await mutantsOf({ count: 300, batchSize: 7 })).toEqual(first);
  expect((await mutantsOf({ count: 50 })).seen).toEqual(first.seen.slice(0, 50));
  expect((await mutantsOf({ count: 300, seed: 2 })).checksum).not.toBe(first.checksum);
  expect(new Set(first.seen).size).toBeGreaterThan(270);
});

test.each<[string, (hex: string, text: string) => boolean]>([
  ['a flipped bit', (_, text) => /^hello, [^w]orld$/.test(text)],
  ['a truncation', (_, text) => text === 'hello'],
  ['an extension', (_, text) => /^hello, world./s.test(text)],
  ['a splice', (_, text) => /^hel.*xxxx/s.test(text)],
  ['an extreme binary integer', (hex) => hex.includes('ffffffffffff1f00')],
  ['an extreme decimal integer', (_, text) => text.startsWith('size: 900719925474099')],
])('generic mutations reach %s', async (_, matches) => {
  const { seen } = await mutantsOf({ count: 3000 });
  expect(seen.some((hex) => matches(hex, Buffer.from(hex, 'hex').toString('latin1')))).toBe(true);
});

test('each group is shrunk without turning into another', async () => {
  const outcome = await fuzz(
    saying((bytes) => (bytes.includes(0xfe) ? 'FE' : bytes.length > 100 ? 'LONG' : 'OK')),
  );
  const kept = outcome.findings.map(({ split, payload }) => [split.grade, payload.length]);
  expect(kept).toEqual([
    ['divergence', 1],
    ['code mismatch', 101],
  ]);
  expect(headline(outcome)).toBe('1 divergence; 1 code mismatch');
  expect(failsFuzzing(outcome)).toBe(true);
});

test('a group names its ops, if there are several', async () => {
  const twoOps = vectors.map((vector, index) => ({ ...vector, op: index % 2 ? 'odd' : 'even' }));
  const { findings } = await fuzz(
    saying(() => 'OK'),
    { vectors: [...twoOps, { ...vectors[3]!, id: 'long' }] },
  );
  expect(describeOrigin(findings[0]!)).toMatch(/mutants \((odd|op|even)(, (odd|op|even))+\)/);
});

test('a code mismatch alone does not fail the run', async () => {
  const outcome = await fuzz(saying((bytes) => (bytes.length > 100 ? 'HUGE' : 'OK')));
  expect(headline(outcome)).toBe('no divergences; 1 code mismatch');
  expect(failsFuzzing(outcome)).toBe(false);
});

test('a split that does not recur is a notice and no finding', async () => {
  let calls = 0;
  const outcome = await fuzz((vector) => (++calls === 50 ? fail('once') : sound(vector)));
  expect(outcome.findings).toEqual([]);
  expect(notices(outcome)).toEqual([expect.stringContaining('not when rechecked on 1 mutant')]);
});

test('a column that skips everything compares nothing', async () => {
  expect(headline(await fuzz(saying(() => 'SKIPPED')))).toBe('no crashes; nothing compared');
});

test('a column that answers nothing fails the run before any mutant', async () => {
  const outcome = await fuzz(() => fail('cannot start'));
  expect(outcome).toMatchObject({ tried: 0, abandoned: expect.stringContaining('cannot start') });
  expect(failsFuzzing(outcome)).toBe(true);
});

test('hangs end the search early, and shrinking one takes few timeouts', async () => {
  let timeouts = 0;
  const outcome = await fuzz(
    (vector) => (vector.payload.includes(0xff) ? fail(`timed out ${++timeouts}`) : sound(vector)),
    { count: 100_000 },
  );
  expect(outcome.abandoned).toContain('hung a column');
  expect(outcome.findings[0]!.split.kind).toBe('hang');
  expect(timeouts).toBeLessThan(70);
});

test('`repair` gets mutants and shrinking past a checksum', async () => {
  const sum = (body: Uint8Array) =>
    body.reduce((total, byte) => (total * 31 + byte + 1) % 65521, 7);
  const seal = (body: Uint8Array) => Uint8Array.of(sum(body) >> 8, sum(body), ...body);
  const isSealed = (bytes: Uint8Array) => toHex(seal(bytes.subarray(2))) === toHex(bytes);
  const options = {
    vectors: [{ ...vectors[1]!, payload: seal(utf8('hello, world')) }],
    columns: {
      right: saying((bytes) => (isSealed(bytes) ? 'OK' : 'BAD')),
      wrong: saying((bytes) => (isSealed(bytes) && !bytes.includes(0xff, 2) ? 'OK' : 'BAD')),
    },
  };
  expect((await fuzz(sound, options)).findings).toEqual([]);
  const tools: Tools = { repair: ({ payload }) => seal(payload.subarray(2)) };
  const { findings } = await fuzz(sound, { ...options, tools });
  expect(findings.map(({ payload }) => payload)).toEqual([seal(Uint8Array.of(0xff))]);
});

test('`shrink` gets past a length prefix, and one that fails or never ends is done without', async () => {
  const frame = (body: Uint8Array) => Uint8Array.of(body.length, ...body);
  const shrunkWith = (shrink?: Tools['shrink']) =>
    fuzz(
      saying((bytes) => (bytes[0] === bytes.length - 1 && bytes.includes(0xff) ? 'BAD' : 'OK')),
      {
        vectors: [{ ...vectors[1]!, payload: frame(utf8('hello, world')) }],
        tools: { mutate: ({ payload }) => payload.with(5, 0xff), shrink },
        count: 4,
      },
    );
  const cutting = await shrunkWith(({ payload }) =>
    Array.from(payload.subarray(1), (_, at) =>
      frame(payload.subarray(1).filter((__, index) => index !== at)),
    ),
  );
  expect(cutting.findings[0]!.payload).toEqual(Uint8Array.of(1, 0xff));
  const { payload } = (await shrunkWith()).findings[0]!;
  expect(payload).toHaveLength(13);
  const endless = await shrunkWith(function* (vector) {
    for (;;) yield vector.payload;
  });
  expect(endless.findings[0]!.payload).toEqual(payload);
  const failing = await shrunkWith(() => fail('no'));
  expect(failing.findings[0]!.payload).toEqual(payload);
  expect(notices(failing).join()).toContain('shrink failed on v1: no');
});

test('`admit` holds for mutants and for shrinking', async () => {
  const tools: Tools = { admit: ({ payload }) => payload.length >= 5 && !payload.includes(0xff) };
  const other = (vector: Vector) =>
    vector.payload.some((byte) => byte >= 0xfe) ? fail('high') : sound(vector);
  const { findings } = await fuzz(other, { tools, vectors: [vectors[1]!] });
  expect([...findings[0]!.payload].sort((a, b) => a - b)).toEqual([0, 0, 0, 0, 0xfe]);
});

test('a `mutate` that throws or edits in place spoils nothing', async () => {
  const tools: Tools = { mutate: ({ payload }) => (payload.fill(0), fail('oops')) };
  const outcome = await fuzz(sound, { tools });
  expect(outcome.tried).toBe(1000);
  expect(notices(outcome)).toEqual([expect.stringMatching(/mutate failed on v\d: oops/)]);
  expect(vectors[1]!.payload).toEqual(utf8('hello, world'));
});
