import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { utf8 } from '../../../model/bytes.ts';
import type { InputFile } from '../../../model/tools.ts';
import { sourceFolder, upstreamPath } from '../../../testing/corpus.ts';
import { answer } from '../ops/answer.ts';
import { BOTH, frozen, suitePath } from '../testing/suite.ts';
import { importFiles } from './import.ts';

const fixtures = readFileSync(suitePath('fixtures.json'), 'utf8');
const asFile = (bytes: Uint8Array): InputFile[] => [{ path: 'fixtures.json', bytes }];

async function expectReproduced(root: string, archives: string, count: number): Promise<void> {
  const folder = sourceFolder(root);
  const paths = ['fixtures.json', ...folder.list(archives)];
  const { vectors, recordings } = importFiles(
    paths.map((path) => ({ path, bytes: folder.read(path) })),
  )!;
  expect(recordings[0]!.answers.size).toBe(count);
  for (const [id, { fields }] of recordings[0]!.answers) {
    for (const [, primitives] of BOTH) {
      const written = await answer(
        primitives,
        vectors.find((vector) => vector.id === id)!,
      );
      expect(written.fields.archive, id).toBe(fields.archive);
    }
  }
}

test('T-FRZ-1: the byte-exact fixtures still pack to their frozen archives', async () => {
  await expectReproduced(suitePath('.'), 'frozen', 4);
});

const upstream = upstreamPath('anla/conformance');
test.skipIf(!upstream)("so do upstream's", () => expectReproduced(upstream!, 'vectors', 11));

test('tells an archive by its content, and keeps ids apart', () => {
  const files = ['a/my backup.bin', 'b/my backup.bin'].map((path) => ({
    path,
    bytes: frozen('nothing'),
  }));
  expect(importFiles(files)!.vectors.map(({ id }) => id)).toEqual([
    'my_backup.bin.verify',
    'my_backup.bin.strip',
    'my_backup.bin-2.verify',
    'my_backup.bin-2.strip',
  ]);
  expect(importFiles([{ path: 'a.anla', bytes: utf8('{"cases":[]}') }])).toBeUndefined();
});

test('reads fixtures as Windows saves them', () => {
  const windows = Buffer.from(`\ufeff${fixtures.replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(importFiles(asFile(windows))).toEqual(importFiles(asFile(utf8(fixtures))));
});

test.each([
  [fixtures.replace('"tree": "names"', '"tree": "nmes"'), 'cases[4] names the missing tree "nmes"'],
  [fixtures.replace('"uuid"', '"id2"'), 'cases[0].uuid must be a string'],
])('names the file and the cause of a bad fixture (%#)', (text, cause) => {
  expect(() => importFiles(asFile(utf8(text)))).toThrow(`fixtures.json: ${cause}`);
});

test('names the line of a syntax error', () => {
  const text = '{"trees": {},\n"cases": [1,]}';
  expect(() => importFiles(asFile(utf8(text)))).toThrow('fixtures.json:2: not JSON');
});
