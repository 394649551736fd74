// A specification small enough for any test: the answer is OK and the payload's length.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'shlex';
import type { Manifest } from '../formats/manifest.ts';
import { packagePath } from '../host/node/package-root.ts';
import { Sandbox, type Files } from './program.ts';

export const FIXTURES = packagePath('src', 'e2e', 'cli', 'fixtures');

/** Vector `v<n>` has `n` bytes. */
export function lengthCorpus(size: number): { 'vectors.tsv': string; 'expected.tsv': string } {
  const lengths = Array.from({ length: size }, (_, length) => length);
  const vectors = lengths.map((n) => `V\tv${n}\tg${n % 2}\tlength\t${'ab'.repeat(n) || '-'}\n`);
  const answers = lengths.map((n) => `R\tv${n}\tOK\t${n}\tnote\n`);
  return {
    'vectors.tsv': vectors.join(''),
    'expected.tsv': `#F\tverdict\tlength\n${answers.join('')}`,
  };
}

/** The arguments of `run` that compare the two files of `lengthCorpus`. */
export const LENGTH_FILES = ['--vectors', 'vectors.tsv', '--expected', 'expected.tsv'];

/** A command with a fault of `fixtures/evaluator.mjs`, which strikes at the given lengths. */
export function evaluator(fault = 'none', lengths = '-', mode = 'unbuffered'): string[] {
  return [process.execPath, `${FIXTURES}/evaluator.mjs`, fault, lengths, mode];
}

export function evalFlag(name: string, ...fault: Parameters<typeof evaluator>): string[] {
  return ['--eval', `${name}=${join(evaluator(...fault))}`];
}

/** A Go fixture as a WASI program. Undefined if Go is not installed. */
export function wasiFixture(name: string): Buffer | undefined {
  if (spawnSync('go', ['version']).error) return undefined;
  const program = `${new Sandbox().path}/program.wasm`;
  const env = { ...process.env, GOOS: 'wasip1', GOARCH: 'wasm' };
  execFileSync('go', ['build', '-o', program, '.'], { cwd: `${FIXTURES}/${name}`, env });
  return readFileSync(program);
}

/** `prelude` runs first for each vector, with its `length`. */
export function lengthModule(prelude = ''): string {
  return `export async function evaluate({ payload }) {
    let { length } = payload;
    ${prelude}
    return { fields: { verdict: 'OK', length: String(length) }, artifacts: { length: new Uint8Array(length) } };
  }`;
}

/** A suite folder in `suite/`, with the module `js` and the recording `spec`. */
export function lengthSuite(
  size: number,
  manifest: Partial<Manifest> = {},
  files: Files = {},
): Files {
  const implementations = [
    { name: 'js', module: 'js.mjs' },
    { name: 'spec', recording: 'expected.tsv' },
  ];
  const base = {
    id: 'length',
    fields: ['verdict', 'length'],
    vectors: ['vectors.tsv'],
    implementations,
  };
  const all = {
    'suite.json': JSON.stringify({ ...base, ...manifest }),
    'js.mjs': lengthModule(),
    ...lengthCorpus(size),
    ...files,
  };
  return Object.fromEntries(
    Object.entries(all).map(([name, content]) => [`suite/${name}`, content]),
  );
}
