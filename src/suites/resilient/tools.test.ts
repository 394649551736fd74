import { describe as group, expect, it } from 'vitest';
import { fromUtf8, utf8 } from '../../model/bytes.ts';
import { seededRandom } from '../../model/random.ts';
import type { InputFile } from '../../model/tools.ts';
import { readVectors } from '../../testing/corpus.ts';
import { stdoutAnswer } from './runtime/stdout.ts';
import { BACKENDS, SUCCESS, program, suitePath } from './testing/run.ts';
import { admit, buildVectors, describe, importFiles, label, mutate } from './tools.ts';

const { tree, jit } = BACKENDS;

group('importFiles', () => {
  const source = 'println(len("é\n"));\n';
  const golden = `2\n${SUCCESS}\n`;
  const windows = (text: string): string => `\ufeff${text.replaceAll('\n', '\r\n')}`;

  it.each([
    ['UTF-8', utf8],
    ['UTF-8 with a mark and CRLF', (text: string) => utf8(windows(text))],
    ['UTF-16', (text: string) => Buffer.from(windows(text), 'utf16le')],
  ])('reads a program and its golden file in %s', (_, encode) => {
    const { vectors, recordings } = importFiles([
      { path: 'text/a.rz', bytes: encode(source) },
      { path: 'text/a.expected.txt', bytes: encode(golden) },
      { path: 'notes.md', bytes: utf8('ignored') },
    ])!;
    expect(vectors).toEqual([{ ...program(source), id: 'text/a', group: 'text' }]);
    const { stdout } = tree.evaluate(vectors[0]!).fields;
    expect(recordings[0]!.answers.get('text/a')!.fields).toEqual({ stdout });
  });

  it('says that a program has no golden file, which is an error where others have one', () => {
    const read = (...paths: string[]) =>
      importFiles(paths.map((path) => ({ path, bytes: utf8('') })))!;
    expect([...read('a.rz', 'b.rz', 'b.expected.txt').recordings[0]!.missing!]).toEqual([
      ['a', 'it has no golden file: "a.expected.txt" was not given'],
    ]);
    expect(read('a.rz', 'b.rz')).toMatchObject({
      recordings: [],
      notices: [expect.stringContaining('"a" and 1 more have no golden file')],
    });
    const vector = program('print(1);');
    const titles = describe(vector, { tree: tree.evaluate(vector) }).map(({ title }) => title);
    expect(titles).toContain('Golden output');
  });

  it('leaves other files alone, and says what is wrong with its own', () => {
    const file = (path: string): InputFile[] => [{ path, bytes: Uint8Array.of(0xe9) }];
    expect(importFiles(file('a.txt'))).toBeUndefined();
    expect(() => importFiles(file('a.rz'))).toThrow('save it as UTF-8');
    expect(() => importFiles(file('a.expected.txt'))).toThrow('needs its .rz program');
  });
});

it('labels lines and tokens by their bytes', () => {
  const bytes = utf8('"é" +\nlet $');
  const named = label(bytes, {}).map(({ start, end, name }) => [
    name,
    fromUtf8(bytes.slice(start, end)),
  ]);
  expect(named).toEqual([
    ['line 1', '"é" +\n'],
    ['line 1.string', '"é"'],
    ['line 1.symbol', '+'],
    ['line 2', 'let $'],
    ['line 2.keyword let', 'let'],
    ['line 2.invalid', '$'],
  ]);
  expect(label(bytes, { field: 'stdout' })).toHaveLength(2);
  expect(label(Uint8Array.of(0xff, 0x31), {})).toEqual([{ start: 0, end: 2, name: 'line 1' }]);
});

it('describes the source, the output, its difference from the golden one, and the JIT', () => {
  const vector = program('print(1);');
  const panels = describe(vector, { jit: jit.evaluate(vector), rz: stdoutAnswer('2') });
  expect(panels).toMatchObject([
    { title: 'Source', text: 'print(1);' },
    { title: 'Output of jit', text: `1${SUCCESS}` },
    { kind: 'diff', before: { name: 'rz', text: '2\n' }, after: { name: 'jit' } },
    { title: 'JIT', text: 'Compiled: the whole program ran as WebAssembly.' },
  ]);
  const refused = program('let');
  expect(describe(refused, { jit: jit.evaluate(refused) }).at(-1)).toMatchObject({
    text: expect.stringContaining('not run: 1:4: syntax error') as string,
  });
});

it(
  'makes mutants that differ, mostly parse, and depend on the seed alone',
  { timeout: 30_000 },
  () => {
    const vectors = readVectors(suitePath('vectors.tsv'));
    const mutants = vectors.map((vector, seed) => mutate(vector, seededRandom(seed)));
    expect(vectors.map((vector, seed) => mutate(vector, seededRandom(seed)))).toEqual(mutants);
    const sources = mutants.map(fromUtf8);
    const changed = sources.filter((source, index) => source !== fromUtf8(vectors[index]!.payload));
    const parsed = sources.filter(
      (source) => !jit.evaluate(program(source)).note!.includes('syntax'),
    );
    expect(changed.length / vectors.length).toBeGreaterThan(0.9);
    expect(parsed.length / vectors.length).toBeGreaterThan(0.8);
  },
);

it('admits no mutant that runs long', () => {
  expect(admit(program('println(1);'))).toBe(true);
  expect(admit(program('not a program'))).toBe(true);
  expect(admit(program('let i = 0; while true { i = i + 1; }'))).toBe(false);
});

it('builds no vector from a program that does not name its bullet', () => {
  const folder = {
    list: () => ['programs/core/a.rz'],
    read: () => utf8('// Stable: call. Other.'),
  };
  expect(() => buildVectors(folder)).toThrow('// Stable: core.');
});
