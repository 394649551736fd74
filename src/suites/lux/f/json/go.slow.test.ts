import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { fromHex, toHex } from '../../../../model/bytes.ts';
import { seededRandom } from '../../../../model/random.ts';
import { attempt, Refusal } from '../../refusal.ts';
import { SCHEMAS } from '../schemas.ts';
import { decodeStrictly, type GoType, unmarshal } from './go-type.ts';
import { addMember, inventDocument } from './invent.ts';

const ORACLE = fileURLToPath(
  new URL('../../../../../vectors/lux/references/go-json/', import.meta.url),
);
const DOCUMENTS = Number(process.env.LUX_JSON_DOCUMENTS ?? 10_000);
const SEED = Number(process.env.LUX_JSON_SEED ?? 1);
const schemas: Record<string, GoType<unknown>> = SCHEMAS;
const hasGo = spawnSync('go', ['version']).status === 0;

interface Input {
  schema: string;
  hex: string;
}

function askReader({ schema, hex }: Input): string {
  const type = schemas[schema]!;
  const decode = schema === 'genesis' ? unmarshal : decodeStrictly;
  const value = attempt(() => decode(type, fromHex(hex.replace('-', ''))));
  return value instanceof Refusal ? 'refused\t-' : `accepted\t${type.write(value)}`;
}

function askGo(inputs: Input[]): string[] {
  const input = inputs.map(({ schema, hex }) => `${schema}\t${hex}\n`).join('');
  const options = { cwd: ORACLE, input, encoding: 'utf8', maxBuffer: 2 ** 30 } as const;
  return execFileSync('go', ['run', '.'], options).split('\n').slice(0, -1);
}

function inventInputs(count: number): Input[] {
  const random = seededRandom(SEED);
  return Array.from({ length: count }, () => {
    const [schema, { shape }] = random.pick(Object.entries(schemas));
    let document = inventDocument(shape, random);
    if (random.oneIn(4)) document = addMember(document, shape, random);
    if (random.oneIn(8)) document[random.below(document.length)] = random.below(256);
    if (random.oneIn(30)) document = document.subarray(0, random.below(document.length));
    return { schema, hex: toHex(document) || '-' };
  });
}

const saved = readFileSync(`${ORACLE}cases.tsv`, 'utf8')
  .split('\n')
  .filter((line) => line !== '' && !line.startsWith('#'))
  .map((line) => {
    const [schema = '', hex = '', verdict, value, name] = line.split('\t');
    return { schema, hex, name, answer: `${verdict}\t${value}` };
  });

describe("F-JSON, F-GENESIS: Go's saved answers", () => {
  test.each(saved)('$schema: $name', (input) => {
    expect(askReader(input)).toBe(input.answer);
  });
});

describe.skipIf(!hasGo)('real Go (skipped where `go` is not installed)', () => {
  test('still gives the saved answers', () => {
    expect(askGo(saved)).toEqual(saved.map(({ answer }) => answer));
  });

  test(`agrees in verdict and value on ${DOCUMENTS} generated documents`, () => {
    const inputs = inventInputs(DOCUMENTS);
    const answers = askGo(inputs);
    const disagreements = inputs
      .map((input, index) => ({ ...input, ours: askReader(input), go: answers[index] }))
      .filter(({ ours, go }) => ours !== go);
    expect(disagreements.slice(0, 5)).toEqual([]);

    // A stream that is nearly all refused, or all accepted, would show little.
    const accepted = answers.filter((answer) => answer.startsWith('accepted')).length;
    expect(accepted / DOCUMENTS).toBeGreaterThan(0.3);
    expect(accepted / DOCUMENTS).toBeLessThan(0.8);
  });
});
