import { concatBytes } from '../../../model/bytes.ts';
import type { Random } from '../../../model/random.ts';
import { latestBlockTime, NOW } from '../qzdf/clock.ts';
import { tryDecode } from '../qzdf/codecs.ts';
import { disturb, near, reshuffle } from '../qzdf/tooling.ts';
import { GENESIS, GENESIS_STORE } from './genesis.ts';
import { nextStateRoot } from './ids.ts';
import { STARK, STARK_TAG } from './verify.ts';
import { type Block, blockCodec, type Proof, type Transaction } from './wire.ts';

/** The block with the state root that its transactions lead to. No proof can be made good. */
export function repairBlock(payload: Uint8Array): Uint8Array | undefined {
  const block = tryDecode(blockCodec, payload);
  return block && encodeWithRoot(block);
}

export function encodeWithRoot(block: Block): Uint8Array {
  const stateRoot = nextStateRoot(GENESIS_STORE.committedRoot, block.transactions);
  return blockCodec.encode({ ...block, stateRoot });
}

/** Edits that add or remove parts, which edits in place cannot. Half are left to those. */
export function mutateBlock(payload: Uint8Array, random: Random): Uint8Array | undefined {
  const block = random.oneIn(2) ? tryDecode(blockCodec, payload) : undefined;
  return block && encodeWithRoot({ ...block, ...blockEdit(block, random) });
}

function blockEdit({ transactions }: Block, random: Random): Partial<Block> {
  if (transactions.length === 0 || random.oneIn(4)) {
    return random.pick<Partial<Block>>([
      { time: near([GENESIS.time, latestBlockTime(NOW), 2n ** 63n], random) },
      { height: near([1n, 2n ** 32n, 2n ** 64n], random) },
      { proof: inventProof(random) },
    ]);
  }
  const index = random.below(transactions.length);
  const edited = { ...transactions[index]!, ...transactionEdit(transactions[index]!, random) };
  return {
    transactions: random.oneIn(3)
      ? reshuffle(transactions, edited, random)
      : transactions.with(index, edited),
  };
}

function transactionEdit(transaction: Transaction, random: Random): Partial<Transaction> {
  const some = (): Uint8Array => random.bytes(random.pick([0, 1, 32]));
  const coin = { amount: near([1n, 2n ** 63n], random), address: some() };
  switch (random.below(7)) {
    case 0:
      return { type: random.below(7) };
    case 1:
      return { expiry: near([1n, 2n ** 64n], random) };
    case 2:
      return { proof: inventProof(random) };
    case 3:
      return { nullifiers: reshuffle(transaction.nullifiers, some(), random) };
    case 4: {
      const input = { ...coin, source: random.bytes(32), index: random.below(3) };
      return { inputs: reshuffle(transaction.inputs, input, random) };
    }
    case 5: {
      const output = { ...coin, asset: random.bytes(32) };
      return { outputs: reshuffle(transaction.outputs, output, random) };
    }
    default: {
      const note = { commitment: some(), encryptedNote: some() };
      const output = { ...note, ephemeralKey: some(), outputProof: some() };
      return { shieldedOutputs: reshuffle(transaction.shieldedOutputs, output, random) };
    }
  }
}

function inventProof(random: Random): Proof | undefined {
  if (random.oneIn(5)) return undefined;
  const tag = random.oneIn(2) ? STARK_TAG : disturb(STARK_TAG, random);
  return {
    system: random.oneIn(3) ? disturb(STARK, random) : STARK,
    data: concatBytes([tag, random.bytes(random.below(24))]),
    publicInputs: Array.from({ length: random.below(3) }, () => random.bytes(random.below(9))),
  };
}
