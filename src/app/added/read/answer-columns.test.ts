import { expect, test } from 'vitest';
import { utf8 } from '../../../model/bytes.ts';
import { Corpus } from '../../../model/corpus.ts';
import { readTranscript } from '../../../formats/lines/transcript.ts';
import { groupAnswers } from './answer-columns.ts';

const corpus = Corpus.of(['p', 'q'].map((id) => ({ id })));

function columnsOf(column, ...files) {
  const read = files.map(([path, id, author]) => {
    const bytes = utf8(`${author ? `#I\t${author}\t1\tx\n` : ''}R\t${id}\tOK`);
    const file = { path, bytes, kind: 'answers', column };
    return [file, readTranscript(file, corpus)];
  });
  return groupAnswers(read).map(({ name, transcripts }) => [
    name,
    ...transcripts.map(({ origin }) => origin),
  ]);
}

test('files that 0.1.0 stored keep their columns', () => {
  expect(
    columnsOf(
      undefined,
      ['out.p.go.tsv', 'p'],
      ['out.p.rust.tsv', 'p'],
      ['out.q.rust.tsv', 'q'],
      ['out.q.go.tsv', 'q'],
    ),
  ).toEqual([
    ['out-go', 'out.p.go.tsv', 'out.q.go.tsv'],
    ['out-rust', 'out.p.rust.tsv', 'out.q.rust.tsv'],
  ]);
  expect(columnsOf(undefined, ['1.tsv', 'p', 'go'], ['2.tsv', 'q', 'go'])).toEqual([
    ['go', '1.tsv', '2.tsv'],
  ]);
});

test('new files join only by their #I name or by the name that they were given', () => {
  expect(columnsOf('', ['1', 'p', 'go'], ['2', 'q', 'go'])).toEqual([['go', '1', '2']]);
  expect(columnsOf('mine', ['1', 'p', 'go'], ['2', 'q'])).toEqual([['mine', '1', '2']]);
  expect(columnsOf('', ['p.out.tsv', 'p'], ['q.out.tsv', 'q'])).toHaveLength(2);
  expect(columnsOf('', ['p/out.tsv', 'p'], ['q/out.tsv', 'q'])).toHaveLength(2);
});

test.each(['', undefined])('files stay apart if they overlap or have other authors', (column) => {
  expect(columnsOf(column, ['a.out', 'p', 'go'], ['b.out', 'p', 'go'])).toHaveLength(2);
  expect(columnsOf(column, ['go.tsv', 'p'], ['rust.tsv', 'q'])).toHaveLength(2);
  expect(columnsOf(column, ['a.out', 'p', 'go'], ['a.txt', 'q', 'rust'])).toHaveLength(2);
});
