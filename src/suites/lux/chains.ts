import type { Chain } from './chain.ts';
import { dChain } from './d/chain.ts';
import { fChain } from './f/chain.ts';
import { pChain } from './p/chain.ts';
import { qChain } from './q/chain.ts';
import { xChain } from './x/chain.ts';
import { zChain } from './z/chain.ts';

/** By vector group. */
export const CHAINS: Readonly<Record<string, Chain>> = {
  P: pChain,
  X: xChain,
  Q: qChain,
  Z: zChain,
  D: dChain,
  F: fChain,
};
