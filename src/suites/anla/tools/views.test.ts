import { expect, test } from 'vitest';
import { utf8 } from '../../../model/bytes.ts';
import type { LabelContext, Panel } from '../../../model/tools.ts';
import { evaluate } from '../portable.ts';
import { corpus, frozen, packVector, vectorOf } from '../testing/suite.ts';
import { describe } from './describe.ts';
import { toByteText } from './json-text.ts';
import { label } from './label.ts';

function nameAt(bytes: Uint8Array, place: number | string, context: LabelContext = {}) {
  const offset = typeof place === 'number' ? place : toByteText(bytes).indexOf(place);
  return label(bytes, context).findLast(({ start, end }) => start <= offset && offset < end)?.name;
}

const archive = frozen('names');

test.each([
  [60, 'header › header_crc32'],
  [64 + 24, 'chunk 1 › frame › sequence'],
  ['"codec"', 'chunk 1 › header › codec'],
  ['decomposed', 'chunk 1 › payload'],
  ['"log"', 'manifest › payload › objects[2].path'],
  ['"statistics"', 'manifest › payload › statistics'],
  [archive.length - 1, 'footer › footer_crc32'],
])('names %j in an archive', (place, name) => {
  expect(nameAt(archive, place)).toBe(name);
});

test('names what is left of a cut archive', () => {
  expect(nameAt(archive.slice(0, 20), 19)).toBe('header › archive_uuid');
  expect(nameAt(archive.slice(0, -200), '"log"')).toBe('manifest › payload › objects[2].path');
  expect(nameAt(archive.slice(0, -40), archive.length - 96)).toBe('footer › magic');
});

test('names envelopes and listings, and leaves other files alone', async () => {
  const vector = packVector('{"path":"é","text":"x"}');
  const { tree } = (await evaluate(vector)).artifacts!;
  expect(nameAt(vector.payload, '"x"', { op: 'pack' })).toBe('envelope › tree.files[0].text');
  expect(nameAt(tree!, 20, { op: 'pack', field: 'tree' })).toBe('é › content');
  expect(nameAt(tree!, 0)).toBe('é › type');
  expect(label(utf8('some other file'), {})).toEqual([]);
});

async function panels(vector: ReturnType<typeof vectorOf>): Promise<Map<string, Panel>> {
  const all = await describe(vector, { portable: await evaluate(vector) });
  return new Map(all.map((panel) => [panel.title, panel]));
}

test('describes objects, records, the manifest and what strip changed', async () => {
  const shown = await panels(vectorOf('strip', frozen('one-file')));
  expect([...shown.keys()]).toEqual([
    'What strip changed in the manifest',
    'Objects',
    'Records',
    'Manifest',
  ]);
  expect(shown.get('Objects')).toMatchObject({ rows: [expect.arrayContaining(['a.txt', '9'])] });
  expect(shown.get('Manifest')).toMatchObject({
    text: expect.stringContaining('\n  "format": "ANLA-MVP",\n'),
  });
});

test('warns of every lax archive, and of no frozen one', async () => {
  for (const vector of corpus().filter(
    ({ id, op }) => /^lax-|\.verify$/.test(id) && op !== 'pack',
  )) {
    expect((await panels(vector)).has('Warnings'), vector.id).toBe(vector.id.startsWith('lax-'));
  }
});
