import { sha256Hex } from '../../../model/bytes.ts';
import { block, type Block } from './block.ts';

/** Blocks that were proposed and await consensus. */
export class PendingBlocks {
  readonly #byId = new Map<string, Block>();

  /** Gives the block's id. */
  propose(bytes: Uint8Array): string {
    const id = sha256Hex(bytes);
    this.#byId.set(id, block.decode(bytes));
    return id;
  }

  has(id: string): boolean {
    return this.#byId.has(id);
  }

  /** On P, a rejected block is simply dropped, with all that it holds. */
  reject(id: string): void {
    this.#byId.delete(id);
  }
}
