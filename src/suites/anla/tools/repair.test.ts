import { expect, test } from 'vitest';
import { concatBytes, fromUtf8, sha256Hex, utf8 } from '../../../model/bytes.ts';
import { INTEGRITY, UNSAFE } from '../format/errors.ts';
import { evaluate } from '../portable.ts';
import { frozen, packVector, vectorOf } from '../testing/suite.ts';
import { fromByteText, toByteText } from './json-text.ts';
import { storedZlib } from './recode.ts';
import { repair } from './repair.ts';
import { survey } from './survey.ts';

async function repaired(archive: Uint8Array) {
  expect((await evaluate(vectorOf('verify', archive))).fields.verdict).not.toBe('OK');
  return evaluate(vectorOf('verify', (await repair(vectorOf('verify', archive)))!));
}

function edited(name: string, from: string, to: string): Uint8Array {
  return fromByteText(toByteText(frozen(name)).replace(from, to));
}

test.each(['notebook', 'logs-deflate', 'nothing'])('leaves %s as it is', async (name) => {
  expect(await repair(vectorOf('verify', frozen(name)))).toEqual(frozen(name));
});

test.each(['DAY', 'a longer day', ''])('follows a chunk whose text becomes "%s"', async (word) => {
  const { artifacts } = await repaired(edited('notebook', 'day', word));
  const content = utf8(`${word},high,low\n1,4.2,0.6\n2,4.4,0.5\n3,4.5,0.4\n`);
  expect(fromUtf8(artifacts!.tree!)).toContain(`\t${content.length}\t${sha256Hex(content)}\t`);
});

test('follows a new zlib stream', async () => {
  const old = toByteText(survey(frozen('logs-auto')).records[0]!.payload);
  const { artifacts } = await repaired(
    edited('logs-auto', old, toByteText(storedZlib(utf8('new')))),
  );
  expect(fromUtf8(artifacts!.tree!)).toContain(sha256Hex(utf8('new')));
});

test.each([
  ['"a.txt"', '"../a.txt"', UNSAFE],
  ['"size":9', '"size":10', INTEGRITY],
  ['"record_length":', '"record_length":1', INTEGRITY],
  ['{"chunk_id"', '{ "chunk_id"', 'OK'],
  ['\0\0\0\0\0\0\0\0', '\0\0\0\0\0\0\0x', 'OK'],
])('keeps the edit of %j into %j', async (from, to, verdict) => {
  const { fields, note = '' } = await repaired(edited('one-file', from, to));
  expect(fields.verdict).toBe(verdict);
  expect(note).not.toMatch(/hash|CRC/);
});

test('restores a footer that was cut or extended', async () => {
  const archive = frozen('names');
  for (const damaged of [archive.slice(0, -10), concatBytes([archive, utf8('more')])]) {
    expect(await repair(vectorOf('verify', damaged))).toEqual(archive);
  }
});

test('declines what has no manifest', async () => {
  expect(await repair(vectorOf('verify', frozen('names').slice(0, 300)))).toBeUndefined();
  expect(await repair(packVector(''))).toBeUndefined();
});
