import { expect, test } from 'vitest';
import { fromUtf8, utf8 } from '../../model/bytes.ts';
import { withColumns } from './addition.ts';
import { corrected } from './versions.ts';

const files = (text, ...paths) =>
  paths.map((path) => ({ path, kind: 'answers', bytes: utf8(text) }));
const contents = (some) => some?.map(({ path, bytes }) => `${path} ${fromUtf8(bytes)}`);

test.each([
  [['f/go.tsv', 'f/rust.tsv'], 'go.tsv', ['f/go.tsv new', 'f/rust.tsv old']],
  [['f/a/go.tsv', 'f/b/go.tsv'], 'go.tsv', ['f/a/go.tsv old', 'f/b/go.tsv old', 'go.tsv new']],
  [['f/a/go.tsv', 'f/b/go.tsv'], 'b/go.tsv', ['f/a/go.tsv old', 'f/b/go.tsv new']],
  [['go/out.tsv'], 'rust/out.tsv', ['go/out.tsv old', 'rust/out.tsv new']],
  [['f/cargo.tsv'], 'go.tsv', ['f/cargo.tsv old', 'go.tsv new']],
])('answers in %j and then %s', (earlier, path, expected) => {
  const run = { source: { kind: 'lines', files: [] }, columns: files('old', ...earlier) };
  expect(contents(withColumns(run, files('new', path)).columns)).toEqual(expected);
});

test('answers replace a recording that a suite names, and no other file of its folder', () => {
  const source = {
    kind: 'manifest',
    files: files('old', 's/a.tsv', 's/b.tsv'),
    named: ['s/a.tsv'],
  };
  const next = withColumns({ source, columns: [] }, files('new', 'a.tsv', 'b.tsv'));
  expect(contents(next.source.files)).toEqual(['s/a.tsv new', 's/b.tsv old']);
  expect(contents(next.columns)).toEqual(['b.tsv new']);
});

test.each([
  [['q.tsv'], ['f/p.tsv old', 'f/q.tsv new']],
  [
    ['f/p.tsv', 'f/r.tsv'],
    ['f/p.tsv new', 'f/r.tsv new'],
  ],
  [['g/p.tsv', 'g/q.tsv'], undefined],
  [['r.tsv'], undefined],
])('vectors in f/ and then %j', (paths, expected) => {
  const old = { kind: 'lines', files: files('old', 'f/p.tsv', 'f/q.tsv') };
  const next = corrected(old, { kind: 'lines', files: files('new', ...paths) });
  expect(contents(next?.files)).toEqual(expected);
});
