import { equalBytes, toHex } from '../../../model/bytes.ts';
import { PUBLIC_KEY_LENGTH, SIGNATURE_LENGTH, verifies } from '../qzdf/ml-dsa.ts';
import { refuse } from '../refusal.ts';
import { feeOf, gasOf } from './gas.ts';
import type { NewChain } from './genesis.ts';
import { addressOf, signingPreimage } from './identity.ts';
import { decodeStrictly } from './json/go-type.ts';
import { checkPayload, type Operation, operationOf } from './operations.ts';
import type { Transaction } from './wire.ts';

export const MAX_PAYLOAD_BYTES = 128 * 1024;
export const MAX_SCHEME_BYTES = 32;

/** A well-formed transaction, with what checking it has worked out. */
export interface Checked {
  transaction: Transaction;
  operation: Operation;
  payload: unknown;
  gas: number;
}

/** The `syntactic` verdict, which needs no chain. */
export function checkSyntax(transaction: Transaction): Checked {
  const operation = operationOf(transaction);
  if (!operation) refuse('SYNTACTIC', `no operation has type ${transaction.type}`);
  checkAtMost('payload', transaction.payload, MAX_PAYLOAD_BYTES);
  checkAtMost('scheme', transaction.scheme, MAX_SCHEME_BYTES);
  checkEmptyOr('key', transaction.publicKey, PUBLIC_KEY_LENGTH);
  checkEmptyOr('signature', transaction.signature, SIGNATURE_LENGTH);
  const gas = gasOf(operation, transaction);
  if (transaction.nonce === 0n) refuse('SYNTACTIC', 'nonces count from 1');
  const payload = decodeStrictly(operation.schema, transaction.payload);
  checkPayload(operation, payload, transaction);
  return { transaction, operation, payload, gas };
}

/** The `exec` verdict: whether a new chain would queue the transaction. Gives the fee. */
export function admit({ transaction, operation, payload, gas }: Checked, chain: NewChain): bigint {
  authenticate(transaction);
  if (transaction.nonce !== 1n) {
    refuse('SYNTACTIC', `the payer's next nonce is 1, not ${transaction.nonce}`);
  }
  operation.authorise?.(payload, transaction, chain);
  const fee = feeOf(gas);
  const balance = chain.balances.get(toHex(transaction.payer)) ?? 0n;
  if (balance < fee) refuse('LEDGER', `the fee is ${fee} nLUX, and the payer has ${balance}`);
  return fee;
}

function authenticate(transaction: Transaction): void {
  const { payer, publicKey, signature } = transaction;
  if (publicKey.length === 0 || signature.length === 0) {
    refuse('AUTH', 'the transaction lacks a key or a signature');
  }
  if (!equalBytes(addressOf(publicKey), payer)) refuse('AUTH', "the key is not the payer's");
  if (!verifies(signature, signingPreimage(transaction), publicKey)) {
    refuse('AUTH', 'the signature does not verify on this chain');
  }
}

function checkAtMost(name: string, { length }: Uint8Array, most: number): void {
  if (length > most) refuse('SYNTACTIC', `the ${name} has ${length} bytes, more than ${most}`);
}

function checkEmptyOr(name: string, { length }: Uint8Array, wanted: number): void {
  if (length !== 0 && length !== wanted) {
    refuse('SYNTACTIC', `the ${name} has ${length} bytes, and ML-DSA-65 needs ${wanted}`);
  }
}
