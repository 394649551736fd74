import { utf8 } from '../../../../model/bytes.ts';
import { type Definition, ILL_FORMED, illFormed, refusedLater } from '../../corpus/definition.ts';
import { filled, NONE } from '../../corpus/kit.ts';
import { BAD_OWNER, letters, UNFUNDED } from '../../utxo/samples.ts';
import { filledId } from '../../values.ts';
import { ADMISSION, MANAGER, type Member, type Mode } from '../records.ts';
import { FEE_ASSET, MILLION, PRIMARY_NETWORK } from '../state.ts';
import type { Tx, TxOf } from '../transaction.ts';
import {
  addChainValidator,
  convertNetwork,
  createChain,
  createNetwork,
  createSovereign,
  define,
  disableValidator,
  member,
  mode,
  possession,
  removeValidator,
  transferOwnership,
  transformChain,
  ZERO_ID,
} from './samples.ts';

/** A key with no valid proof. Where a rule comes first, it shows as `SYNTACTIC` and not `AUTH`. */
const UNPROVED = { proof: filled(0, 96) };

export function chainDefinitions(): Definition[] {
  const onPrimary = { network: PRIMARY_NETWORK };
  const descending = { auth: [1, 0] };
  const authorised = {
    CREATE_CHAIN: createChain,
    TRANSFER: transferOwnership,
    REMOVE: removeValidator,
    TRANSFORM: transformChain,
    CHAIN_VALIDATOR: addChainValidator,
    CONVERT: convertNetwork,
  };
  const named = (name: Uint8Array): Tx => createChain({ name });
  const [first, second] = [filledId(1), filledId(2)];
  return [
    ...Object.entries(authorised).flatMap(([name, make]) => [
      define(`PRIMARY_${name}`, ILL_FORMED, make(onPrimary)),
      define(`AUTH_${name}`, ILL_FORMED, make(descending)),
    ]),
    define('AUTH_DISABLE', ILL_FORMED, disableValidator(descending)),
    define('AUTH_NONE', UNFUNDED, disableValidator({ auth: [] })),
    define('OWNER_OF_TRANSFER', ILL_FORMED, transferOwnership({ owner: BAD_OWNER })),
    define('OWNER_OF_NETWORK', ILL_FORMED, createNetwork({ owner: BAD_OWNER })),

    define('CHAIN_BARE', UNFUNDED, createChain({ name: NONE, fxIds: [], genesis: NONE })),
    define('CHAIN_NAME_128', UNFUNDED, named(letters(128))),
    define('CHAIN_NAME_129', ILL_FORMED, named(letters(129))),
    define('CHAIN_NAME_RANGE_ENDS', UNFUNDED, named(utf8(' AZaz09 '))),
    define('CHAIN_NAME_HYPHEN', ILL_FORMED, named(utf8('a-b'))),
    define('CHAIN_NAME_ACCENT', ILL_FORMED, named(utf8('café'))),
    define('CHAIN_VM_ZERO', ILL_FORMED, createChain({ vm: ZERO_ID })),
    define('CHAIN_FX_DESCENDING', ILL_FORMED, createChain({ fxIds: [second, first] })),
    define('CHAIN_FX_REPEATED', ILL_FORMED, createChain({ fxIds: [first, first] })),
    ...transformDefinitions(),
  ];
}

function transformDefinitions(): Definition[] {
  const faults: Record<string, Partial<TxOf<'TransformChain'>>> = {
    ASSET_ZERO: { asset: ZERO_ID },
    ASSET_OF_PRIMARY: { asset: FEE_ASSET },
    SUPPLY_ZERO: { initialSupply: 0n },
    SUPPLY_ABOVE_MAX: { initialSupply: 9_001n },
    RATES_CROSSED: { minRate: 80_001n },
    RATE_HIGH: { maxRate: 1_000_001n },
    STAKE_ZERO: { minStake: 0n },
    STAKE_ABOVE_SUPPLY: { minStake: 5_001n },
    STAKES_CROSSED: { maxStake: 9n },
    MAX_STAKE_ABOVE_SUPPLY: { maxStake: 9_001n },
    DURATION_ZERO: { minDuration: 0 },
    DURATIONS_CROSSED: { minDuration: 7_201 },
    DURATION_BEFORE_FEE: { minDuration: 0, minDelegationFee: MILLION + 1 },
    DELEGATOR_STAKE_ZERO: { minDelegatorStake: 0n },
    FACTOR_ZERO: { weightFactor: 0 },
    UPTIME_HIGH: { uptime: MILLION + 1 },
  };
  const atEveryLimit = transformChain({
    initialSupply: 9_000n,
    minRate: 1_000_000n,
    maxRate: 1_000_000n,
    minStake: 9_000n,
    maxStake: 9_000n,
    minDuration: 7_200,
    minDelegationFee: MILLION,
    uptime: MILLION,
  });
  const highFee = { minDelegationFee: MILLION + 1 };
  return [
    ...Object.entries(faults).map(([name, fault]) =>
      define(`TRANSFORM_${name}`, ILL_FORMED, transformChain(fault)),
    ),
    define('TRANSFORM_LIMITS', refusedLater('UNSUPPORTED'), atEveryLimit),
    define('TRANSFORM_FEE_HIGH', illFormed('LEDGER'), transformChain(highFee)),
    define(
      'TRANSFORM_FEE_BEFORE_HEADER',
      illFormed('LEDGER'),
      transformChain({ ...highFee, networkId: 5 }),
    ),
  ];
}

