import { byteArray, bytes, list, map, struct } from './json/composites.ts';
import type { ValueOf } from './json/go-type.ts';
import { address, i64, nodeId, string, u32, u64, u8 } from './json/scalars.ts';

const member = struct({ node_id: nodeId, public_key: bytes, weight: u64, index: i64 });
const committee = { committee: list(member), threshold: i64, publicKey: bytes };

/** The JSON documents of the F-chain: each operation's payload, and the genesis. */
export const SCHEMAS = {
  register: struct({ digest: byteArray(32), type: u8, level: i64, size: u32 }),
  grant: struct({ grantee: address, operations: u32, expiry: i64 }),
  revoke: struct({ reason: string }),
  request: struct({
    permitId: byteArray(32),
    callback: byteArray(20),
    selector: byteArray(4),
    expiry: i64,
  }),
  fulfill: struct({ result: byteArray(32) }),
  advance: struct({ epoch: u64, ...committee }),
  genesis: struct({ version: i64, message: string, timestamp: i64, alloc: map(u64), ...committee }),
};

export type Document<Name extends keyof typeof SCHEMAS> = ValueOf<(typeof SCHEMAS)[Name]>;

export type Member = ValueOf<typeof member>;

/** What a genesis and an epoch proposal both say. */
export type Committee = Pick<Document<'advance'>, keyof typeof committee>;
