import { afterEach, expect, test, vi } from 'vitest';
import type { Vector } from '../../../model/vector.ts';
import * as native from '../native.ts';
import { evaluate } from '../portable.ts';
import { corpus, frozen, vectorOf } from '../testing/suite.ts';
import { describe } from './describe.ts';
import { fromByteText, toByteText } from './json-text.ts';
import { repair } from './repair.ts';

afterEach(() => vi.restoreAllMocks());

async function refusal(vector: Vector, column = 'portable', answer = evaluate(vector)) {
  const [said, table] = await describe(vector, { [column]: await answer });
  if (said?.kind !== 'text' || table?.kind !== 'table' || !said.title.startsWith('Refused')) return;
  const rows = table.rows.map(([, name, result]) => `${name.replace(/ \w{12}$/, '')}: ${result}`);
  return { at: Number(/\d+/.exec(said.title)![0]), text: said.text, rows };
}

const archive = frozen('one-file');
const text = toByteText(archive);
const flipped = (at: number) => vectorOf('verify', archive.with(at, archive[at]! ^ 1));
const ALL = ['header', 'footer', 'manifest record', 'manifest', 'descriptor of chunk'];
const through = (...names: string[]) =>
  names.map((name, index) => `${name}: ${index < names.length - 1 ? 'read' : 'refused'}`);

test.each([
  [0, 'header › magic', ['header']],
  [60, 'header › header_crc32', ['header']],
  [archive.length - 96 + 10, 'footer › version_minor', ['header', 'footer']],
  [text.indexOf('ANLRMANF') + 32, 'manifest › frame › header_crc32', ALL.slice(0, 3)],
  [64 + 24, 'chunk 1 › frame › sequence', [...ALL, 'record of chunk']],
  [text.indexOf('lockstep\n'), 'chunk 1 › payload', [...ALL, 'record of chunk']],
])('damage at %i is refused there, in %s', async (at, name, read) => {
  const text = expect.stringContaining(`, in ${name}.`);
  expect(await refusal(flipped(at))).toEqual({ at, text, rows: through(...read) });
});

test.each([
  ['"path":"a.txt","sha', '"path":"../xt","sha', '"../xt"', 'objects[0]'],
  ['"format":"ANLA-MVP"', '"format":"ANLA-MVQ"', '"ANLA-MVQ"', 'manifest'],
  ['"format":"ANLA-MVP"', '"\xc3\xa9rmat"?"ANLA-MVP"', '?', 'manifest'],
  ['"format":"ANLA-MVP"', '"format":"ANLA\xffMVP"', '\xffMVP', 'manifest'],
])('a manifest with %j as %j is refused at that value', async (from, to, found, last) => {
  const payload = (await repair(vectorOf('verify', fromByteText(text.replace(from, to)))))!;
  const { at, rows } = (await refusal(vectorOf('verify', payload)))!;
  expect(toByteText(payload.subarray(at, at + found.length))).toBe(found);
  expect(rows.at(-1)).toBe(`${last}: refused`);
});

test('every refused archive of the corpus has a place, and no accepted one has', async () => {
  for (const vector of corpus().filter(({ op }) => op === 'verify')) {
    const answer = evaluate(vector);
    const { fields, note } = await answer;
    const shown = await refusal(vector, 'portable', answer);
    if (fields.verdict === 'OK') expect(shown, vector.id).toBeUndefined();
    else {
      expect(shown!.text, vector.id).toContain(`${fields.verdict}: ${note}`);
      expect(shown!.at, vector.id).toBeLessThanOrEqual(vector.payload.length);
    }
  }
});

test('where native refuses alone, the place is the one at which it did', async () => {
  vi.spyOn(crypto.subtle, 'digest').mockResolvedValue(new ArrayBuffer(32));
  const vector = vectorOf('verify', archive);
  expect(await refusal(vector, 'native', native.evaluate(vector))).toMatchObject({
    text: expect.stringMatching(/^native stopped there, in manifest › payload/),
    rows: through(...ALL.slice(0, 3)),
  });
});
