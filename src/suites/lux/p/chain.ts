import type { Chain } from '../chain.ts';

export const pChain: Chain = {};
