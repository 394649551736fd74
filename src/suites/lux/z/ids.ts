import { be32, be64, counted, hashParts, sized } from '../qzdf/preimage.ts';
import { filledId, NETWORK_ID } from '../values.ts';
import { type Block, type Proof, type Transaction, TRANSACTION_TYPES } from './wire.ts';

export const CHAIN_ID = filledId(0x28);

const CHAIN_BINDING = hashParts([CHAIN_ID, be32(NETWORK_ID)]);

export function blockKind({ transactions }: Block): string {
  const names = transactions.map(({ type }) => TRANSACTION_TYPES[type] ?? 'unknown');
  if (names.length === 0) return 'Empty';
  const isUniform = names.length > 1 && new Set(names).size === 1;
  return isUniform ? `${names[0]}x${names.length}` : names.join('+');
}

/** Ids hash decoded values and not the input, so different inputs can share one. */
export function blockId(block: Block): Uint8Array {
  return hashParts([
    CHAIN_BINDING,
    block.parent,
    be64(block.height),
    be64(block.time),
    ...block.transactions.map(transactionId),
    block.stateRoot,
    ...(block.proof ? [block.proof.system, block.proof.data] : []),
  ]);
}

export function transactionId(transaction: Transaction): Uint8Array {
  return hashParts([
    Uint8Array.of(transaction.type, transaction.version),
    counted(transaction.inputs, ({ source, index, amount, address }) => [
      source,
      be64(index),
      be64(amount),
      sized(address),
    ]),
    counted(transaction.outputs, ({ amount, asset, address }) => [
      be64(amount),
      asset,
      sized(address),
    ]),
    counted(transaction.nullifiers, (nullifier) => [sized(nullifier)]),
    counted(transaction.shieldedOutputs, (output) =>
      [output.commitment, output.encryptedNote, output.ephemeralKey, output.outputProof].map(sized),
    ),
    ...proofParts(transaction.proof),
    be64(transaction.fee),
    be64(transaction.expiry),
    sized(transaction.memo),
  ]);
}

/** The root that a block of these transactions must carry. */
export function nextStateRoot(committedRoot: Uint8Array, transactions: Transaction[]): Uint8Array {
  const outputs = transactions.flatMap(({ shieldedOutputs }) => shieldedOutputs);
  return hashParts([
    committedRoot,
    ...outputs.map(({ commitment }) => commitment),
    ...transactions.flatMap(({ nullifiers }) => nullifiers),
  ]);
}

function proofParts(proof: Proof | undefined): Uint8Array[] {
  if (!proof) return [Uint8Array.of(0)];
  const publicInputs = counted(proof.publicInputs, (input) => [sized(input)]);
  return [Uint8Array.of(1), sized(proof.system), sized(proof.data), publicInputs];
}
