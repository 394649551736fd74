// The extractor that follows changes as they happen. It never reads the state afterwards.
import { compareBytes, equalBytes } from '../../model/bytes.ts';
import type { Answer, Vector } from '../../model/vector.ts';
import { EMPTY_ACCOUNT, type Account, type TestCase } from './case/test-case.ts';
import { answer, type Extraction } from './delta/answer.ts';
import { LIVE, SELFDESTRUCT_PENDING, type AccountMutation, type Log } from './delta/schema.ts';
import { execute } from './machine/execute.ts';
import type { Hooks } from './machine/hooks.ts';
import { addressBytes, wordBytes } from './words.ts';

type Entry =
  | { kind: 'account'; address: string; nonce: bigint; balance: bigint }
  | { kind: 'code'; address: string; codeHash: Uint8Array }
  | { kind: 'storage' | 'transient'; address: string; slot: bigint; value: bigint }
  | { kind: 'created' | 'destructed'; address: string }
  | { kind: 'log'; log: Log };

/** What the surviving entries say about one account. */
interface Replayed {
  original: Account;
  nonce: bigint;
  balance: bigint;
  codeHash: Uint8Array;
  storage: Map<bigint, bigint>;
  transient: Map<bigint, bigint>;
  created: boolean;
  destructed: boolean;
}

export function evaluate(vector: Vector): Promise<Answer> {
  return answer(vector, extract);
}

async function extract(testCase: TestCase): Promise<Extraction> {
  const entries: Entry[] = [];
  const { metadata, note } = await execute(testCase, recordInto(entries));
  const account_mutations = [...replay(entries, testCase.preState)]
    .map(([address, account]) => toMutation(address, account))
    .filter(hasEffect)
    .sort((a, b) => compareBytes(a.address, b.address));
  const logs = entries.flatMap((entry) => (entry.kind === 'log' ? [entry.log] : []));
  return { delta: { account_mutations, logs, tx_metadata: metadata }, note };
}

function recordInto(entries: Entry[]): Hooks {
  const frameStarts: number[] = [];
  return {
    enterFrame: () => frameStarts.push(entries.length),
    exitFrame: (failed) => {
      const start = frameStarts.pop() ?? 0;
      if (failed) entries.splice(start);
    },
    create: (address) => entries.push({ kind: 'created', address }),
    selfdestruct: (address) => entries.push({ kind: 'destructed', address }),
    setAccount: (address, nonce, balance) =>
      entries.push({ kind: 'account', address, nonce, balance }),
    setCode: (address, codeHash) => entries.push({ kind: 'code', address, codeHash }),
    setStorage: (address, slot, value) => entries.push({ kind: 'storage', address, slot, value }),
    setTransient: (address, slot, value) =>
      entries.push({ kind: 'transient', address, slot, value }),
    log: (log) => entries.push({ kind: 'log', log }),
  };
}

function replay(entries: Entry[], preState: TestCase['preState']): Map<string, Replayed> {
  const accounts = new Map<string, Replayed>();
  for (const entry of entries) {
    if (entry.kind === 'log') continue;
    const account = accounts.get(entry.address) ?? untouched(preState.get(entry.address));
    accounts.set(entry.address, account);
    switch (entry.kind) {
      case 'account':
        account.nonce = entry.nonce;
        account.balance = entry.balance;
        break;
      case 'code':
        account.codeHash = entry.codeHash;
        break;
      case 'storage':
      case 'transient':
        account[entry.kind].set(entry.slot, entry.value);
        break;
      case 'created':
      case 'destructed':
        account[entry.kind] = true;
    }
  }
  return accounts;
}

function untouched(original = EMPTY_ACCOUNT): Replayed {
  const { nonce, balance, codeHash } = original;
  const writes = { storage: new Map(), transient: new Map() };
  return { original, nonce, balance, codeHash, ...writes, created: false, destructed: false };
}

function toMutation(address: string, account: Replayed): AccountMutation {
  const { original } = account;
  const destroyed = account.created && account.destructed;
  const current = destroyed ? EMPTY_ACCOUNT : account;
  const originalAt = (slot: bigint): bigint => original.storage.get(slot) ?? 0n;
  return {
    address: addressBytes(address),
    original_nonce: original.nonce,
    current_nonce: current.nonce,
    original_balance: original.balance,
    current_balance: current.balance,
    original_code_hash: original.codeHash,
    current_code_hash: current.codeHash,
    lifecycle_status: destroyed ? SELFDESTRUCT_PENDING : LIVE,
    storage_diffs: [...current.storage]
      .filter(([slot, value]) => value !== originalAt(slot))
      .map(([slot, value]) => ({
        slot: wordBytes(slot),
        original: wordBytes(originalAt(slot)),
        current: wordBytes(value),
      }))
      .sort(bySlot),
    transient_mutations: [...account.transient]
      .filter(([, value]) => value !== 0n)
      .map(([slot, value]) => ({ slot: wordBytes(slot), value: wordBytes(value) }))
      .sort(bySlot),
  };
}

function hasEffect(mutation: AccountMutation): boolean {
  return (
    mutation.lifecycle_status === SELFDESTRUCT_PENDING ||
    mutation.current_nonce !== mutation.original_nonce ||
    mutation.current_balance !== mutation.original_balance ||
    !equalBytes(mutation.current_code_hash, mutation.original_code_hash) ||
    mutation.storage_diffs.length + mutation.transient_mutations.length > 0
  );
}

function bySlot(a: { slot: Uint8Array }, b: { slot: Uint8Array }): number {
  return compareBytes(a.slot, b.slot);
}
