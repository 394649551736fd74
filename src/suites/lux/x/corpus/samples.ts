import { utf8 } from '../../../../model/bytes.ts';
import type { Definition, Intent } from '../../corpus/definition.ts';
import { NONE } from '../../corpus/kit.ts';
import type { Input, UtxoId } from '../../utxo/checks.ts';
import type { OutputEnvelope, Owner } from '../../utxo/outputs.ts';
import { ALICE, sign } from '../../utxo/samples.ts';
import { filledId, NETWORK_ID } from '../../values.ts';
import type { Credential, OperationEnvelope } from '../envelopes.ts';
import { CHAIN_ID, credentialsNeeded } from '../syntax.ts';
import {
  type AssetInput,
  type AssetOutput,
  type Body,
  type Operation,
  signedTx,
  type SignedTx,
  type Tx,
  type TxOf,
  unsignedTx,
} from '../transaction.ts';

// One well-formed transaction of each kind. A definition changes only what its rule is about.

export const ASSET = filledId(0x32);
export const OTHER_ASSET = filledId(0x7a);
export const ZERO_ID = filledId(0);

export function transfer(
  amount: bigint,
  owner: Owner = ALICE,
): OutputEnvelope & { type: 'transfer' } {
  return { type: 'transfer', amount, owner };
}

export function locked(amount: bigint, stakeLock = 5_000n, owner = ALICE): OutputEnvelope {
  return { type: 'locked', stakeLock, inner: transfer(amount, owner) };
}

export function output(envelope: bigint | OutputEnvelope, asset = ASSET): AssetOutput {
  return { asset, output: typeof envelope === 'bigint' ? transfer(envelope) : envelope };
}

export function utxo(outputIndex: number): UtxoId {
  return { txId: filledId(0x71), outputIndex };
}

export function input(changes: Partial<Input & { family: number }> = {}): AssetInput {
  const usual = { ...utxo(2), asset: ASSET, amount: 9_000n, signatureIndices: [0] };
  const { txId, outputIndex, asset, ...contents } = { ...usual, ...changes };
  return { txId, outputIndex, asset, input: { type: 'transfer', ...contents } };
}

/** Spends nothing and pays nobody, which the empty chain accepts. */
export function body(changes: Partial<Body> = {}): Body {
  const chain = { networkId: NETWORK_ID, chainId: CHAIN_ID };
  return { type: 'body', ...chain, outputs: [], inputs: [], memo: NONE, ...changes };
}

export function payment(changes: Partial<Body> = {}): Body {
  return body({ outputs: [output(7_500n)], inputs: [input()], ...changes });
}

export const mintAction: OperationEnvelope & { type: 'mint' } = {
  type: 'mint',
  signatureIndices: [0],
  mint: { type: 'mint', owner: ALICE },
  transfer: transfer(25n),
};

export function operation(changes: Partial<Operation> = {}): Operation {
  return { asset: OTHER_ASSET, utxos: [utxo(7)], action: mintAction, ...changes };
}

function sample<Kind extends Tx['kind']>(
  kind: Kind,
  usual: Omit<TxOf<Kind>, 'kind'>,
): (changes?: Partial<TxOf<Kind>>) => TxOf<Kind> {
  return (changes) => ({ kind, ...usual, ...changes }) as TxOf<Kind>;
}

export const base = sample('Base', { body: payment() });
export const createAsset = sample('CreateAsset', {
  body: body(),
  name: utf8('Lockstep Token 1'),
  symbol: utf8('STEP'),
  denomination: 6,
  states: [{ fx: 0, outputs: [transfer(4_000n), mintAction.mint] }],
});
export const operationTx = sample('Operation', { body: body(), operations: [operation()] });
export const importTx = sample('Import', {
  body: payment(),
  sourceChain: filledId(0x03),
  imported: [input({ outputIndex: 1 })],
});
export const exportTx = sample('Export', {
  body: payment(),
  destinationChain: filledId(0x03),
  exported: [output(1_500n)],
});

export function signed(
  tx: Tx,
  count = credentialsNeeded(tx),
  changes: Partial<Credential> = {},
): SignedTx {
  const signatures = sign(unsignedTx.encode(tx));
  const credential = { securityLevel: 0, signatures, publicKeys: NONE, ...changes };
  const credentials = Array.from({ length: count }, () => ({
    type: 'credential' as const,
    ...credential,
  }));
  return { type: 'signed', tx, credentials };
}

export function define(name: string, intent: Intent, tx: Tx | SignedTx): Definition {
  const payload = signedTx.encode('credentials' in tx ? tx : signed(tx));
  return { id: `X_${name}`, op: 'tx', payload, intent, ignoresTrailingBytes: true };
}
