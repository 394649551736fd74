import { expect, test } from 'vitest';
import { textFile } from '../testing/comparison.ts';
import { readManifest } from './manifest-schema.ts';

const good = {
  id: 'it',
  fields: ['verdict'],
  vectors: ['v.tsv'],
  implementations: [{ name: 'js', module: 'a.js' }],
};
const read = (text) => readManifest(textFile(text, 'suite.json'));

test('a manifest may have a byte-order mark', () => {
  expect(read(`\ufeff${JSON.stringify(good)}`)).toEqual(good);
});

test('a syntax error has its line', () => {
  expect(() => read('{\n"id": "it",\n}')).toThrow('suite.json:3: not JSON');
});

test.each([
  [{ vectors: undefined }, 'vectors: is required'],
  [{ fields: 'verdict' }, 'fields: Invalid input: expected array'],
  [{ fields: ['a', 'a'] }, 'fields[1]: "a" is repeated'],
  [{ id: 'a/b' }, 'id: must be letters'],
  [{ format: 2 }, 'format: this release reads format 1'],
  [{ exeptions: 'x' }, 'unknown member "exeptions": did you mean "exceptions"?'],
  [{ implementations: [{ name: 'a', modul: 'a' }] }, 'implementations[0]: unknown member "modul"'],
  [{ implementations: [{ name: 'a' }] }, 'implementations[0]: needs a program'],
  [
    { implementations: [{ name: 'a', command: 'go run' }] },
    'implementations[0].command: must be a list of words',
  ],
  [
    { implementations: [{ name: 'a', module: 'a', wasi: 'b' }] },
    'implementations[0]: has both module and wasi',
  ],
  [{ accepts: { field: 'verdikt', values: ['OK'] } }, 'accepts.field: unknown field "verdikt"'],
])('%j is reported by path and cause', (change, message) => {
  expect(() => read(JSON.stringify({ ...good, ...change }))).toThrow(`suite.json: ${message}`);
});
