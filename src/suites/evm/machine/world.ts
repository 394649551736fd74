import { SimpleStateManager } from '@ethereumjs/statemanager';
import {
  Account as EvmAccount,
  bigIntToUnpaddedBytes,
  KECCAK256_RLP,
  type Address,
} from '@ethereumjs/util';
import { keccak_256 } from '@noble/hashes/sha3.js';
import { EMPTY_ACCOUNT, type Account, type TestCase } from '../case/test-case.ts';
import { wordOf } from '../words.ts';
import type { Hooks } from './hooks.ts';

type LiveAccount = Account & { storage: Map<bigint, bigint> };

/**
 * The state, with an undo log. Its base class copies the whole state for every frame.
 * An absent account reads as an empty one, which the EVM cannot tell apart since EIP-161.
 */
export class World extends SimpleStateManager {
  accounts = new Map<string, LiveAccount>();
  /** This account reads as having no code, which gets a sender past the EIP-3607 check. */
  disguised: string | undefined;
  private hooks: Hooks | undefined;
  private undoLog: (() => void)[] = [];
  private checkpoints: number[] = [];

  load(preState: TestCase['preState'], hooks: Hooks | undefined): void {
    this.accounts = new Map();
    for (const [address, account] of preState) {
      this.accounts.set(address, { ...account, storage: new Map(account.storage) });
    }
    this.hooks = hooks;
    this.undoLog = [];
  }

  override async getAccount(address: Address): Promise<EvmAccount> {
    const key = address.toString();
    const { nonce, balance, codeHash } = this.accounts.get(key) ?? EMPTY_ACCOUNT;
    const shownHash = key === this.disguised ? EMPTY_ACCOUNT.codeHash : codeHash;
    return new EvmAccount(nonce, balance, KECCAK256_RLP, shownHash);
  }

  /** Leaves the code hash to `putCode`, so that a disguise is never written back. */
  override async putAccount(address: Address, account?: EvmAccount): Promise<void> {
    const key = address.toString();
    const { nonce, balance } = account ?? EMPTY_ACCOUNT;
    this.update(key, { nonce, balance });
    this.hooks?.setAccount(key, nonce, balance);
  }

  override async deleteAccount(address: Address): Promise<void> {
    this.update(address.toString(), { ...EMPTY_ACCOUNT, storage: new Map() });
  }

  override async getCode(address: Address): Promise<Uint8Array> {
    return (this.accounts.get(address.toString()) ?? EMPTY_ACCOUNT).code;
  }

  override async putCode(address: Address, code: Uint8Array): Promise<void> {
    const key = address.toString();
    const codeHash = keccak_256(code);
    this.update(key, { code, codeHash });
    this.hooks?.setCode(key, codeHash);
  }

  override async getStorage(address: Address, slot: Uint8Array): Promise<Uint8Array> {
    const value = this.accounts.get(address.toString())?.storage.get(wordOf(slot));
    return bigIntToUnpaddedBytes(value ?? 0n);
  }

  override async putStorage(address: Address, slot: Uint8Array, value: Uint8Array): Promise<void> {
    const key = address.toString();
    const [index, word] = [wordOf(slot), wordOf(value)];
    const { storage } = this.accounts.get(key) ?? this.update(key, {});
    const previous = storage.get(index) ?? 0n;
    this.undoLog.push(() => storage.set(index, previous));
    storage.set(index, word);
    this.hooks?.setStorage(key, index, word);
  }

  override async clearStorage(address: Address): Promise<void> {
    this.update(address.toString(), { storage: new Map() });
  }

  override async checkpoint(): Promise<void> {
    this.checkpoints.push(this.undoLog.length);
  }

  override async commit(): Promise<void> {
    this.checkpoints.pop();
  }

  override async revert(): Promise<void> {
    for (const undo of this.undoLog.splice(this.checkpoints.pop() ?? 0).reverse()) undo();
  }

  private update(key: string, change: Partial<LiveAccount>): LiveAccount {
    const previous = this.accounts.get(key) ?? { ...EMPTY_ACCOUNT, storage: new Map() };
    const updated = { ...previous, ...change };
    this.undoLog.push(() => this.accounts.set(key, previous));
    this.accounts.set(key, updated);
    return updated;
  }
}
