import {
  type Definition,
  ILL_FORMED,
  illFormed,
  REFUSED,
  refusedLater,
  UNSUPPORTED,
} from '../../corpus/definition.ts';
import { filled } from '../../corpus/kit.ts';
import type { Output } from '../../utxo/outputs.ts';
import { BAD_OWNER, UNFUNDED } from '../../utxo/samples.ts';
import { MAX_U64 } from '../../values.ts';
import { CHAIN_TIME, GENESIS_VALIDATOR, MILLION, PRIMARY_NETWORK } from '../state.ts';
import type { Tx } from '../transaction.ts';
import {
  addChainValidator,
  addDelegator,
  addValidator,
  DAY,
  define,
  delegator,
  NETWORK,
  NODE,
  OTHER_ASSET,
  output,
  primaryValidator,
  staker,
  staking,
  validator,
} from './samples.ts';
import { feeBoundary } from './spending.ts';

const ZERO_NODE = { node: filled(0, 20) };
const YEAR = 365n * DAY;

const foreign = (amount: bigint): Output => output(amount, { asset: OTHER_ASSET });

/** The rules on a stake, for each of the four kinds that have one. A staker weighs 70. */
export function stakeDefinitions(): Definition[] {
  const kinds = [
    ['LEGACY_VALIDATOR', addValidator, UNSUPPORTED],
    ['LEGACY_DELEGATOR', addDelegator, UNSUPPORTED],
    ['VALIDATOR', validator, UNFUNDED],
    ['DELEGATOR', delegator, UNFUNDED],
  ] as const;
  const huge = output(2n ** 63n);
  return kinds.flatMap(([name, make, wellFormed]) => {
    const staked = (...stake: Output[]): Tx => make({ stake });
    // The legacy kinds check and sum as they go. The others check every output first.
    const overflowThenEmpty = wellFormed === UNSUPPORTED ? illFormed('OVERFLOW') : ILL_FORMED;
    return [
      define(`STAKE_${name}_IN_TWO`, wellFormed, staked(output(30n), output(40n))),
      define(`STAKE_${name}_NONE`, ILL_FORMED, staked()),
      define(`STAKE_${name}_SHORT`, ILL_FORMED, staked(output(69n))),
      define(`STAKE_${name}_DESCENDING`, ILL_FORMED, staked(output(40n), output(30n))),
      define(`STAKE_${name}_MIXED`, ILL_FORMED, staked(output(30n), foreign(40n))),
      define(`STAKE_${name}_OVERFLOW`, illFormed('OVERFLOW'), staked(huge, foreign(2n ** 63n))),
      define(
        `STAKE_${name}_OVERFLOW_THEN_EMPTY`,
        overflowThenEmpty,
        staked(huge, huge, output(0n)),
      ),
      define(`OWNER_OF_${name}_REWARDS`, ILL_FORMED, make({ rewardsOwner: BAD_OWNER })),
    ];
  });
}

export function stakerDefinitions(): Definition[] {
  const weightless = { staker: staker({ weight: 0n }) };
  const ending = (term: bigint): Tx =>
    addChainValidator({ staker: staker({ end: CHAIN_TIME + term }) });
  return [
    define('LEGACY_NODE_ZERO', REFUSED, addValidator(staking(ZERO_NODE))),
    define('LEGACY_BACKWARDS', UNSUPPORTED, addValidator(staking({ start: 9n, end: 8n }))),
    define('LEGACY_SHARES_ALL', UNSUPPORTED, addValidator({ shares: MILLION })),
    define('LEGACY_SHARES_HIGH', ILL_FORMED, addValidator({ shares: MILLION + 1 })),
    define('LEGACY_FOREIGN_STAKE', ILL_FORMED, addDelegator({ stake: [foreign(70n)] })),
    define('LEGACY_WEIGHT_ZERO', ILL_FORMED, addDelegator({ ...weightless, stake: [] })),
    define('CHAIN_VALIDATOR_WEIGHT_ZERO', ILL_FORMED, addChainValidator(weightless)),

    define('TERM_DAY', UNFUNDED, ending(DAY)),
    define('TERM_UNDER_DAY', REFUSED, ending(DAY - 1n)),
    define('TERM_YEAR', UNFUNDED, ending(YEAR)),
    define('TERM_OVER_YEAR', REFUSED, ending(YEAR + 1n)),
    define('TERM_ALREADY_OVER', REFUSED, ending(-1n)),
    define('TERM_START_IGNORED', UNFUNDED, addChainValidator({ staker: staker({ start: YEAR }) })),
    ...validatorDefinitions(),
    ...delegatorDefinitions(),
  ];
}

