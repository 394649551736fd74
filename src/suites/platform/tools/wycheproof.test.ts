import { expect, test } from 'vitest';
import { utf8 } from '../../../model/bytes.ts';
import { notPassing, Sandbox } from '../../../testing/program.ts';
import { wycheproofFiles } from '../testing/wycheproof.ts';
import { importFiles } from './wycheproof.ts';

const FILES = wycheproofFiles();

function edited(name, from = '', to = '') {
  return JSON.stringify(FILES[name]).replace(from, to);
}

function importText(text) {
  return importFiles([{ path: 'a.json', bytes: utf8(text) }]);
}

test('a folder with many algorithms runs, and a wrong result is red', async () => {
  const sandbox = new Sandbox({
    ...Object.fromEntries(Object.keys(FILES).map((name) => [`all/${name}`, edited(name)])),
    'all/eax.json': edited('gcm_test.json', 'AES-GCM', 'AES-EAX'),
    'all/README.md': 'Not a corpus.',
    'all/wrong.json': edited('gcm_test.json', '"invalid"', '"valid"'),
    'all/either.json': edited('ecdsa_test.json', '"invalid"', '"acceptable"'),
    'all/sha224.json': edited('hmac_test.json', 'SHA512', 'SHA224').replace('"valid"', '"invalid"'),
  });
  const { suite, status } = await sandbox.run('platform', '--vectors', 'all');
  expect(notPassing(suite)).toEqual({
    'wrong-2': 'fail',
    // WebCrypto has no SHA-224, so it earns nothing for these refusals.
    'sha224-1': 'open',
    'sha224-2': 'open',
  });
  expect([suite.counts.pass, status]).toEqual([33, 1]);
  expect(suite.notices).toContainEqual(expect.stringMatching(/were not run.*: eax\.json\.$/));
  expect(suite.rows.find(({ id }) => id === 'either-2')).toMatchObject({
    group: 'Damaged',
    answers: {
      wycheproof: {
        fields: { verdict: 'EITHER', output: '-' },
        note: 'one change [Damaged] It was good once.',
      },
    },
  });
});

test('`acceptable` means refused, or accepted with the right output', async () => {
  const acceptable = edited('gcm_test.json', /"(in)?valid"/g, '"acceptable"');
  const sandbox = new Sandbox({
    'all/right.json': acceptable,
    'all/wrong.json': acceptable.replace('"msg":"', '"msg":"00'),
  });
  const { suite, status } = await sandbox.run('platform', '--vectors', 'all');
  const failing = suite.rows.filter((row) => row.status !== 'pass');
  expect([status, failing.map(({ id }) => id)]).toEqual([1, ['wrong-1']]);
  const verdicts = suite.rows.map(({ answers }) => answers.portable.fields.verdict);
  expect(verdicts).toEqual(['OK', 'REFUSED', 'OK', 'REFUSED']);
});

test('the tests of a file that no op can run are counted, and the rest are run', () => {
  const [group] = FILES['pss_test.json'].testGroups;
  const testGroups = [group, { ...group, sha: 'SHA-224' }];
  const { vectors, notices } = importText(
    JSON.stringify({ ...FILES['pss_test.json'], testGroups }),
  );
  expect(vectors).toHaveLength(2);
  expect(notices).toEqual([expect.stringContaining(': a.json (2 tests).')]);
});

test.each(['', '[]', '{"a":', '{"a":"testGroups"}'])('%j is left to other importers', (text) => {
  expect(importText(text)).toBeUndefined();
});

test('a file saved as UTF-16 is the same corpus', () => {
  const text = edited('hkdf_test.json');
  const bytes = Buffer.from(`\ufeff${text}`, 'utf16le');
  expect(importFiles([{ path: 'a.json', bytes }])).toEqual(importText(text));
});

test.each([
  [
    'ecdsa_test.json',
    '_p1363',
    '',
    'schema "ecdsa_verify_schema_v1.json" for "ECDSA" is not supported',
  ],
  ['gcm_test.json', 'AES-GCM', 'AES-EAX', 'schema "aead_test_schema_v1.json" for "AES-EAX" is not'],
  ['gcm_test.json', '_v1', '_v2', 'schema "aead_test_schema_v2.json"'],
  ['x25519_test.json', 'curve25519', 'curve41417', 'a.json: WebCrypto has no curve "curve41417"'],
  ['ed25519_test.json', 'edwards25519', 'e521', 'a.json: WebCrypto has no curve "e521"'],
  ['oaep_test.json', '"mgfSha":"SHA-256', '"mgfSha":"SHA-1', 'masks only with MGF1 over the hash'],
  ['gcm_test.json', '"iv":"0', '"iv":"', 'a.json: testGroups[0].tests[0].iv is not bytes in hex'],
  ['gcm_test.json', '"tagSize"', '"other"', 'testGroups[0].tagSize is missing'],
  ['hkdf_test.json', '"size":80', '"size":-1', 'tests[0].size is not a whole number'],
  ['cbc_test.json', '"invalid"', '"bad"', 'tests[1].result is not valid, invalid or acceptable'],
  ['cbc_test.json', /.$/, '', 'a.json: this Wycheproof file is not JSON'],
])('%s with %s changed is refused by name', (name, from, to, message) => {
  expect(() => importText(edited(name, from, to))).toThrow(message);
});
