import { expect, test } from 'vitest';
import { fromUtf8, utf8 } from '../../model/bytes.ts';
import { fuzzLocally } from '../../testing/fuzzing.ts';

const vector = (text) => ({ id: 'v', group: 'g', op: 'op', payload: utf8(text) });
const strictly = (payload) =>
  new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(payload);
const answering =
  (work) =>
  ({ payload }) => ({ fields: { output: work(strictly(payload)) } });
const kept = ({ findings }) =>
  findings.map(({ split, payload }) => [split.kind, fromUtf8(payload)]);

test('mutants of JSON are JSON, spellings do not count, and a finding shrinks by its structure', async () => {
  const withoutNulls = (_, value) => (value === null ? 0 : value);
  const outcome = await fuzzLocally({
    fields: ['output'],
    types: { input: 'json', output: 'json' },
    vectors: [vector('{"name": "é", "sizes": [1, 2, {"deep": true}]}')],
    columns: {
      tight: answering((text) => JSON.stringify(JSON.parse(text))),
      faulty: answering((text) => ` ${JSON.stringify(JSON.parse(text, withoutNulls))}`),
    },
    count: 300,
  });
  expect(kept(outcome)).toEqual([['answer', 'null']]);
});

test('mutants of text are UTF-8, and so is what is left of a finding', async () => {
  const outcome = await fuzzLocally({
    fields: ['output'],
    types: { input: 'text', output: 'text' },
    vectors: [vector('日本語のテキスト, and more of it')],
    columns: {
      right: answering((text) => JSON.stringify(text)),
      faulty: answering((text) => JSON.stringify(text.replace('語', '?'))),
    },
    count: 300,
  });
  expect(kept(outcome)).toEqual([['answer', '語']]);
});

test('an answer that is not of its type is a finding, though no column disagrees', async () => {
  const broken = answering(() => '{oops');
  const types = { output: 'json' };
  const outcome = await fuzzLocally({
    fields: ['output'],
    types,
    vectors: [vector('a')],
    columns: { a: () => broken(vector('')), b: () => broken(vector('')) },
    count: 5,
  });
  expect(outcome.findings.map(({ split }) => split.grade)).toEqual(['divergence']);
});