/** Each of these that has a valid key costs a pairing, so one vector sits at several limits. */
function validatorDefinitions(): Definition[] {
  const atLimits = { ...staking({ weight: 2n ** 60n, end: CHAIN_TIME + YEAR }), shares: 20_000 };
  const keyed = primaryValidator().signer;
  const unproved = { signer: { ...keyed, hasKey: 2, proof: filled(0, 96) } };
  const tooShort = staking({ end: CHAIN_TIME + DAY - 1n });
  return [
    define('VALIDATOR_NODE_ZERO', ILL_FORMED, validator(staking(ZERO_NODE))),
    define('VALIDATOR_SHARES_HIGH', ILL_FORMED, validator({ shares: MILLION + 1 })),
    define('VALIDATOR_DELEGATION_OWNER', ILL_FORMED, validator({ delegationOwner: BAD_OWNER })),
    define('VALIDATOR_KEY_MISSING', ILL_FORMED, validator({ network: PRIMARY_NETWORK })),
    define('VALIDATOR_KEY_UNWANTED', ILL_FORMED, validator({ signer: keyed })),
    define('VALIDATOR_KEY_TAG_2', illFormed('AUTH'), primaryValidator(unproved)),
    define('VALIDATOR_OWN_ASSET', UNFUNDED, validator({ stake: [foreign(70n)] })),
    define('VALIDATOR_TOO_HEAVY', REFUSED, primaryValidator(staking({ weight: 2n ** 60n + 1n }))),
    define('VALIDATOR_SHARES_LOW', UNFUNDED, primaryValidator({ ...tooShort, shares: 19_999 })),
    define('VALIDATOR_TERM', REFUSED, primaryValidator(tooShort)),
    define('VALIDATOR_FOREIGN_STAKE', REFUSED, primaryValidator({ stake: [foreign(70n)] })),
    define('VALIDATOR_AGAIN', REFUSED, primaryValidator(staking({ node: GENESIS_VALIDATOR.node }))),
    ...feeBoundary('VALIDATOR', 158 + 2 * 81 + 2 * 36 + 1194, (amount) =>
      primaryValidator({ ...atLimits, inputs: [], outputs: [output(amount - 2n ** 60n)] }),
    ),
  ];
}

function delegatorDefinitions(): Definition[] {
  const { node } = GENESIS_VALIDATOR;
  const weighing = (weight: bigint): Tx => delegator(staking({ node, weight }));
  const tooShort = staking({ node, end: CHAIN_TIME + DAY - 1n });
  return [
    define('DELEGATOR_OTHER_NETWORK', UNFUNDED, delegator({ ...tooShort, network: NETWORK })),
    define('DELEGATOR_TERM', REFUSED, delegator(tooShort)),
    define('DELEGATOR_FOREIGN_STAKE', REFUSED, delegator({ stake: [foreign(70n)] })),
    define('DELEGATOR_UNKNOWN_NODE', UNFUNDED, delegator(staking({ node: NODE, weight: MAX_U64 }))),
    define('DELEGATOR_FULL', UNFUNDED, weighing(4_000_000n)),
    define('DELEGATOR_TOO_HEAVY', REFUSED, weighing(4_000_001n)),
    define('DELEGATOR_WEIGHT_FITS', REFUSED, weighing(MAX_U64 - 1_000_000n)),
    define('DELEGATOR_WEIGHT_OVERFLOWS', refusedLater('OVERFLOW'), weighing(MAX_U64 - 999_999n)),
    ...feeBoundary('DELEGATOR', 145 + 2 * 81 + 36 + 70, (amount) =>
      delegator({ inputs: [], outputs: [output(amount)] }),
    ),
  ];
}
