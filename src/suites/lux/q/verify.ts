import { equalBytes, toHex } from '../../../model/bytes.ts';
import { latestBlockTime } from '../qzdf/clock.ts';
import { refuse } from '../refusal.ts';
import { NETWORK_ID } from '../values.ts';
import { CHAIN_ID, type Store } from './genesis.ts';
import { verifyStamp } from './stamp.ts';
import type { Block } from './wire.ts';

/** What verification decides before it first reads the chain: the `syntactic` verdict. */
export function verifyBeforeStore({ chain, network, height, envelopes }: Block): void {
  if (!equalBytes(chain, CHAIN_ID)) refuse('SYNTACTIC', 'the block names another chain');
  if (network !== NETWORK_ID) refuse('SYNTACTIC', `the block is for network ${network}`);
  if (height === 0n) refuse('SYNTACTIC', 'only the genesis block has height 0');
  if (envelopes.length === 0) refuse('SYNTACTIC', 'the block holds no envelopes');
}

/** The rest of verification. `now` is in Unix nanoseconds. */
export function verifyWithStore(block: Block, store: Store, now: bigint): void {
  const parent = store.get(toHex(block.parent)) ?? refuse('LEDGER', 'the parent is not stored');
  if (block.height !== parent.height + 1n) {
    refuse('SYNTACTIC', `height ${block.height} is not one above the parent's ${parent.height}`);
  }
  if (block.time < parent.time) refuse('LEDGER', 'the block is older than its parent');
  if (block.time > latestBlockTime(now)) refuse('LEDGER', 'the block is dated over 60 s ahead');
  block.envelopes.forEach((envelope, index) => verifyStamp(envelope, index, now));
}
