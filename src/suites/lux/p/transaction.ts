import { concatBytes } from '../../../model/bytes.ts';
import { type Codec, type Decoded, message } from '../zap/codec.ts';
import {
  address,
  bytes,
  type Fields,
  id,
  list,
  nested,
  struct,
  text,
  u32,
  u64,
  u8,
} from '../zap/fields.ts';
import { declaredSize, HEADER_SIZE } from '../zap/reader.ts';
import { within } from '../zap/trace.ts';
import { variants, viewedAs } from '../zap/variants.ts';
import {
  auth,
  blsSignature,
  credentials,
  inputs,
  members,
  mode,
  outputs,
  owner,
  signer,
  staker,
} from './records.ts';
import { signedWarp } from './warp.ts';

/** Opens every kind but RewardValidator. */
const header = {
  networkId: [1, u32],
  chainId: [5, id],
  outputs: [37, outputs],
  inputs: [53, inputs],
  memo: [69, text],
} as const;

export type Header = Fields<typeof header>;

const warp = nested(viewedAs(signedWarp));

export const unsignedTx = variants('P-chain transaction', {
  RewardValidator: [2, struct(33, { stakerTx: [1, id] })],
  Base: [3, struct(77, header)],
  Import: [4, struct(125, { ...header, sourceChain: [77, id], imported: [109, inputs] })],
  Export: [5, struct(125, { ...header, destinationChain: [77, id], exported: [109, outputs] })],
  CreateNetwork: [
    6,
    struct(204, {
      ...header,
      parent: [77, id],
      owner: [109, owner],
      mode: [129, mode],
      members: [140, members],
      managerChain: [164, id],
      managerAddress: [196, bytes],
    }),
  ],
  CreateChain: [
    7,
    struct(173, {
      ...header,
      network: [77, id],
      vm: [109, id],
      name: [141, text],
      fxIds: [149, list(id)],
      genesis: [157, bytes],
      auth: [165, auth],
    }),
  ],
  TransferChainOwnership: [
    8,
    struct(137, { ...header, network: [77, id], auth: [109, auth], owner: [117, owner] }),
  ],
  RemoveChainValidator: [
    9,
    struct(137, { ...header, node: [77, address], network: [97, id], auth: [129, auth] }),
  ],
  TransformChain: [
    10,
    struct(222, {
      ...header,
      network: [77, id],
      asset: [109, id],
      initialSupply: [141, u64],
      maxSupply: [149, u64],
      minRate: [157, u64],
      maxRate: [165, u64],
      minStake: [173, u64],
      maxStake: [181, u64],
      minDuration: [189, u32],
      maxDuration: [193, u32],
      minDelegationFee: [197, u32],
      minDelegatorStake: [201, u64],
      weightFactor: [209, u8],
      uptime: [210, u32],
      auth: [214, auth],
    }),
  ],
  AddValidator: [
    11,
    struct(161, {
      ...header,
      staker: [77, staker],
      stake: [121, outputs],
      rewardsOwner: [137, owner],
      shares: [157, u32],
    }),
  ],
  AddChainValidator: [
    12,
    struct(161, { ...header, staker: [77, staker], network: [121, id], auth: [153, auth] }),
  ],
  AddDelegator: [
    13,
    struct(157, {
      ...header,
      staker: [77, staker],
      stake: [121, outputs],
      rewardsOwner: [137, owner],
    }),
  ],
  AddPermissionlessValidator: [
    14,
    struct(358, {
      ...header,
      staker: [77, staker],
      network: [121, id],
      signer: [153, signer],
      stake: [298, outputs],
      rewardsOwner: [314, owner],
      delegationOwner: [334, owner],
      shares: [354, u32],
    }),
  ],
  AddPermissionlessDelegator: [
    15,
    struct(189, {
      ...header,
      staker: [77, staker],
      network: [121, id],
      stake: [153, outputs],
      rewardsOwner: [169, owner],
    }),
  ],
  RegisterL1Validator: [
    16,
    struct(189, { ...header, balance: [77, u64], proof: [85, blsSignature], warp: [181, warp] }),
  ],
  SetL1ValidatorWeight: [17, struct(85, { ...header, warp: [77, warp] })],
  IncreaseL1ValidatorBalance: [
    18,
    struct(117, { ...header, validation: [77, id], balance: [109, u64] }),
  ],
  DisableL1Validator: [19, struct(117, { ...header, validation: [77, id], auth: [109, auth] })],
  ConvertNetwork: [
    20,
    struct(224, {
      ...header,
      network: [77, id],
      parent: [109, id],
      managerChain: [141, id],
      managerAddress: [173, bytes],
      members: [181, members],
      auth: [205, auth],
      mode: [213, mode],
    }),
  ],
});

export type Tx = Decoded<typeof unsignedTx>;
export type TxOf<Kind extends Tx['kind']> = Extract<Tx, { kind: Kind }>;

export interface SignedTx {
  tx: Tx;
  credentials: Uint8Array[][];
}

export const credentialMessage = message(credentials);

/** The unsigned message and then, if any bytes remain, a message of credentials. */
export const signedTx: Codec<SignedTx> = {
  decode(buffer, trace) {
    const end = Math.max(declaredSize(buffer), HEADER_SIZE);
    const tx = unsignedTx.decode(buffer.subarray(0, end), trace);
    if (end >= buffer.length) return { tx, credentials: [] };
    const read = (): Uint8Array[][] => credentialMessage.decode(buffer.subarray(end), trace);
    return { tx, credentials: within(trace, 'credentials', read) };
  },
  encode(signed) {
    const unsigned = unsignedTx.encode(signed.tx);
    if (signed.credentials.length === 0) return unsigned;
    return concatBytes([unsigned, credentialMessage.encode(signed.credentials)]);
  },
};