export function networkDefinitions(): Definition[] {
  const UNKNOWN = illFormed('UNSUPPORTED');
  const restaking = (changes: Partial<Mode>, managerAddress = NONE as Uint8Array): Tx =>
    createNetwork({ mode: mode({ restakes: 1, ...changes }), managerAddress });
  const closed = { admission: ADMISSION.none };
  const unproved = (...nodes: number[]): { members: Member[] } => ({
    members: nodes.map((byte) => member({ ...UNPROVED, node: filled(byte, 20) })),
  });
  const converting = (changes: Partial<TxOf<'ConvertNetwork'>>): Tx =>
    convertNetwork({ ...unproved(1), ...changes });
  return [
    define('MODE_ADMISSION_3', UNKNOWN, restaking({ admission: 3 })),
    define('MODE_MANAGER_2', UNKNOWN, restaking({ manager: 2 })),
    define(
      'MODE_BEFORE_HEADER',
      UNKNOWN,
      createNetwork({ mode: mode({ manager: 2 }), networkId: 5 }),
    ),
    define('MODE_UNSECURED', ILL_FORMED, createNetwork({ mode: mode(closed) })),
    define(
      'MODE_GATED',
      UNFUNDED,
      restaking({ admission: ADMISSION.gated, manager: MANAGER.pChain }),
    ),
    define('MODE_RESTAKES_2', UNFUNDED, restaking({ ...closed, restakes: 2 })),

    define('NETWORK_SOVEREIGN', UNFUNDED, createSovereign()),
    define('NETWORK_NO_MEMBER', ILL_FORMED, createSovereign({ members: [] })),
    define('NETWORK_CLOSED_WITH_MEMBER', ILL_FORMED, createNetwork(unproved(1))),
    define('NETWORK_NO_MANAGER', ILL_FORMED, restaking({})),
    define('NETWORK_MANAGER_4096', UNFUNDED, restaking({}, letters(4096))),
    define('NETWORK_MANAGER_4097', ILL_FORMED, restaking({}, letters(4097))),
    define('NETWORK_MEMBERS_ASCENDING', illFormed('AUTH'), createSovereign(unproved(1, 2))),
    define('NETWORK_MEMBERS_DESCENDING', ILL_FORMED, createSovereign(unproved(2, 1))),
    define('NETWORK_MEMBERS_REPEATED', ILL_FORMED, createSovereign(unproved(1, 1))),

    define('CONVERT_UNPROVED', illFormed('AUTH'), converting({})),
    define('CONVERT_NO_MEMBER', ILL_FORMED, converting({ members: [] })),
    define('CONVERT_MEMBERS_DESCENDING', ILL_FORMED, converting(unproved(2, 1))),
    define('CONVERT_MANAGER_4097', ILL_FORMED, converting({ managerAddress: letters(4097) })),
    define('CONVERT_ADMISSION_3', UNKNOWN, converting({ mode: mode({ admission: 3 }) })),
    define(
      'CONVERT_MEMBERS_BEFORE_MODE',
      ILL_FORMED,
      converting({ members: [], mode: mode({ admission: 3 }) }),
    ),
    define('CONVERT_CLOSED', ILL_FORMED, converting({ mode: mode({ ...closed, restakes: 1 }) })),
    define('CONVERT_NO_MANAGER', ILL_FORMED, converting({ managerAddress: NONE })),
    ...memberDefinitions(),
  ];
}

function memberDefinitions(): Definition[] {
  const founded = (changes: Partial<Member>): Tx => createSovereign({ members: [member(changes)] });
  /** A compressed point with these flag bits and a small x. */
  const point = (length: number, flags: number, x: number): Uint8Array =>
    filled(0, length).with(0, flags).with(-1, x);
  const [COMPRESSED, IDENTITY] = [0x80, 0xc0];
  const { key, proof } = possession();
  const uncompressed = (bytes: Uint8Array): Uint8Array => bytes.with(0, bytes[0]! & ~COMPRESSED);
  const badKey = (name: string, bytes: Uint8Array): Definition =>
    define(`POP_KEY_${name}`, ILL_FORMED, founded({ ...UNPROVED, key: bytes }));
  const badProof = (name: string, bytes: Uint8Array): Definition =>
    define(`POP_PROOF_${name}`, illFormed('AUTH'), founded({ proof: bytes }));
  return [
    define('MEMBER_WEIGHT_ZERO', ILL_FORMED, founded({ ...UNPROVED, weight: 0n })),
    define('MEMBER_NODE_19', ILL_FORMED, founded({ ...UNPROVED, node: filled(1, 19) })),
    define('MEMBER_NODE_21', ILL_FORMED, founded({ ...UNPROVED, node: filled(1, 21) })),
    define('MEMBER_NODE_ZERO', ILL_FORMED, founded({ ...UNPROVED, node: filled(0, 20) })),
    define('MEMBER_BALANCE_OWNER', ILL_FORMED, founded({ balanceOwner: BAD_OWNER })),
    define('MEMBER_DEACTIVATION_OWNER', ILL_FORMED, founded({ deactivationOwner: BAD_OWNER })),

    badKey('UNCOMPRESSED', uncompressed(key)),
    badKey('IDENTITY', point(48, IDENTITY, 0)),
    badKey('ABOVE_MODULUS', filled(0xff, 48).with(0, 0x9f)),
    badKey('OFF_CURVE', point(48, COMPRESSED, 1)),
    badKey('OFF_SUBGROUP', point(48, COMPRESSED, 4)),
    badProof('UNCOMPRESSED', uncompressed(proof)),
    badProof('IDENTITY', point(96, IDENTITY, 0)),
    badProof('OFF_CURVE', point(96, COMPRESSED, 1)),
    badProof('OFF_SUBGROUP', point(96, COMPRESSED, 2)),
    define('POP_BY_ANOTHER_KEY', ILL_FORMED, founded({ proof: possession(0x18).proof })),
  ];
}
