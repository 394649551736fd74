import { toHex } from '../../../model/bytes.ts';
import { be64, hashParts } from '../qzdf/preimage.ts';
import { refuse } from '../refusal.ts';
import { filledId, MAX_U64 } from '../values.ts';
import { checkCommittee } from './committee.ts';
import { addressOf, CHAIN_ID, PAYER } from './identity.ts';
import { unmarshal } from './json/go-type.ts';
import { ID_LENGTH } from './json/scalars.ts';
import { type Document, SCHEMAS } from './schemas.ts';

/** A chain at its genesis block: no nonce is used, and it holds no ciphertext, permit or request. */
export interface NewChain {
  genesisId: Uint8Array;
  epoch: bigint;
  /** In nLUX, by address in hex. */
  balances: ReadonlyMap<string, bigint>;
  /** The addresses of the committee's keys, in hex. */
  seats: ReadonlySet<string>;
}

/** The genesis that transactions are judged on. */
export function configuredGenesis(): Document<'genesis'> {
  const { publicKey } = PAYER;
  const nodeId = new Uint8Array(ID_LENGTH).fill(7);
  return {
    version: 1n,
    message: '',
    timestamp: 1000n,
    alloc: new Map([[toHex(addressOf(publicKey)), 2n ** 40n]]),
    committee: [{ node_id: nodeId, public_key: publicKey, weight: 1n, index: 0n }],
    threshold: 1n,
    publicKey: filledId(0x77),
  };
}

export function readGenesis(document: Uint8Array): Document<'genesis'> {
  return document.length === 0 ? SCHEMAS.genesis.zero() : unmarshal(SCHEMAS.genesis, document);
}

export function startChain(genesis: Document<'genesis'>): NewChain {
  return {
    genesisId: hashParts([CHAIN_ID, filledId(0), be64(0), be64(genesis.timestamp)]),
    epoch: 0n,
    balances: balancesOf(genesis.alloc ?? new Map()),
    seats: genesis.committee?.length ? checkCommittee(genesis) : new Set(),
  };
}

/** Different spellings of one address add up. */
function balancesOf(alloc: ReadonlyMap<string, bigint>): Map<string, bigint> {
  const balances = new Map<string, bigint>();
  for (const [key, amount] of alloc) {
    const address = /^(?:0x)?([\da-fA-F]{40})$/.exec(key)?.[1]?.toLowerCase();
    if (!address) refuse('SYNTACTIC', `${JSON.stringify(key.slice(0, 64))} is not a hex address`);
    const balance = (balances.get(address) ?? 0n) + amount;
    if (balance > MAX_U64) refuse('OVERFLOW', `the balance of ${address} passes 64 bits`);
    balances.set(address, balance);
  }
  return balances;
}
