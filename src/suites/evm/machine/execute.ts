import { createBlock, type Block as EvmBlock } from '@ethereumjs/block';
import { EVMError, type ExecResult } from '@ethereumjs/evm';
import { AccessList2930Tx, FeeMarket1559Tx, type AccessListBytes } from '@ethereumjs/tx';
import { Address, EthereumJSError } from '@ethereumjs/util';
import { runTx, VM } from '@ethereumjs/vm';
import type { Account, TestCase, Transaction } from '../case/test-case.ts';
import { EXECUTION_OUTCOMES, INCLUDED, REJECTED, type TxMetadata } from '../delta/schema.ts';
import { addressBytes, wordBytes } from '../words.ts';
import { GAS_BUDGET, HookedEvm } from './hooked-evm.ts';
import type { Hooks } from './hooks.ts';
import { CancunRules } from './rules.ts';
import { World } from './world.ts';

export interface Execution {
  metadata: TxMetadata;
  /** The EVM's reason for a rejection or a failure, or nothing. */
  note: string;
  postState: ReadonlyMap<string, Account>;
  /** The EVM's transient store when the outermost frame had ended: hex, by address and slot. */
  transient: Record<string, Record<string, string>>;
  /** Absent if the transaction was rejected. */
  result?: ExecResult;
}

/** Building a machine costs more than a typical transaction, so they are reused. */
const idleMachines: Machine[] = [];

export async function execute(testCase: TestCase, hooks?: Hooks): Promise<Execution> {
  const machine = idleMachines.pop() ?? new Machine();
  const needsLimit = testCase.transaction.gasLimit > GAS_BUDGET;
  if (needsLimit) machine.evm.limitWork();
  // One that throws has stopped in mid-frame, and is dropped.
  const execution = await machine.run(testCase, hooks);
  if (!needsLimit) idleMachines.push(machine);
  return execution;
}

class Machine {
  private readonly rules = new CancunRules();
  private readonly world = new World();
  readonly evm = new HookedEvm(this.rules, this.world);
  private readonly vm = new VM({ common: this.rules, stateManager: this.world, evm: this.evm });
  private readonly block = createBlock({}, { common: this.rules, freeze: false });

  async run(testCase: TestCase, hooks: Hooks | undefined): Promise<Execution> {
    const { preState, transaction, block } = testCase;
    this.world.load(preState, hooks);
    this.world.disguised = transaction.caller;
    this.evm.reset(hooks);
    this.rules.currentChainId = block.chainId;
    const metadata: TxMetadata = {
      consensus_outcome: INCLUDED,
      execution_outcome: 0,
      gas_used: 0n,
      block_number: block.number,
      tx_index: 0n,
      base_fee: block.baseFee,
    };
    try {
      const { execResult: result, totalGasSpent } = await runTx(this.vm, {
        tx: this.unsignedTx(transaction),
        block: this.blockFor(testCase),
        skipHardForkValidation: true,
      });
      const note = result.exceptionError?.error ?? '';
      const outcome = !note
        ? 'success'
        : note === EVMError.errorMessages.REVERT
          ? 'revert'
          : 'halt';
      metadata.execution_outcome = EXECUTION_OUTCOMES.indexOf(outcome);
      metadata.gas_used = totalGasSpent;
      const transient = this.evm.transientStorage.toJSON();
      return { metadata, note, postState: this.world.accounts, transient, result };
    } catch (error) {
      // Only the library's own complaints, made before execution, are rejections.
      if (this.evm.started || !(error instanceof EthereumJSError)) throw error;
      metadata.consensus_outcome = REJECTED;
      const note = error.message.replace(/ \((?:vm hf|tx type)=.*/, '');
      return { metadata, note, postState: preState, transient: {} };
    }
  }

  private unsignedTx(transaction: Transaction): AccessList2930Tx | FeeMarket1559Tx {
    const { caller, to, fees, data, gasLimit, value, nonce } = transaction;
    const accessList: AccessListBytes = transaction.accessList.map(({ address, slots }) => [
      addressBytes(address),
      slots.map(wordBytes),
    ]);
    const recipient = to === undefined ? undefined : addressBytes(to);
    const fields = { to: recipient, data, gasLimit, value, nonce, accessList };
    // The rules already hold the parameters, which would otherwise be copied for each transaction.
    const options = { common: this.rules, freeze: false, params: {} };
    const tx =
      'gasPrice' in fees
        ? new AccessList2930Tx({ ...fields, ...fees }, options)
        : new FeeMarket1559Tx({ ...fields, ...fees }, options);
    tx.getSenderAddress = () => new Address(addressBytes(caller));
    return tx;
  }

  private blockFor({ block }: TestCase): EvmBlock {
    Object.assign(this.block.header, {
      coinbase: new Address(addressBytes(block.coinbase)),
      number: block.number,
      timestamp: block.timestamp,
      gasLimit: block.gasLimit,
      baseFeePerGas: block.baseFee,
      mixHash: wordBytes(block.prevRandao),
    });
    return this.block;
  }
}
