import { expect, test } from 'vitest';
import { utf8 } from '../../../model/bytes.ts';
import { Corpus } from '../../../model/corpus.ts';
import { readTranscript } from '../../../formats/lines/transcript.ts';
import { groupAnswers } from './answer-columns.ts';

const corpus = Corpus.of(['p', 'q'].map((id) => ({ id })));

function columnsOf(...files) {
  const read = files.map(([path, id, author]) => ({
    author,
    transcript: readTranscript({ path, bytes: utf8(`R\t${id}\tOK`) }, corpus),
  }));
  return groupAnswers(read).map(({ name, transcripts }) => [
    name,
    ...transcripts.map(({ origin }) => origin),
  ]);
}

test('the parts of each implementation find each other', () => {
  expect(
    columnsOf(
      ['out.p.go.tsv', 'p'],
      ['out.p.rust.tsv', 'p'],
      ['out.q.rust.tsv', 'q'],
      ['out.q.go.tsv', 'q'],
    ),
  ).toEqual([
    ['out-go', 'out.p.go.tsv', 'out.q.go.tsv'],
    ['out-rust', 'out.p.rust.tsv', 'out.q.rust.tsv'],
  ]);
  expect(columnsOf(['1.tsv', 'p', 'go'], ['2.tsv', 'q', 'go'])).toEqual([['go', '1.tsv', '2.tsv']]);
});

test('files stay apart if they overlap, or have nothing in common', () => {
  expect(columnsOf(['a.out.tsv', 'p'], ['b.out.tsv', 'p'])).toHaveLength(2);
  expect(columnsOf(['go.tsv', 'p'], ['rust.tsv', 'q'])).toHaveLength(2);
  expect(columnsOf(['a.out', 'p', 'go'], ['a.txt', 'q', 'rust'])).toHaveLength(2);
});
