import { expect, test } from 'vitest';
import { utf8 } from '../../model/bytes.ts';
import { Corpus } from '../../model/corpus.ts';
import { Transcript } from '../../formats/lines/transcript.ts';
import { attempt } from './attempt.ts';

const corpus = Corpus.of(
  ['a', 'b', 'c', 'd'].map((id) => ({ id, group: '-', op: '-', payload: Uint8Array.of() })),
);
const answer = (id) => `R\t${id}\tOK\t-\n`;

/** The last that `onReach` hears of a program that prints these chunks. */
async function reachedAfter(chunks, rows = [0, 1, 2, 3]) {
  const run = async (_vectors, _args, { stdout }) => {
    for (const chunk of chunks) stdout(utf8(chunk));
    return { kind: 'exit', code: 1 };
  };
  const heard = [];
  await attempt({ label: 'p', run }, new Transcript(corpus, 'p'), rows, {
    firstAnswerMs: 60_000,
    answerMs: 60_000,
    partial: false,
    onReach: (id) => void heard.push(id),
  });
  return heard.at(-1);
}

test('a program that prints one answer at a time shows where it is', async () => {
  expect(await reachedAfter([answer('a'), '# a comment\n', answer('b')])).toBe('c');
  expect(await reachedAfter([], [2])).toBe('c');
});

test.each([
  ['has printed nothing', []],
  ['prints several answers at once', [answer('a') + answer('b'), answer('c')]],
  ['cuts a line short', [`${answer('a')}R\tb`]],
  ['answers out of order', [answer('c')]],
])('one that %s does not', async (_, chunks) => {
  expect(await reachedAfter(chunks)).toBeUndefined();
});
