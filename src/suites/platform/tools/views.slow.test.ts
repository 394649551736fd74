import { describe as group, expect, test } from 'vitest';
import { toHex, utf8 } from '../../../model/bytes.ts';
import { seededRandom } from '../../../model/random.ts';
import { evaluate } from '../native.ts';
import { answerOf } from '../ops/answer.ts';
import { asciiJson } from '../ops/arguments.ts';
import { readPayload } from '../ops/payload.ts';
import { isSubtleOp } from '../ops/subtle.ts';
import { codeUnits } from '../ops/text.ts';
import { CORPUS, named, vectorOf } from '../testing/corpus.ts';
import { describe } from './describe.ts';
import { label } from './label.ts';
import { mutate } from './mutate.ts';
import { snippet } from './snippet.ts';

const AsyncFunction = (async () => {}).constructor;

const ascii = (text) => text.replace(/[^ -~]/g, (unit) => asciiJson(unit).slice(1, -1));

/** As a console would: the last line is the result. */
async function runSnippet({ op, payload }) {
  const code = snippet(op, readPayload(op, payload)).replace(/(^|\n)(.*)$/, '$1return $2');
  const value = await new AsyncFunction(code)().catch((error) => {
    if (error instanceof ReferenceError) throw error;
    return false;
  });
  if (typeof value === 'string' && /^(url|number|bigint)/.test(op)) return ascii(value);
  if (typeof value === 'string')
    return op === 'json' || isSubtleOp(op) ? utf8(value) : codeUnits(value);
  return value instanceof Uint8Array ? value : Boolean(value);
}

group('describe', () => {
  test('cites a rule for every vector', () => {
    for (const vector of CORPUS) {
      const [first] = describe(vector, {});
      expect(first, vector.id).toMatchObject({
        title: 'The rule',
        text: expect.stringMatching(/\nSource: \S/),
      });
    }
  });

  test('gives code that has the same result as native', async () => {
    const skipped = [];
    for (const vector of CORPUS) {
      const { fields } = await evaluate(vector);
      if (fields.verdict === 'SKIPPED') skipped.push(vector.id);
      else expect(answerOf(await runSnippet(vector)).fields, vector.id).toEqual(fields);
    }
    expect(skipped.length, skipped.join()).toBeLessThan(CORPUS.length / 20);
  });

  test('keeps the text of a payload out of that code', async () => {
    const hash = '"); globalThis.escaped = true; ("\n';
    expect(await runSnippet(vectorOf('digest', { hash, message: utf8('') }))).toBe(false);
    expect(globalThis.escaped).toBeUndefined();
  });

  test('shows text outputs as text', async () => {
    const vector = named('json.keys.duplicate');
    const any = { fields: { verdict: 'ANY', output: 'ANY' } };
    expect(describe(vector, { native: await evaluate(vector), any }).at(-1).rows).toEqual([
      ['native', '{"a":3,"b":2}'],
    ]);
  });

  test('shows an exported JWK as text', async () => {
    const vector = named('export.jwk.AES-GCM');
    expect(describe(vector, { native: await evaluate(vector) }).at(-1).rows).toEqual([
      ['native', expect.stringContaining('{"kty":"oct","alg":"A128GCM",')],
    ]);
  });

  test('says what is wrong with a malformed payload', () => {
    const panels = describe({ ...named('hmac.verify.good'), payload: utf8('x') }, {});
    expect(panels.at(-1).text).toContain('ends before its hash does');
  });
});

group('label', () => {
  test.each([
    ['ed25519.scalar-range.s-plus-l', 'signature.S', -32],
    ['aes-gcm.tag-length.decrypt-104', 'data.tag', -13],
    ['inflate.zlib.good', 'input.ADLER32', -4],
    ['ecdsa.import.good', 'key.y', -32],
  ])('names the end of %s', (id, name, start) => {
    const { op, payload } = named(id);
    const { length } = payload;
    expect(label(payload, { op }).at(-1)).toEqual({ name, start: length + start, end: length });
  });

  test('stays inside a payload that is cut anywhere', () => {
    for (const { op, payload } of new Map(CORPUS.map((one) => [one.op, one])).values()) {
      for (let length = 0; length <= Math.min(payload.length, 300); length++) {
        const labels = label(payload.subarray(0, length), { op });
        expect(labels.filter(({ start, end }) => start < 0 || end > length)).toEqual([]);
      }
    }
  });
});

test('mutate changes most payloads, keeps them well formed and depends on the seed alone', () => {
  const mutants = (random) => CORPUS.map((vector) => mutate(vector, random));
  const payloads = mutants(seededRandom(5));
  expect(payloads.map(toHex)).toEqual(mutants(seededRandom(5)).map(toHex));
  payloads.forEach((payload, index) => readPayload(CORPUS[index].op, payload));
  const same = payloads.filter((payload, index) => toHex(payload) === toHex(CORPUS[index].payload));
  expect(same.length).toBeLessThan(CORPUS.length / 5);
});
