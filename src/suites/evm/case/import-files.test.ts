import { expect, test } from 'vitest';
import { fromUtf8, utf8 } from '../../../model/bytes.ts';
import { readAnswers, readVectors, upstreamPath } from '../../../testing/corpus.ts';
import * as journal from '../journal.ts';
import { FIELDS, vectorNamed } from '../testing/corpus.ts';
import { importFiles } from './import-files.ts';

const sample = JSON.parse(fromUtf8(vectorNamed('create-tx').payload));

function file(path: string, members: object = {}) {
  return { path, bytes: utf8(JSON.stringify({ ...sample, ...members }, null, 2)) };
}

test('case-file: an expected root becomes a recording of that field alone', () => {
  const { vectors, recordings } = importFiles([
    file('a.json', { expected_ssr_root: '0xABCD' }),
    file('b.json', { test_case_name: 'no\troot here' }),
  ])!;
  expect(vectors.map(({ id }) => id)).toEqual(['create-tx', 'no-root-here']);
  expect([...recordings[0].answers]).toEqual([['create-tx', { fields: { root: 'abcd' } }]]);
});

test('no case is lost to a repeated or missing name', () => {
  const nameless = file('c.json', { test_case_name: undefined });
  const { vectors, recordings } = importFiles([file('a'), file('b'), file('b'), nameless])!;
  expect(vectors.map(({ id }) => id)).toEqual(['create-tx', 'b', 'create-tx-2', 'c.json']);
  expect(recordings).toEqual([]);
});

test('files saved on Windows give the same vector', () => {
  const clean = file('a.json');
  const text = `\ufeff${fromUtf8(clean.bytes).replaceAll('\n', '\r\n')}\r\n`;
  const utf16 = Buffer.from(text, 'utf16le');
  for (const bytes of [utf8(text), utf16, Buffer.from(utf16).swap16()]) {
    expect(importFiles([{ path: 'a.json', bytes }])).toEqual(importFiles([clean]));
  }
});

test('other files are not ours, and are passed over beside ours', () => {
  const others = [
    { path: 'vectors.tsv', bytes: utf8('# "pre_state"\nV\ta\tb\ttx\t-') },
    { path: 'package.json', bytes: utf8('{"name":"x"}') },
  ];
  expect(importFiles(others)).toBeUndefined();
  expect(importFiles([...others, file('a.json')])!.vectors).toHaveLength(1);
});

test('a file that cannot be used is named', () => {
  const cut = (length: number) => ({ path: 'cut.json', bytes: file('').bytes.slice(0, length) });
  expect(() => importFiles([cut(99)])).toThrow('cut.json: not a JSON test case');
  expect(() => importFiles([file('a.json'), cut(3)])).toThrow('cut.json');
  expect(() => importFiles([file('a.json', { expected_ssr_root: 1 })])).toThrow(
    'a.json: expected_',
  );
});

const upstream = upstreamPath('evm');

test.skipIf(!upstream)("Kaysentinel's own file runs, and its placeholder disagrees", async () => {
  const [{ id, payload }] = readVectors(`${upstream}/vectors.tsv`);
  const { vectors, recordings } = importFiles([{ path: 'case.json', bytes: payload }])!;
  const { fields } = await journal.evaluate(vectors[0]);
  expect(fields).toEqual(readAnswers(`${upstream}/expected.tsv`, FIELDS).get(id)!.fields);
  const placeholder = recordings[0].answers.get(vectors[0].id)!.fields.root;
  expect(placeholder).toMatch(/^[\da-f]{64}$/);
  expect(placeholder).not.toBe(fields.root);
});
