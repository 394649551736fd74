import { type Input as CommonInput, refuseIf } from '../utxo/checks.ts';
import type { Output, Owner } from '../utxo/outputs.ts';
import {
  address,
  bytes,
  convert,
  type Field,
  fixed,
  id,
  list,
  struct,
  u32,
  u64,
  u8,
  type ValueOf,
} from '../zap/fields.ts';

/** Records cannot hold pointers, so each names a run of a pool that lies beside their list. */
const slice = struct(8, { start: [0, u32], count: [4, u32] });

type Slice = ValueOf<typeof slice>;

/** A slice that does not fit is empty. */
function bounds(pool: { length: number }, { start, count }: Slice): [number, number] {
  return start + count <= pool.length ? [start, start + count] : [0, 0];
}

function take<T>(pool: T[], run: Slice): T[] {
  return pool.slice(...bounds(pool, run));
}

function put<T>(pool: T[], items: Iterable<T>): Slice {
  const start = pool.length;
  for (const item of items) pool.push(item);
  return { start, count: pool.length - start };
}

const outputRecord = struct(72, {
  asset: [0, id],
  stakeLock: [32, u64],
  amount: [40, u64],
  threshold: [48, u32],
  locktime: [52, u64],
  addresses: [60, slice],
});

export const outputs: Field<Output[]> = convert(
  struct(16, { '': [0, list(outputRecord)], addressPool: [8, list(address)] }),
  ({ '': records, addressPool }) =>
    records.map(({ asset, stakeLock, amount, threshold, locktime, addresses }) => ({
      asset,
      stakeLock,
      amount,
      owner: { locktime, threshold, addresses: take(addressPool, addresses) },
    })),
  (values) => {
    const addressPool: Uint8Array[] = [];
    const records = values.map(({ owner, ...rest }) => ({
      ...rest,
      ...owner,
      addresses: put(addressPool, owner.addresses),
    }));
    return { '': records, addressPool };
  },
);

export interface Input extends CommonInput {
  stakeLock: bigint;
}

const inputRecord = struct(96, {
  txId: [0, id],
  outputIndex: [32, u32],
  asset: [36, id],
  stakeLock: [68, u64],
  amount: [76, u64],
  signatureIndices: [84, slice],
});

export const inputs: Field<Input[]> = convert(
  struct(16, { '': [0, list(inputRecord)], indexPool: [8, list(u32)] }),
  ({ '': records, indexPool }) =>
    records.map((input) => ({
      ...input,
      signatureIndices: take(indexPool, input.signatureIndices),
    })),
  (values) => {
    const indexPool: number[] = [];
    const records = values.map((input) => ({
      ...input,
      signatureIndices: put(indexPool, input.signatureIndices),
    }));
    return { '': records, indexPool };
  },
);

export const blsKey = fixed(48);
export const blsSignature = fixed(96);

type MemberOwner = Omit<Owner, 'locktime'>;

/** A founding validator of a network. */
export interface Member {
  weight: bigint;
  balance: bigint;
  key: Uint8Array;
  proof: Uint8Array;
  node: Uint8Array;
  balanceOwner: MemberOwner;
  deactivationOwner: MemberOwner;
}

const pooledOwner = struct(12, { threshold: [0, u32], addresses: [4, slice] });

const memberRecord = struct(192, {
  weight: [0, u64],
  balance: [8, u64],
  key: [16, blsKey],
  proof: [64, blsSignature],
  node: [160, slice],
  balanceOwner: [168, pooledOwner],
  deactivationOwner: [180, pooledOwner],
});

export const members: Field<Member[]> = convert(
  struct(24, {
    '': [0, list(memberRecord)],
    nodePool: [8, bytes],
    addressPool: [16, list(address)],
  }),
  ({ '': records, nodePool, addressPool }) => {
    const resolve = ({ threshold, addresses }: ValueOf<typeof pooledOwner>): MemberOwner => ({
      threshold,
      addresses: take(addressPool, addresses),
    });
    return records.map((member) => ({
      ...member,
      node: nodePool.subarray(...bounds(nodePool, member.node)),
      balanceOwner: resolve(member.balanceOwner),
      deactivationOwner: resolve(member.deactivationOwner),
    }));
  },
  (values) => {
    const nodeBytes: number[] = [];
    const addressPool: Uint8Array[] = [];
    const pool = ({ threshold, addresses }: MemberOwner): ValueOf<typeof pooledOwner> => ({
      threshold,
      addresses: put(addressPool, addresses),
    });
    const records = values.map((member) => ({
      ...member,
      node: put(nodeBytes, member.node),
      balanceOwner: pool(member.balanceOwner),
      deactivationOwner: pool(member.deactivationOwner),
    }));
    return { '': records, nodePool: Uint8Array.from(nodeBytes), addressPool };
  },
);

/** A credential is its signatures. */
export const credentials: Field<Uint8Array[][]> = convert(
  struct(16, { '': [0, list(slice)], signatures: [8, list(fixed(65))] }),
  ({ '': runs, signatures }) =>
    runs.map((run) => {
      const fits = run.start + run.count <= signatures.length;
      refuseIf(!fits, 'a credential names signatures that are not there', 'MALFORMED');
      return take(signatures, run);
    }),
  (values) => {
    const signatures: Uint8Array[] = [];
    return { '': values.map((credential) => put(signatures, credential)), signatures };
  },
);

export const owner: Field<Owner> = struct(20, {
  threshold: [0, u32],
  locktime: [4, u64],
  addresses: [12, list(address)],
});

/** Signature indices into a network's owner. */
export const auth = list(u32);

export const staker = struct(44, {
  node: [0, address],
  start: [20, u64],
  end: [28, u64],
  weight: [36, u64],
});

export const signer = struct(145, { hasKey: [0, u8], key: [1, blsKey], proof: [49, blsSignature] });

export const ADMISSION = { none: 0, open: 1, gated: 2 } as const;
export const MANAGER = { pChain: 0, contract: 1 } as const;

/** How a network is secured. */
export const mode = struct(11, {
  restakes: [0, u8],
  admission: [1, u8],
  manager: [2, u8],
  stakeThreshold: [3, u64],
});

export type Mode = ValueOf<typeof mode>;
