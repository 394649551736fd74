import { afterEach, describe, expect, test, vi } from 'vitest';
import { sha256Hex } from '../../model/bytes.ts';
import { SKIPPED, type Answer, type Vector } from '../../model/vector.ts';
import { readAnswers, readVectors, upstreamPath } from '../../testing/corpus.ts';
import { INPUT, INTEGRITY, LIMIT } from './format/errors.ts';
import * as native from './native.ts';
import * as portable from './portable.ts';
import { corpus, FIELDS, frozen, packVector, suitePath, vectorOf } from './testing/suite.ts';

const upstream = upstreamPath('anla');

describe.each([
  ['native', native],
  ['portable', portable],
])('%s', (_, { evaluate }) => {
  async function expectAnswers(vectors: Vector[], expected: Map<string, Answer>): Promise<void> {
    for (const vector of vectors) {
      const { fields, artifacts = {} } = await evaluate(vector);
      expect(fields, vector.id).toEqual(expected.get(vector.id)!.fields);
      for (const field of ['archive', 'tree']) {
        const bytes = artifacts[field];
        expect(bytes ? sha256Hex(bytes) : '-', vector.id).toBe(fields[field]);
      }
    }
  }

  test('gives the ruling, and elsewhere the answer of the Python reference', async () => {
    const recorded = ['python.tsv', 'ruling.tsv'].map((name) =>
      readAnswers(suitePath(name), FIELDS),
    );
    await expectAnswers(corpus(), new Map(recorded.flatMap((answers) => [...answers])));
  });

  test.skipIf(!upstream)(
    "T-ORG-1: matches upstream's 37 rows, the first release's archive among them",
    async () => {
      const vectors = readVectors(`${upstream}/vectors.tsv`);
      expect(vectors).toHaveLength(37);
      expect(vectors.map(({ group }) => group)).toContain('T-ORG');
      await expectAnswers(vectors, readAnswers(`${upstream}/expected.tsv`, FIELDS));
    },
  );

  test('packs a file of 200,000 references as the Python reference does', async () => {
    const [vector] = corpus(['scale.tsv']);
    expect((await evaluate(vector!)).fields).toEqual({
      verdict: 'OK',
      archive: '3099524b81eb24d8225bb7d4f3270b7794de6c2a53b77aeea4a87fdb5fce118f',
      tree: '47220d83331334cc3d3289b25b7e7ea3e8a699a04f29ad10d8421865eb97cc61',
    });
  });

  const zeros = (length: number) => `"repeat":{"pattern_base64":"AA==","length":${length}}`;
  const nested = `${'"concat":[{'.repeat(100_000)}"text":"x"${'}]'.repeat(100_000)}`;
  const longPath = `{"path":"${'a'.repeat(4000)}","text":""}`;
  test.each([
    ['parts that add up', `{"path":"a","concat":[{${zeros(2 ** 27)}},{"text":"x"}]}`, {}, LIMIT],
    ['too many references', `{"path":"a",${zeros(2 ** 24)}}`, { chunk_size: 1 }, LIMIT],
    ['a length past 2^53', `{"path":"a",${zeros(2 ** 60)}}`, {}, INPUT],
    ['an empty pattern', '{"path":"a","repeat":{"pattern_base64":"","length":1}}', {}, INPUT],
    ['a bad code point', '{"path_codepoints":[1114112],"text":""}', {}, INPUT],
    ['deep nesting', `{"path":"a",${nested}}`, {}, 'OK'],
    ['unclosed nesting', '['.repeat(100_000), {}, INPUT],
    ['a backtracking pattern', longPath, { exclude_globs: [`${'*a'.repeat(40)}b`] }, 'OK'],
    [
      'endless patterns',
      longPath,
      { exclude_globs: Array(9).fill(`${'*a'.repeat(4000)}b`) },
      LIMIT,
    ],
  ])('gives a verdict on an envelope with %s', async (_name, files, plan, verdict) => {
    expect((await evaluate(packVector(files, plan))).fields.verdict).toBe(verdict);
  });

  test('does not take an unknown op for a refusal', async () => {
    await expect(evaluate(vectorOf('unpack', frozen('nothing')))).rejects.toThrow('unknown op');
  });
});

test('the references keep the bytes behind their hashes', () => {
  const lacking = ['python', 'javascript'].flatMap((name) =>
    [...readAnswers(suitePath(`${name}.tsv`), FIELDS)].flatMap(([id, { fields, artifacts }]) =>
      ['archive', 'tree']
        .filter(
          (field) => fields[field] !== (artifacts?.[field] ? sha256Hex(artifacts[field]) : '-'),
        )
        .map((field) => `${name} ${id} ${field}`),
    ),
  );
  expect(lacking).toEqual(['javascript cdc-default-sizes archive']);
});

describe('on a damaged platform', () => {
  const vector = vectorOf('verify', frozen('logs-auto'));
  afterEach(() => {
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
  });

  test('a wrong digest moves native and not portable', async () => {
    vi.spyOn(crypto.subtle, 'digest').mockResolvedValue(new ArrayBuffer(32));
    expect((await native.evaluate(vector)).fields.verdict).toBe(INTEGRITY);
    expect((await portable.evaluate(vector)).fields.verdict).toBe('OK');
  });

  test.each([
    ['crypto', /crypto\.subtle.*HTTPS/],
    ['DecompressionStream', /^DecompressionStream is missing/],
    ['TextDecoder', /^TextDecoder is missing/],
  ])('without %s, native skips and portable answers', async (name, note) => {
    vi.stubGlobal(name, undefined);
    const [skipped, answered] = [await native.evaluate(vector), await portable.evaluate(vector)];
    expect(Object.values(skipped.fields)).toEqual([SKIPPED, SKIPPED, SKIPPED]);
    expect(skipped.note).toMatch(note);
    expect(answered.fields.verdict).toBe('OK');
  });
});
