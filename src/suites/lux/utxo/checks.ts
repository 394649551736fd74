import { compareBytes, equalBytes } from '../../../model/bytes.ts';
import { refuse, type RefusalClass } from '../refusal.ts';
import { isZero, MAX_U64, NETWORK_ID } from '../values.ts';
import { envelopeOf, type Output, outputEnvelope, type Owner } from './outputs.ts';

const MAX_MEMO_BYTES = 256;

export interface UtxoId {
  txId: Uint8Array;
  outputIndex: number;
}

/** An input, whichever way its chain lays it out. */
export interface Input extends UtxoId {
  asset: Uint8Array;
  amount: bigint;
  signatureIndices: number[];
}

/** One rule. Most are `SYNTACTIC`, at either stage. */
export function refuseIf(broken: boolean, words: string, verdict?: RefusalClass): void {
  if (broken) refuse(verdict ?? 'SYNTACTIC', words);
}

/** Strictly, so a repeated item fails. */
export function isAscending<T>(items: readonly T[], compare: (a: T, b: T) => number): boolean {
  return items.every((item, index) => index === 0 || compare(items[index - 1]!, item) < 0);
}

/** Equal neighbours are allowed. */
export function isSorted<T>(items: readonly T[], compare: (a: T, b: T) => number): boolean {
  return isAscending(items, (a, b) => compare(a, b) || -1);
}

export function compareUtxoIds(a: UtxoId, b: UtxoId): number {
  return compareBytes(a.txId, b.txId) || a.outputIndex - b.outputIndex;
}

export function add(a: bigint, b: bigint, what: string): bigint {
  return a + b > MAX_U64 ? refuse('OVERFLOW', `${what} add up to more than 64 bits`) : a + b;
}

/** Running sums by key, each within 64 bits. */
export function addTo(sums: Map<string, bigint>, key: string, amount: bigint, what: string): void {
  sums.set(key, add(sums.get(key) ?? 0n, amount, what));
}

/** ASCII letters, digits and the space. */
export function isPlainName(name: Uint8Array): boolean {
  return name.every((byte) => /[A-Za-z0-9 ]/.test(String.fromCharCode(byte)));
}

export function checkMetadata(
  tx: { networkId: number; chainId: Uint8Array; memo: Uint8Array },
  chainId: Uint8Array,
): void {
  refuseIf(tx.networkId !== NETWORK_ID, 'the transaction is for another network');
  refuseIf(!equalBytes(tx.chainId, chainId), 'the transaction is for another chain');
  refuseIf(tx.memo.length > MAX_MEMO_BYTES, 'the memo is longer than 256 bytes');
}

export function checkOwner({ threshold, addresses }: Omit<Owner, 'locktime'>): void {
  refuseIf(threshold > addresses.length, 'an owner needs more signers than it has addresses');
  refuseIf(threshold === 0 && addresses.length > 0, 'an owner has addresses and no threshold');
  refuseIf(!isAscending(addresses, compareBytes), "an owner's addresses are not ascending");
}

export function checkIndices(indices: readonly number[]): void {
  refuseIf(!isAscending(indices, (a, b) => a - b), 'signature indices are not ascending');
}

export function checkTransfer({ amount, owner }: Pick<Output, 'amount' | 'owner'>): void {
  refuseIf(amount === 0n, 'an output holds nothing');
  checkOwner(owner);
}

export function checkAsset(asset: Uint8Array): void {
  refuseIf(isZero(asset), 'an asset id is all zero');
}

export function checkOutput(output: Output): void {
  checkAsset(output.asset);
  checkTransfer(output);
}

export function checkInput({ asset, amount, signatureIndices }: Input): void {
  checkAsset(asset);
  refuseIf(amount === 0n, 'an input holds nothing');
  checkIndices(signatureIndices);
}

/** Ties on the asset go by the little-endian envelopes, so amount 256 sorts before amount 1. */
export function checkOutputOrder(outputs: readonly Output[]): void {
  const keyOf = (output: Output): Uint8Array => outputEnvelope.encode(envelopeOf(output));
  const compare = (a: Output, b: Output): number =>
    compareBytes(a.asset, b.asset) || compareBytes(keyOf(a), keyOf(b));
  refuseIf(!isSorted(outputs, compare), 'outputs are out of order');
}

export function checkInputOrder(inputs: readonly Input[]): void {
  refuseIf(!isAscending(inputs, compareUtxoIds), 'inputs are out of order or repeated');
}
