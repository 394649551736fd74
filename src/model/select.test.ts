import { expect, test } from 'vitest';
import { Corpus } from './corpus.ts';
import { selectCorpus } from './select.ts';

const corpus = Corpus.of(
  ['a.1', 'ab1', 'aba', '!x', 'a*'].map((id, row) => ({
    id,
    group: `g${row % 2}`,
    op: `op${row}`,
    payload: new Uint8Array(),
  })),
);

test.each([
  [['a.*'], ['a.1']],
  [['ab*ba'], []],
  [['*b*', '!*a'], ['ab1']],
  [['!a*1'], ['aba', '!x', 'a*']],
  [['group:g1'], ['ab1', '!x']],
  [
    ['op:op0', 'aba'],
    ['a.1', 'aba'],
  ],
  [['!x'], ['!x']],
  [['a*'], ['a*']],
])('the filter %j leaves %j', (filter, ids) => {
  expect(selectCorpus(corpus, { filter }).ids).toEqual(ids);
});
