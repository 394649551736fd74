// Kaysentinel's three vectors, asserted on the decoded delta, and the faults that they exist to catch.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { toHex } from '../../model/bytes.ts';
import type { Implementation } from '../../model/vector.ts';
import { readAnswers } from '../../testing/corpus.ts';
import * as bundle from './bundle.ts';
import { A, D, SENDER } from './case/case-json.ts';
import { DEFAULT_COINBASE } from './case/test-case.ts';
import * as journal from './journal.ts';
import { deltaOf, FIELDS, suitePath, vectorNamed } from './testing/corpus.ts';
import { prefixedHex, wordOf } from './words.ts';

describe.each(Object.entries({ journal, bundle }))('%s', (_, extractor) => {
  const accountsOf = async (id: string) =>
    (await deltaOf(extractor, vectorNamed(id))).account_mutations;

  test('founding-transient: keeps one transient slot after a reverted DELEGATECALL', async () => {
    const slots = (await accountsOf('vector-1-transient')).flatMap((account) =>
      account.transient_mutations.map(({ slot, value }) => [
        prefixedHex(account.address),
        wordOf(slot),
        wordOf(value),
      ]),
    );
    expect(slots).toEqual([[A, 0x01n, 0xaan]]);
  });

  test('founding-selfdestruct: marks the new contract with status 2 and leaves the old one at 0', async () => {
    const accounts = await accountsOf('vector-2-selfdestruct');
    expect(accounts.filter((account) => account.lifecycle_status === 2)).toMatchObject([
      { original_nonce: 0n, current_nonce: 0n, current_balance: 0n },
    ]);
    const old = accounts.find((account) => prefixedHex(account.address) === D)!;
    expect(old).toMatchObject({
      lifecycle_status: 0,
      original_balance: 5000n,
      current_balance: 0n,
      current_nonce: old.original_nonce,
      current_code_hash: old.original_code_hash,
      storage_diffs: [],
    });
  });

  test('founding-order: lists 20 accounts and their slots in order', async () => {
    const accounts = await accountsOf('vector-3-sorting');
    const addresses = accounts.map((account) => prefixedHex(account.address));
    expect(addresses).toEqual([...new Set(addresses)].sort());
    const written = accounts.filter(
      ({ address }) => ![SENDER, DEFAULT_COINBASE, A].includes(prefixedHex(address)),
    );
    expect(written).toHaveLength(20);
    for (const { storage_diffs } of written) {
      const slots = storage_diffs.map(({ slot }) => toHex(slot));
      expect(slots.length).toBeGreaterThan(1);
      expect(slots).toEqual([...new Set(slots)].sort());
    }
  });
});

describe('a fault planted in a copy of the journal', () => {
  const recorded = readAnswers(suitePath('geth.tsv'), FIELDS);
  const founding = ['vector-1-transient', 'vector-2-selfdestruct', 'vector-3-sorting'];

  async function redVectors(extractor: Implementation): Promise<string[]> {
    const red: string[] = [];
    for (const id of founding) {
      const { fields } = await extractor.evaluate(vectorNamed(id));
      if (fields.root !== recorded.get(id)!.fields.root) red.push(id);
    }
    return red;
  }

  test('is needed for a vector to go red', async () => {
    expect(await redVectors(await patchedJournal('export function', 'export function'))).toEqual(
      [],
    );
  });

  test.each([
    {
      fault: 'keeping a reverted transient write',
      from: 'entries.splice(start)',
      to: `entries.push(...entries.splice(start).filter(({ kind }) => kind === 'transient'))`,
      id: 'vector-1-transient',
    },
    {
      fault: 'destroying an old contract',
      from: 'account.created && account.destructed',
      to: 'account.destructed',
      id: 'vector-2-selfdestruct',
    },
    {
      fault: 'not sorting accounts',
      from: 'compareBytes(a.address, b.address)',
      to: '0',
      id: 'vector-3-sorting',
    },
    {
      fault: 'not sorting slots',
      from: 'compareBytes(a.slot, b.slot)',
      to: '0',
      id: 'vector-3-sorting',
    },
  ])('$fault turns $id red', async ({ from, to, id }) => {
    expect(await redVectors(await patchedJournal(from, to))).toContain(id);
  });
});

async function patchedJournal(from: string, to: string): Promise<Implementation> {
  const original = new URL('journal.ts', import.meta.url);
  const source = readFileSync(original, 'utf8');
  expect(source).toContain(from);
  const patched = source
    .replace(from, to)
    .replace(/'(\.[^']+\.ts)'/g, (_, path) =>
      JSON.stringify(fileURLToPath(new URL(path, original))),
    );
  const folder = mkdtempSync(join(tmpdir(), 'lockstep-fault-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'journal.ts'), patched);
  return import(join(folder, 'journal.ts'));
}
