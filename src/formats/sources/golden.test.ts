import { describe, expect, it } from 'vitest';
import { utf8 } from '../../model/bytes.ts';
import { Column } from '../../model/column.ts';
import { Comparison } from '../../model/comparison.ts';
import { importedColumn } from '../lines/recording.ts';
import { Corpus } from '../../model/corpus.ts';
import { importGoldenFolder, type GoldenTarget } from './golden.ts';

/** Each file holds its own path. */
function folder(paths: string, target?: GoldenTarget) {
  const files = paths.split(' ').map((path) => ({ path, bytes: utf8(path) }));
  return importGoldenFolder(files, target)!;
}

function given(paths: string, field: string, target?: GoldenTarget) {
  const { answers } = folder(paths, target).recordings[0]!;
  return Object.fromEntries([...answers].map(([id, { fields }]) => [id, fields[field]]));
}

function judged(path: string, answers: string[]) {
  const { vectors, recordings } = folder(path);
  const [corpus, fields] = [Corpus.of(vectors), ['verdict', 'output']];
  const live = answers.map((answer, index) => {
    const column = new Column({ name: `live${index}`, kind: 'live', version: '1' }, 1);
    column.setValues(0, answer.split(' '), '');
    return column;
  });
  const columns = [importedColumn(recordings[0]!, corpus, fields), ...live];
  return new Comparison({ id: 'test', fields, corpus, columns }).verdict(0)!;
}

describe('pairs', () => {
  it('give the expected bytes in hex', () => {
    const { vectors, recordings, fields } = importGoldenFolder([
      { path: 'sub/b.expected', bytes: new Uint8Array() },
      { path: 'sub/b.in.txt', bytes: utf8('b') },
      { path: 'a.md', bytes: utf8('a') },
      { path: 'a.expected.html', bytes: utf8('A\r\n') },
    ])!;
    expect(fields).toEqual(['output']);
    expect(vectors).toEqual([
      { id: 'a', group: 'golden', op: 'md', payload: utf8('a') },
      { id: 'sub/b.in', group: 'sub', op: 'txt', payload: utf8('b') },
    ]);
    expect([...recordings[0]!.answers.values()]).toEqual([
      { fields: { output: '410d0a' } },
      { fields: { output: '-' } },
    ]);
  });

  it('do not take a chance prefix for a demand', () => {
    expect(folder('n_queens.c n_queens.expected.txt a.c a.expected.txt').fields).toEqual([
      'output',
    ]);
  });

  it('combine with demands', () => {
    const paths = 'valid/a.x valid/a.expected.y invalid/b.x';
    expect(folder(paths).fields).toEqual(['verdict', 'output']);
    expect(given(paths, 'verdict')).toEqual({ 'valid/a': 'OK', 'invalid/b': 'REFUSED' });
  });

  it('refuse an expected file that no value could hold', () => {
    const files = ['a.x', 'a.expected'].map((path) => ({
      path,
      bytes: new Uint8Array(2 ** 24 + 1),
    }));
    expect(() => importGoldenFolder(files)).toThrow('"a.expected" is past the limit of 16 MiB');
  });
});

describe('accept-or-refuse folders', () => {
  it('read prefixes, and list the strays', () => {
    const paths = 'y_a.json n_b.json i_c.json README.md .git/y_d';
    expect(given(paths, 'verdict')).toEqual({ y_a: 'OK', n_b: 'REFUSED', i_c: 'ANY' });
    expect(folder(paths).notices.at(-1)).toContain('2 files that no case uses (".git/y_d", "READ');
  });

  it('leave out the companions in valid/', () => {
    const paths = 'valid/a.toml valid/a.json invalid/x/c.toml invalid/README';
    expect(given(paths, 'verdict')).toEqual({ 'valid/a': 'OK', 'invalid/x/c': 'REFUSED' });
    expect(folder('a.toml a.json', { folder: 'tests/valid/' }).vectors).toMatchObject([
      { id: 'a', op: 'toml' },
    ]);
  });

  it("speak in the suite's own field", () => {
    const target = { fields: ['exit'], accepts: { field: 'exit', values: ['0'] } };
    expect(given('y_a.x', 'exit', target)).toEqual({ y_a: '0' });
  });

  it.each([
    ['y_a', ['OK -'], 'unchecked'],
    ['y_a', ['valid -', 'valid -'], 'pass'],
    ['y_a', ['Accept -', 'Accept -'], 'pass'],
    ['n_a', ['true -', 'true -'], 'fail'],
    ['y_a', ['SYNTAX -', 'SYNTAX -'], 'fail'],
    ['n_a', ['SYNTAX -', 'SYNTAX -'], 'pass'],
    ['n_a', ['OK -', 'OK -'], 'fail'],
    ['n_a', ['CRASH -', 'CRASH -'], 'error'],
    ['n_a', ['SYNTAX -', 'DEPTH -'], 'pass'],
    ['n_a', ['SKIPPED -', 'SKIPPED -'], 'unchecked'],
    ['i_a', ['OK 01', 'SYNTAX -'], 'open'],
  ])('judge %s against %j as %s', (path, answers, status) => {
    expect(judged(path, answers).status).toBe(status);
  });

  it('are not outvoted', () => {
    expect(judged('n_a', ['OK -', 'OK -', 'SYNTAX -']).outcomes).toEqual([
      'pass',
      'fail',
      'fail',
      'pass',
    ]);
  });
});

it.each([
  [['parse'], 'parse'],
  [['encode', 'decode'], 'decode'],
  [['json', 'sha256'], 'json'],
  [['a', 'b'], 'json'],
])('chooses among the ops %j', (ops, op) => {
  const { vectors, notices } = folder('decode/y_a.json', { ops });
  expect(vectors[0]!.op).toBe(op);
  expect(notices.join().includes('is not an op of this suite')).toBe(!ops.includes(op));
});

it('keeps extensions in ids that would otherwise collide', () => {
  expect(folder('y_a.json y_a.txt').vectors.map(({ id }) => id)).toEqual(['y_a.json', 'y_a.txt']);
});

it('gives nothing for other files', () => {
  expect(folder('README.md notes.txt')).toBeUndefined();
});

it.each([
  ['a.expected.txt b.c', '"a.expected.txt" has no input'],
  ['a.c a.h a.expected.txt', 'could be for "a.c" or for "a.h"'],
  ['a.c a.expected.err a.expected.out', 'are both for "a.c"'],
  ['valid/a.x y_b.x', 'give a folder with one layout'],
  ['valid/invalid/a.x', 'is in both valid/ and invalid/'],
  ['invalid/a.x invalid/a.y', 'whether the input is "invalid/a.x" or "invalid/a.y"'],
  ['a.c a.expected', 'it gives the field "output", and this run has verdict'],
])('refuses %s', (paths, message) => {
  expect(() => folder(paths, { fields: ['verdict'] })).toThrow(message);
});
