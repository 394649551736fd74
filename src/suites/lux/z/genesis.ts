import { toHex } from '../../../model/bytes.ts';
import { filledId } from '../values.ts';
import { blockId, nextStateRoot } from './ids.ts';
import type { Block } from './wire.ts';

export interface Store {
  /** Accepted blocks, by id in hex. */
  blocks: ReadonlyMap<string, Block>;
  /** Nullifiers, in hex. */
  spent: ReadonlySet<string>;
  committedRoot: Uint8Array;
}

export const GENESIS: Block = {
  parent: filledId(0),
  height: 0n,
  time: 1000n,
  transactions: [],
  stateRoot: new Uint8Array(0),
  proof: undefined,
};

export const GENESIS_ID = blockId(GENESIS);

export const GENESIS_STORE: Store = {
  blocks: new Map([[toHex(GENESIS_ID), GENESIS]]),
  spent: new Set(),
  committedRoot: nextStateRoot(filledId(0), GENESIS.transactions),
};
