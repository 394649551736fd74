import type { Chain } from '../chain.ts';

export const xChain: Chain = {};
