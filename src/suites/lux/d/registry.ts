import { utf8 } from '../../../model/bytes.ts';
import { be32, hashParts, sized } from '../qzdf/preimage.ts';
import { refuse } from '../refusal.ts';
import { isZero } from '../values.ts';

export const ASSET_KINDS = [
  { name: 'EVM_NATIVE', code: 1, referenceLength: 20, referenceIsZero: true },
  { name: 'ERC20', code: 2, referenceLength: 20, referenceIsZero: false },
  { name: 'UTXO', code: 3, referenceLength: 32, referenceIsZero: false },
] as const;

export const MODES = ['QUORUM_FINALITY', 'HONEST_VALIDATOR_LABELED', 'UNSET'] as const;

export type AssetKind = (typeof ASSET_KINDS)[number];
export type Mode = (typeof MODES)[number];

/** Go trims Unicode white space. JavaScript's `trim` would keep U+0085 and remove U+FEFF. */
const PADDED_WORD = /^\p{White_Space}*(\w+)\p{White_Space}*$/u;

export function parseAssetKind(token: string): AssetKind {
  const word = PADDED_WORD.exec(token)?.[1];
  return ASSET_KINDS.find(({ name }) => name === word) ?? refuseToken(token, 'an asset kind');
}

export function parseMode(token: string): Mode {
  return findMode(token) ?? refuseToken(token, 'a consensus mode');
}

export function networkClass(network: number): string {
  if (network === 1) return 'mainnet';
  return network === 2 ? 'testnet' : 'dev';
}

export interface Asset {
  network: number;
  sourceChain: Uint8Array;
  kind: AssetKind;
  reference: Uint8Array;
}

export function assetId({ network, sourceChain, kind, reference }: Asset): Uint8Array {
  if (isZero(sourceChain)) refuse('SYNTACTIC', 'the source chain is all zeros');
  if (reference.length !== kind.referenceLength) {
    refuse('SYNTACTIC', `${kind.name} takes a reference of ${kind.referenceLength} bytes`);
  }
  if (isZero(reference) !== kind.referenceIsZero) {
    const rule = kind.referenceIsZero ? 'must' : 'must not';
    refuse('SYNTACTIC', `the reference of ${kind.name} ${rule} be all zeros`);
  }
  return derive('asset', network, [sourceChain, Uint8Array.of(kind.code), reference]);
}

export interface Market {
  network: number;
  base: Uint8Array;
  quote: Uint8Array;
  venue: Uint8Array;
}

/** Nothing is refused: not equal assets, zero assets or an empty venue. */
export function marketId({ network, base, quote, venue }: Market): Uint8Array {
  return derive('market', network, [base, quote, venue]);
}

export interface Activation {
  valueEnabled: boolean;
  mode: string;
  capsOn: boolean;
  realAssetsOnly: boolean;
  haltReady: boolean;
}

/** Decides whether the exchange may carry real value, and says on what terms. */
export function guardActivation(activation: Activation): string {
  const { valueEnabled, capsOn, realAssetsOnly, haltReady } = activation;
  const mode = findMode(activation.mode) ?? 'UNSET';
  if (!valueEnabled || mode === 'QUORUM_FINALITY') return `${mode} (no disclaimer)`;
  if (mode === 'UNSET') refuse('SYNTACTIC', 'value cannot be enabled without a consensus mode');
  if (!(capsOn && realAssetsOnly && haltReady)) {
    refuse('SYNTACTIC', `${mode} needs caps, real assets only, and readiness to halt`);
  }
  return `${mode} (disclaimer: tolerates crashes, but not Byzantine validators)`;
}

function findMode(token: string): Mode | undefined {
  return token === '' ? 'UNSET' : MODES.find((mode) => mode === token);
}

/** The reference classifies a message that quotes the token, so a token can pick its own class. */
function refuseToken(token: string, wanted: string): never {
  const verdict = /overflow|underflow/i.test(token) ? 'OVERFLOW' : 'UNSUPPORTED';
  return refuse(verdict, `${JSON.stringify(token.slice(0, 64))} is not ${wanted}`);
}

function derive(domain: 'asset' | 'market', network: number, parts: Uint8Array[]): Uint8Array {
  return hashParts([utf8(`lux:dex:${domain}:v1`), be32(network), ...parts].map(sized));
}
