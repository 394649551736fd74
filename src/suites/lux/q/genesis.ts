import { sha256Hex } from '../../../model/bytes.ts';
import { filledId, NETWORK_ID } from '../values.ts';
import { type Block, blockFrame } from './wire.ts';

export const CHAIN_ID = filledId(0x1e);

/** Accepted blocks, by id in hex. */
export type Store = ReadonlyMap<string, Block>;

const GENESIS: Block = {
  time: 0n,
  height: 0n,
  parent: filledId(0),
  chain: CHAIN_ID,
  network: NETWORK_ID,
  envelopes: [],
};

export const GENESIS_ID = sha256Hex(blockFrame.encode(GENESIS));

export const GENESIS_STORE: Store = new Map([[GENESIS_ID, GENESIS]]);
