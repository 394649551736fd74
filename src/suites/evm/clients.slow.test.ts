// Runs the real clients beside the live columns. It needs Go and Rust, so it is asked for:
//   LOCKSTEP_EVM_GENERATED=2000 LOCKSTEP_EVM_MUTANTS=10000 npx vitest run src/suites/evm/clients
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { fromUtf8, toHex, utf8 } from '../../model/bytes.ts';
import { seededRandom, type Random } from '../../model/random.ts';
import { SKIPPED, type Answer, type Vector } from '../../model/vector.ts';
import { readAnswers } from '../../testing/corpus.ts';
import * as bundle from './bundle.ts';
import { generatedVectors } from './corpus/build-vectors.ts';
import { mutate } from './fuzz/mutate.ts';
import * as journal from './journal.ts';
import { corpus, FIELDS, suitePath } from './testing/corpus.ts';

interface Client {
  name: string;
  setup: string[];
  command: string[];
}

const generated = Number(process.env.LOCKSTEP_EVM_GENERATED ?? 0);
const mutants = Number(process.env.LOCKSTEP_EVM_MUTANTS ?? 0);
const HOUR_MS = 3_600_000;

const JSON_VALUES = String.raw`null 1 [] {} "" "0" "0x" "0X1" "-1" "1_0" "1\n" "\u0031" "\ud800"
  "0x0x00" "0xef" [49] "18446744073709551615" "18446744073709551616" "0x${'f'.repeat(32)}"
  "0x${'f'.repeat(64)}" "0x1${'0'.repeat(64)}" "0x${'0'.repeat(99)}1"`.split(/\s+/);

describe.runIf(generated + mutants > 0)('all four extractors', { timeout: HOUR_MS }, () => {
  const manifest = JSON.parse(readFileSync(suitePath('suite.json'), 'utf8'));
  const clients: Client[] = manifest.implementations.filter((entry: Client) => entry.command);
  let scratch: string;

  beforeAll(() => {
    scratch = mkdtempSync(join(tmpdir(), 'lockstep-evm-'));
    for (const { setup } of clients) run(setup);
  }, HOUR_MS);
  afterAll(() => rmSync(scratch, { recursive: true }));

  test.runIf(generated > 0)(`generated: agree on ${generated} generated transactions`, async () => {
    const outcomes = await compare(generatedVectors(generated));
    expect(Object.keys(outcomes).sort()).toEqual(['halt', 'revert', 'success']);
  });

  test.runIf(mutants > 0)(`agree on ${mutants} mutants`, async () => {
    expect(await compare(derive(mutate))).not.toHaveProperty('invalid');
  });

  test.runIf(mutants > 0)(`agree on which of ${mutants} damaged texts are cases`, async () => {
    expect(await compare(derive(damage))).toHaveProperty('invalid');
  });

  /** Gives how often each outcome came up. */
  async function compare(vectors: Vector[]): Promise<Record<string, number>> {
    const file = join(scratch, 'vectors.tsv');
    const lines = vectors.map((v) => `V\t${v.id}\t${v.group}\ttx\t${toHex(v.payload) || '-'}\n`);
    writeFileSync(file, lines.join(''));
    const recordings = clients.map(({ name, command }) => {
      writeFileSync(join(scratch, name), run([...command, file]));
      return readAnswers(join(scratch, name), FIELDS);
    });
    const outcomes: Record<string, number> = {};
    for (const vector of vectors) {
      const live = [await journal.evaluate(vector), await bundle.evaluate(vector)];
      const all = [...live, ...recordings.map((answers) => answers.get(vector.id)!)];
      const answered = all.filter(({ fields }) => fields.outcome !== SKIPPED);
      const outcome = answered.length < all.length ? SKIPPED : all[0]!.fields.outcome!;
      outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
      if (new Set(answered.map(identity)).size > 1) {
        const shown = all.map(({ fields, note }) => `${Object.values(fields).join(' ')} ${note}`);
        expect.soft(shown, fromUtf8(vector.payload)).toEqual([]);
      }
    }
    console.log(outcomes);
    // A column that declines a case sits it out, so agreement says little if many are declined.
    expect(outcomes[SKIPPED] ?? 0, 'declined cases').toBeLessThanOrEqual(vectors.length / 20);
    return outcomes;
  }
});

function run([program, ...args]: string[]): Uint8Array {
  return execFileSync(program!, args, { cwd: suitePath('.'), maxBuffer: 2 ** 31 });
}

function identity({ fields, artifacts }: Answer): string {
  return [...FIELDS.map((field) => fields[field]), artifacts?.sha256?.join()].join(' ');
}

function derive(change: (vector: Vector, random: Random) => Uint8Array): Vector[] {
  const random = seededRandom(1);
  return Array.from({ length: mutants }, (_, index) => {
    const source = random.pick(corpus);
    return { ...source, id: `${source.id}.${index}`, payload: change(source, random) };
  });
}

/** Overwrites one byte, or swaps one string for an awkward value. */
function damage({ payload }: Vector, random: Random): Uint8Array {
  if (random.oneIn(2)) {
    const byte = random.oneIn(2) ? random.below(256) : random.pick([...utf8('019afx" ')]);
    return payload.with(random.below(payload.length), byte);
  }
  const text = fromUtf8(payload);
  const { index, 0: found } = random.pick([...text.matchAll(/"(?:0x)?[\da-f]*"/g)]);
  return utf8(text.slice(0, index) + random.pick(JSON_VALUES) + text.slice(index + found.length));
}
