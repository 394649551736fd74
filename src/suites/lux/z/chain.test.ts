import { expect, test } from 'vitest';
import { toHex } from '../../../model/bytes.ts';
import { NOW } from '../qzdf/clock.ts';
import { named } from '../qzdf/corpus-kit.ts';
import { attempt } from '../refusal.ts';
import { evaluateBlock } from './chain.ts';
import { block, BURN, holding, proof, TRANSFER } from './corpus/parts.ts';
import { repairBlock } from './edit.ts';
import { GENESIS_STORE } from './genesis.ts';
import { verifyWithStore } from './verify.ts';
import { blockCodec } from './wire.ts';

function fieldsOf(payload: Uint8Array, now = NOW): Record<string, string> {
  return evaluateBlock(payload, now).fields;
}

test.each([
  ['Empty', []],
  ['Burn', [BURN]],
  ['Transferx2', [TRANSFER, TRANSFER]],
  ['Transfer+Transfer+Burn', [TRANSFER, TRANSFER, BURN]],
  ['unknownx2', [5, 6].map((type) => ({ ...BURN, type }))],
])('Z-IDS: names a block %s', (kind, transactions) => {
  expect(fieldsOf(holding(...transactions)).kind).toBe(kind);
});

test('Z-HEADER: the skew allowance follows the clock that is given', () => {
  const payload = block({ time: 5060n });
  expect(fieldsOf(payload, 5n * NOW - 1n).syntactic).toBe('SYNTACTIC');
  expect(fieldsOf(payload, 5n * NOW).exec).toBe('OK');
});

test("public inputs enter the id from a transaction's proof, but not from the block's", () => {
  const proofs = [proof(), { ...proof(), publicInputs: [] }];
  const ofBlock = proofs.map((each) => fieldsOf(block({ proof: each })).hash);
  const ofTransaction = proofs.map((each) => fieldsOf(holding({ ...BURN, proof: each })).hash);
  expect(ofBlock[0]).toBe(ofBlock[1]);
  expect(ofTransaction[0]).not.toBe(ofTransaction[1]);
});

// No vector reaches this rule, since nothing is spent at genesis.
test('Z-NULLIFIERS: a spent nullifier is refused before the proof is looked at', () => {
  const store = { ...GENESIS_STORE, spent: new Set([toHex(TRANSFER.nullifiers[0]!)]) };
  const verify = (payload: Uint8Array): unknown =>
    attempt(() => verifyWithStore(blockCodec.decode(payload), store));
  expect(verify(holding(TRANSFER))).toMatchObject({ verdict: 'SYNTACTIC' });
  expect(verify(holding(BURN))).toMatchObject({ verdict: 'AUTH' });
});

test('Z-ROOT: repair makes the state root good', () => {
  const broken = block({ stateRoot: named('wrong root', 3) });
  expect(fieldsOf(broken).exec).toBe('LEDGER');
  expect(fieldsOf(repairBlock(broken)!).exec).toBe('OK');
});
