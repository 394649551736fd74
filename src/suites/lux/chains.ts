import type { Chain } from './chain.ts';
import { pChain } from './p/chain.ts';
import { xChain } from './x/chain.ts';

/** By vector group. */
export const CHAINS: Readonly<Record<string, Chain>> = {
  P: pChain,
  X: xChain,
};
