import { equalBytes, toHex, utf8 } from '../../../model/bytes.ts';
import { hashParts, sized } from '../qzdf/preimage.ts';
import { refuse } from '../refusal.ts';
import { isZero } from '../values.ts';
import { checkCommittee, committeeDigest } from './committee.ts';
import type { NewChain } from './genesis.ts';
import type { GoType } from './json/go-type.ts';
import { SCHEMAS } from './schemas.ts';
import type { Content } from './wire.ts';

export interface Operation<Payload = unknown> {
  kind: string;
  schema: GoType<Payload>;
  baseGas: number;
  /** Whether it names an FHE scheme that must be known, and pays that scheme's surcharge. */
  usesScheme?: boolean;
  /** The rules on the payload alone. */
  check?(payload: Payload): void;
  /** The subject that it must have, where the payload determines one. */
  subject?(payload: Payload, scheme: Uint8Array): Uint8Array;
  /** Each transaction meets a new chain, where nothing that it could refer to exists yet. */
  authorise?(payload: Payload, content: Content, chain: NewChain): void;
}

export const MAX_CIPHERTEXT_BYTES = 2n ** 30n;

/** Decrypt, re-encrypt, compute and transfer. */
const ALL_PERMISSIONS = 0b1111n;

export const OPERATIONS = {
  register: operation({
    kind: 'RegisterCiphertext',
    schema: SCHEMAS.register,
    baseGas: 21_000,
    usesScheme: true,
    check({ digest, size, level }) {
      if (isZero(digest)) refuse('SYNTACTIC', 'the digest is all zeros');
      if (size === 0n || size > MAX_CIPHERTEXT_BYTES) {
        refuse('SYNTACTIC', `a ciphertext takes from 1 byte to 1 GiB, not ${size} bytes`);
      }
      if (level < 0n) refuse('SYNTACTIC', 'the level is below zero');
    },
    subject: ({ digest }, scheme) => hashParts([utf8('fhevm/ct/'), digest, sized(scheme)]),
  }),
  grant: operation({
    kind: 'GrantPermit',
    schema: SCHEMAS.grant,
    baseGas: 8000,
    check({ operations, expiry }) {
      if (operations === 0n) refuse('SYNTACTIC', 'the permit allows nothing');
      if (operations > ALL_PERMISSIONS) refuse('SYNTACTIC', 'the permit sets an undefined bit');
      checkExpiry(expiry);
    },
    authorise: () => refuseMissing('ciphertext'),
  }),
  revoke: operation({
    kind: 'RevokePermit',
    schema: SCHEMAS.revoke,
    baseGas: 3000,
    authorise: () => refuseMissing('permit'),
  }),
  request: operation({
    kind: 'RequestDecrypt',
    schema: SCHEMAS.request,
    baseGas: 15_000,
    usesScheme: true,
    check({ permitId, expiry }) {
      if (isZero(permitId)) refuse('SYNTACTIC', 'the permit id is all zeros');
      checkExpiry(expiry);
    },
    authorise: () => refuseMissing('ciphertext'),
  }),
  fulfill: operation({
    kind: 'FulfillDecrypt',
    schema: SCHEMAS.fulfill,
    baseGas: 10_000,
    check({ result }) {
      if (isZero(result)) refuse('SYNTACTIC', 'the result is all zeros');
    },
    authorise: () => refuseMissing('decryption request'),
  }),
  advance: operation({
    kind: 'AdvanceEpoch',
    schema: SCHEMAS.advance,
    baseGas: 5000,
    check: (proposal) => checkCommittee(proposal),
    subject: committeeDigest,
    authorise({ epoch }, { payer }, chain) {
      if (epoch !== chain.epoch + 1n) {
        refuse('SYNTACTIC', `epoch ${epoch} does not follow epoch ${chain.epoch}`);
      }
      if (!chain.seats.has(toHex(payer))) {
        refuse('SYNTACTIC', 'the payer has no seat on the sitting committee');
      }
    },
  }),
};

/** The type byte counts from 1, in the order above. */
const BY_TYPE: Operation[] = Object.values(OPERATIONS);

export function operationOf({ type }: Pick<Content, 'type'>): Operation | undefined {
  return BY_TYPE[type - 1];
}

export function checkPayload<T>(rules: Operation<T>, payload: T, content: Content): void {
  rules.check?.(payload);
  const subject = rules.subject?.(payload, content.scheme);
  if (subject && !equalBytes(subject, content.subject)) {
    refuse('SYNTACTIC', 'the subject is not the hash that the payload gives');
  }
}

/** Infers the payload's type from the schema. */
function operation<Payload>(rules: Operation<Payload>): Operation<Payload> {
  return rules;
}

function checkExpiry(expiry: bigint): void {
  if (expiry < 0n) refuse('SYNTACTIC', 'the expiry is below zero');
}

function refuseMissing(record: string): never {
  return refuse('LEDGER', `the chain holds no ${record} with this subject`);
}
