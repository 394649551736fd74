import { container, list, uint8 } from 'micro-eth-signer/ssz.js';
import { expect, test } from 'vitest';
import { fromHex, sha256Hex, toHex } from '../../../model/bytes.ts';
import { EMPTY_ACCOUNT } from '../case/test-case.ts';
import { accountSchema, deltaCodec } from './schema.ts';

test("ssz: our account fields reproduce Kaysentinel's worked example, KS-ST-001", () => {
  const {
    lifecycle_status: _status,
    transient_mutations: _slots,
    ...v1
  } = accountSchema.info.fields;
  const record = container({
    consensus_outcome: uint8,
    execution_outcome: uint8,
    accounts: list(16384, container(v1)),
  });
  const account = {
    address: fromHex('1000000000000000000000000000000000000001'),
    original_nonce: 5n,
    current_nonce: 6n,
    original_balance: 1000000000000000000n,
    current_balance: 999999999999950000n,
    original_code_hash: EMPTY_ACCOUNT.codeHash,
    current_code_hash: EMPTY_ACCOUNT.codeHash,
    storage_diffs: [],
  };
  const value = { consensus_outcome: 0, execution_outcome: 0, accounts: [account] };
  const bytes = record.encode(value);
  expect(bytes).toHaveLength(178);
  expect(sha256Hex(bytes)).toBe('fe17dda12b6d322b685a5bac33da95761dfb7cdb300d729348e295d854730b9c');
  expect(toHex(record.merkleRoot(value))).toBe(
    'c8126efde2ba3b1d5522dcec67e30ef4bba0a2035dde10b58c0a1051d9c6af57',
  );
});

test('ssz-bounds: a list beyond its bound is an error', () => {
  const delta = deltaCodec.decode(fromHex('4200000042'.padEnd(132, '0')));
  const log = { address: new Uint8Array(20), topics: [], data: new Uint8Array(2 ** 22) };
  expect(deltaCodec.encode({ ...delta, logs: [log] })).toHaveLength(66 + 32 + 2 ** 22);
  const topics = Array.from({ length: 5 }, () => new Uint8Array(32));
  expect(() => deltaCodec.encode({ ...delta, logs: [{ ...log, topics }] })).toThrow(/SSZ/);
});
