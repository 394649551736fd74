import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { seededRandom } from '../../../model/random.ts';
import type { Implementation, Vector } from '../../../model/vector.ts';
import { fuzzLocally } from '../../../testing/fuzzing.ts';
import * as native from '../native.ts';
import * as portable from '../portable.ts';
import { corpus, FIELDS, packVector } from '../testing/suite.ts';
import { admit, describe, label, mutate, repair } from '../tools.ts';

const RUNS = Number(process.env.ANLA_RUNS ?? 1500);
const seeds = corpus(['built.tsv', 'cases.tsv']);

function* mutants(count: number, seed: number): Generator<Vector> {
  const random = seededRandom(seed);
  for (let made = 0; made < count;) {
    const vector = random.pick(seeds);
    const payload = mutate(vector, random);
    if (payload) yield { ...vector, id: `${vector.id}~${made++}`, payload };
  }
}

test('T-FUZZ-1: both implementations agree on mutants, which reach every verdict', async () => {
  const verdicts = new Set<string>();
  for (const vector of mutants(RUNS, 1)) {
    const { fields } = await portable.evaluate(vector);
    expect((await native.evaluate(vector)).fields, vector.id).toEqual(fields);
    verdicts.add(fields.verdict!);
  }
  expect(verdicts.size).toBe(7);
});

test('no tool throws on a mutant', async () => {
  for (const vector of mutants(RUNS / 5, 2)) {
    const labels = label(vector.payload, { op: vector.op });
    expect(labels.filter(({ start, end }) => start >= end || end > vector.payload.length)).toEqual(
      [],
    );
    await describe(vector, {
      accepting: { fields: { verdict: 'OK' } },
      refusing: { fields: { verdict: 'ANLA_MANIFEST_INVALID' } },
    });
    mutate(vector, seededRandom(3));
    await repair(vector);
  }
});

test('one seed gives the same mutants', () => {
  expect([...mutants(30, 4)]).toEqual([...mutants(30, 4)]);
});

/** A copy of `portable` in which one source file has been edited. */
async function planted(file: RegExp, edit: (source: string) => string): Promise<Implementation> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('../portable.ts', import.meta.url))],
    bundle: true,
    write: false,
    format: 'esm',
    plugins: [
      {
        name: 'plant',
        setup: (bundler) =>
          bundler.onLoad({ filter: file }, ({ path }) => ({
            contents: edit(readFileSync(path, 'utf8')),
            loader: 'ts',
          })),
      },
    ],
  });
  return import(
    `data:text/javascript;base64,${Buffer.from(outputFiles[0]!.text).toString('base64')}`
  );
}

test.each([
  [
    'the wrong code for a field above 2^53 - 1',
    /reader.blocks\.ts$/,
    (source: string) =>
      source.replace("INVALID, 'a 64-bit", "'ANLA_RESOURCE_LIMIT_EXCEEDED', 'a 64-bit"),
  ],
  [
    'unchecked sequence numbers',
    /reader.sequence\.ts$/,
    (source: string) => source.replaceAll('): void {', '): void { return;'),
  ],
])('the fuzzer finds %s, from sound archives alone', async (_, file, edit) => {
  const { findings } = await fuzzLocally({
    fields: FIELDS,
    accepts: { field: 'verdict', values: ['OK'] },
    vectors: seeds.filter(({ id }) => id.endsWith('.verify')),
    columns: { sound: portable.evaluate, faulty: (await planted(file, edit)).evaluate },
    tools: { admit, mutate, repair },
    count: 20_000,
    until: (outcome) => outcome.findings.length > 0,
  });
  expect(findings).not.toEqual([]);
});

test('no mutant claims exact bytes for what may be compressed, or asks for slow content', () => {
  const file = (length: number): string => `{"path":"a","lcg":{"seed":1,"length":${length}}}`;
  expect(admit(packVector(file(9)))).toBe(true);
  expect(admit(packVector(file(9), { compression: 'deflate' }))).toBe(false);
  expect(admit(packVector(file(9), { compression: undefined }))).toBe(false);
  expect(admit(packVector(file(9), { compression: 'unknown' }))).toBe(true);
  expect(admit(packVector(file(2 ** 24)))).toBe(false);
  expect(admit(packVector(file(2 ** 30)))).toBe(true);
});
