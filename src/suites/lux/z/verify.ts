import { equalBytes, toHex, utf8 } from '../../../model/bytes.ts';
import { latestBlockTime } from '../qzdf/clock.ts';
import { refuse } from '../refusal.ts';
import { isZero } from '../values.ts';
import type { Store } from './genesis.ts';
import { nextStateRoot } from './ids.ts';
import { type Block, type Proof, type Transaction, TRANSACTION_TYPES } from './wire.ts';

export const MAX_TRANSACTIONS = 100;
export const STARK = utf8('stark');
export const STARK_TAG = utf8('P3Q1');

/**
 * What verification decides before it first reads the chain: the `syntactic` verdict. It takes the
 * transactions one at a time, so only the first has its shape checked before the spent set is read.
 * `now` is in Unix nanoseconds.
 */
export function verifyBeforeStore(block: Block, now: bigint): void {
  const { transactions } = block;
  if (block.height === 0n && !isZero(block.parent)) {
    refuse('SYNTACTIC', 'a block of height 0 names a parent');
  }
  if (transactions.length > MAX_TRANSACTIONS) {
    refuse('SYNTACTIC', `${transactions.length} transactions are more than ${MAX_TRANSACTIONS}`);
  }
  if (block.time > latestBlockTime(now)) refuse('SYNTACTIC', 'the block is dated over 60 s ahead');
  const nullifiers = transactions.flatMap((transaction) => transaction.nullifiers);
  if (new Set(nullifiers.map((nullifier) => toHex(nullifier))).size < nullifiers.length) {
    refuse('SYNTACTIC', 'the block repeats a nullifier');
  }
  const [first] = transactions;
  if (!first) return;
  checkShape(first);
  if (first.expiry < block.height) {
    refuse('SYNTACTIC', `the transaction ran out at height ${first.expiry}`);
  }
}

/** The rest of verification. No proof is accepted, so it never reaches a second transaction. */
export function verifyWithStore(block: Block, store: Store): void {
  const [first] = block.transactions;
  if (first) {
    if (first.nullifiers.some((nullifier) => store.spent.has(toHex(nullifier)))) {
      refuse('SYNTACTIC', 'an earlier block spent this nullifier');
    }
    refuseProof(proofOf(first));
  }
  if (block.height > 0n) checkParent(block, store);
  if (!equalBytes(block.stateRoot, nextStateRoot(store.committedRoot, block.transactions))) {
    refuse('LEDGER', 'the state root is not the one that the block leads to');
  }
}

function checkShape(transaction: Transaction): void {
  const type = TRANSACTION_TYPES[transaction.type];
  const spendsNotes = transaction.nullifiers.length > 0;
  const spendsCoins = transaction.inputs.length > 0;
  const makesNotes = transaction.shieldedOutputs.length > 0;
  const makesCoins = transaction.outputs.length > 0;
  if (!type) refuse('SYNTACTIC', `no transaction has type ${transaction.type}`);
  if (!spendsNotes && !spendsCoins) refuse('SYNTACTIC', 'the transaction spends nothing');
  if (!makesNotes && !makesCoins) refuse('SYNTACTIC', 'the transaction creates nothing');
  proofOf(transaction);
  if (transaction.expiry === 0n) refuse('SYNTACTIC', 'the transaction sets no expiry');
  if (type === 'Transfer' && !(spendsNotes && makesNotes)) {
    refuse('SYNTACTIC', 'a transfer needs nullifiers and shielded outputs');
  }
  if (type === 'Shield' && !(spendsCoins && makesNotes)) {
    refuse('SYNTACTIC', 'shielding needs transparent inputs and shielded outputs');
  }
  if (type === 'Unshield' && !(spendsNotes && makesCoins)) {
    refuse('SYNTACTIC', 'unshielding needs nullifiers and transparent outputs');
  }
}

function proofOf({ proof }: Transaction): Proof {
  return proof ?? refuse('SYNTACTIC', 'the transaction carries no proof');
}

/** The strict post-quantum profile takes only STARK proofs, and links no verifier for them. */
function refuseProof({ system, data }: Proof): never {
  if (!equalBytes(system, STARK)) refuse('UNSUPPORTED', 'this profile takes only STARK proofs');
  if (!equalBytes(data.subarray(0, STARK_TAG.length), STARK_TAG)) {
    refuse('AUTH', 'the proof does not start with the STARK tag');
  }
  return refuse('SYNTACTIC', 'this profile links no STARK verifier');
}

function checkParent({ parent: parentId, height, time }: Block, { blocks }: Store): void {
  const parent = blocks.get(toHex(parentId)) ?? refuse('LEDGER', 'the parent is not stored');
  if (height !== parent.height + 1n) {
    refuse('SYNTACTIC', `height ${height} is not one above the parent's ${parent.height}`);
  }
  if (time < parent.time) refuse('SYNTACTIC', 'the block is older than its parent');
}
