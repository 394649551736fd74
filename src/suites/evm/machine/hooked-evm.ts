import {
  EVM,
  EVMMockBlockchain,
  NobleBN254,
  type EVMResult,
  type EVMRunCallOpts,
  type ExecResult,
  type PrecompileFunc,
} from '@ethereumjs/evm';
import { wordBytes } from '../words.ts';
import { Declined } from './declined.ts';
import type { Hooks } from './hooks.ts';
import type { CancunRules } from './rules.ts';
import type { World } from './world.ts';

/** A mainnet block's worth. It also keeps every list of the delta within its bound. */
export const GAS_BUDGET = 30_000_000n;

const POINT_EVALUATION = '0x000000000000000000000000000000000000000a';
const TSTORE = 0x5d;
const LOG0 = 0xa0;
const SELFDESTRUCT = 0xff;

type OpHandler = EVM['_opcodeMap'][number]['opHandler'];
type RunState = Parameters<OpHandler>[0];

/**
 * Wraps the few instructions that change something outside the state. The library's `step` event
 * would do, but it copies the stack and the memory for every instruction.
 */
export class HookedEvm extends EVM {
  hooks: Hooks | undefined;
  /** False until the transaction has passed validation and its outermost frame begins. */
  started = false;
  private readonly world: World;
  private readonly clearTransient: () => void;
  private budget: bigint | undefined;

  constructor(common: CancunRules, world: World) {
    super({
      common,
      stateManager: world,
      // Its blocks all have the hash zero.
      blockchain: new EVMMockBlockchain(),
      bn254: new NobleBN254(),
      customPrecompiles: [{ address: POINT_EVALUATION, function: pointEvaluation }],
    });
    this.world = world;
    // The library clears this store before anyone can read it, so clearing waits for `reset`.
    this.clearTransient = this.transientStorage.clear.bind(this.transientStorage);
    this.transientStorage.clear = () => {};
    this.events.on('newContract', ({ address }) => this.hooks?.create(address.toString()));
    this.hookInstructions();
  }

  reset(hooks: Hooks | undefined): void {
    this.hooks = hooks;
    this.started = false;
    this.clearTransient();
  }

  override async runCall(options: EVMRunCallOpts): Promise<EVMResult> {
    this.started = true;
    this.world.disguised = undefined;
    this.hooks?.enterFrame();
    const result = await super.runCall(options);
    this.hooks?.exitFrame(result.execResult.exceptionError !== undefined);
    return result;
  }

  /**
   * From now on, gives up once `GAS_BUDGET` has gone on work. Gas that is only passed on, or
   * forfeited by failed code, is not work. An instruction is counted before it allocates anything.
   */
  limitWork(): void {
    this.budget = GAS_BUDGET;
    this._opcodeMap = this._opcodeMap.map(({ opcodeInfo, gasHandler, opHandler }) => {
      let cost = opcodeInfo.feeBigInt;
      return {
        opcodeInfo,
        gasHandler: async (...args) => (cost = await gasHandler(...args)),
        opHandler: (...args) => {
          this.spend(cost);
          return opHandler(...args);
        },
      };
    });
  }

  protected override async runPrecompile(
    code: PrecompileFunc,
    data: Uint8Array,
    gasLimit: bigint,
  ): Promise<ExecResult> {
    if (this.budget === undefined) return super.runPrecompile(code, data, gasLimit);
    const allowed = gasLimit < this.budget ? gasLimit : this.budget;
    const result = await super.runPrecompile(code, data, allowed);
    // A failure does not say how much work came before it, so it counts for all that it was given.
    this.spend(result.exceptionError ? gasLimit : result.executionGasUsed);
    return result;
  }

  private spend(gas: bigint): void {
    if (this.budget === undefined) return;
    this.budget -= gas;
    if (this.budget < 0n) throw new Declined(`the work costs more than ${GAS_BUDGET} gas`);
  }

  private hookInstructions(): void {
    this.intercept(TSTORE, (state, hooks, run) => {
      const [slot = 0n, value = 0n] = state.stack.peek(2);
      hooks.setTransient(state.env.address.toString(), slot, value);
      run();
    });
    this.intercept(SELFDESTRUCT, (state, hooks, run) => {
      hooks.selfdestruct(state.env.address.toString());
      return run();
    });
    for (let topicCount = 0; topicCount <= 4; topicCount++) {
      this.intercept(LOG0 + topicCount, (state, hooks, run) => {
        const [offset, size, ...topics] = state.stack.peek(2 + topicCount);
        run();
        const data = size ? state.memory.read(Number(offset), Number(size)) : new Uint8Array();
        hooks.log({ address: state.env.address.bytes, topics: topics.map(wordBytes), data });
      });
    }
  }

  private intercept(
    opcode: number,
    around: (state: RunState, hooks: Hooks, run: () => unknown) => unknown,
  ): void {
    const entry = this._opcodeMap[opcode]!;
    const { opHandler } = entry;
    entry.opHandler = (state, common) => {
      const run = (): unknown => opHandler(state, common);
      return this.hooks ? around(state, this.hooks, run) : run();
    };
  }
}

function pointEvaluation(): never {
  throw new Declined('this EVM has no point-evaluation precompile (0x0a)');
}
