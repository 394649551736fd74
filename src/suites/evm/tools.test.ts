import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromUtf8, utf8 } from '../../model/bytes.ts';
import type { Label } from '../../model/tools.ts';
import { A } from './case/case-json.ts';
import * as journal from './journal.ts';
import { corpus, vectorNamed } from './testing/corpus.ts';
import { describe, label } from './tools.ts';

const vector = vectorNamed('frames.siblings-alternate');
const answer = await journal.evaluate(vector);
const delta = answer.artifacts!.sha256;

function bytesOf(name: string, bytes: Uint8Array, labels: Label[]): Uint8Array {
  const { start, end } = labels.find((candidate) => candidate.name === name)!;
  return bytes.subarray(start, end);
}

test('the bytes of a delta are named by their SSZ paths', () => {
  const labels = label(delta, { op: 'tx', field: 'sha256' });
  const at = (name: string) => [...bytesOf(name, delta, labels)];
  const word = (last: number) => [...new Uint8Array(31), last];
  expect(at('account_mutations[2].storage_diffs[0].current')).toEqual(word(2));
  expect(at('logs[1].topics[0]')).toEqual(word(2));
  expect(at('account_mutations (offset)')).toEqual([66, 0, 0, 0]);
  expect(label(delta, {})).toEqual(labels);

  const leaves = labels.filter(({ name }) => !/(mutations|diffs|logs|topics|metadata)$/.test(name));
  const fields = leaves.filter(({ name }) => !name.endsWith(']') || name.includes('topics'));
  expect(fields.reduce((total, { start, end }) => total + end - start, 0)).toBe(delta.length);
});

test('the members of a payload are named by their paths, at byte offsets', () => {
  const payload = utf8('{"é\\"": "},", "a": { "list": [1, {"b": "0x"}] } }');
  const labels = label(payload, { op: 'tx' });
  expect(fromUtf8(bytesOf('a.list[1].b', payload, labels))).toBe('"b": "0x"');
  expect(fromUtf8(bytesOf('a.list', payload, labels))).toBe('"list": [1, {"b": "0x"}]');
  expect(labels).toHaveLength(6);
});

test('labels of damaged bytes stay within them', () => {
  const sources = fc.constantFrom(delta, vector.payload);
  fc.assert(
    fc.property(sources, fc.nat(), fc.nat(255), fc.nat(), (source, at, byte, length) => {
      const bytes = source.with(at % source.length, byte).subarray(0, length % (source.length * 2));
      const stray = [{}, { field: 'sha256' }]
        .flatMap((context) => label(bytes, context))
        .filter(({ start, end }) => !(start >= 0 && start < end && end <= bytes.length));
      expect(stray).toEqual([]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a vector shows its code, and one delta where the columns agree', () => {
  const panels = describe(vector, { journal: answer, geth: answer });
  const titled = (title: string) => panels.filter((panel) => panel.title === title);
  expect(titled(`Code of ${A}`)).toMatchObject([{ text: expect.stringContaining('CALL') }]);
  expect(titled('Storage')).toMatchObject([{ rows: [[expect.any(String), '0x1', '0x0', '0x2']] }]);
  expect(titled('Logs')).toMatchObject([{ rows: { length: 2 } }]);
});

test('columns that differ get a delta each, even one that does not decode', () => {
  const broken = { ...answer, artifacts: { sha256: delta.subarray(0, 70) } };
  const panels = describe(vector, { journal: answer, bundle: answer, geth: broken });
  expect(panels.filter(({ title }) => title.startsWith('Delta'))).toMatchObject([
    { title: 'Delta (journal, bundle)', text: expect.stringMatching(/^success, \d+ gas used$/) },
    { title: 'Delta (geth)', text: expect.stringContaining('do not decode') },
  ]);
});

test('every vector can be described', () => {
  for (const each of corpus) expect(describe(each, {}).length).toBeGreaterThan(1);
});
