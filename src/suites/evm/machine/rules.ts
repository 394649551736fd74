import { Common, Hardfork, Mainnet, type ParamsDict } from '@ethereumjs/common';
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

  /** Each transaction brings an empty update, for which the library would rebuild its tables. */
  override updateParams(params: ParamsDict): void {
    if (Object.keys(params).length > 0) super.updateParams(params);
  }
}
