import type { Log } from '../delta/schema.ts';

/**
 * Reports each change as it is made. Nothing reports its undoing, or the final deletion of
 * accounts: a listener works those out from the frames.
 */
export interface Hooks {
  enterFrame: () => void;
  exitFrame: (failed: boolean) => void;
  /** A creation has passed its collision check. */
  create: (address: string) => void;
  setAccount: (address: string, nonce: bigint, balance: bigint) => void;
  setCode: (address: string, codeHash: Uint8Array) => void;
  setStorage: (address: string, slot: bigint, value: bigint) => void;
  setTransient: (address: string, slot: bigint, value: bigint) => void;
  log: (log: Log) => void;
  /** The instruction runs, whatever the age of the account. */
  selfdestruct: (address: string) => void;
}
