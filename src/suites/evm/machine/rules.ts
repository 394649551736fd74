import { Common, Hardfork, Mainnet } from '@ethereumjs/common';
import { paramsTx } from '@ethereumjs/tx';

/** Cancun's rules under any chain id, so that one instance serves every case. */
export class CancunRules extends Common {
  currentChainId = 1n;

  constructor() {
    super({ chain: Mainnet, hardfork: Hardfork.Cancun, params: paramsTx });
  }

  override chainId(): bigint {
    return this.currentChainId;
  }
}
