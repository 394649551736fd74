import { TEXT_OPS } from './text-ops.ts';
import { SUBTLE_OPS } from './subtle.ts';

export type Bytes = Uint8Array<ArrayBuffer>;

export type Kind = 'bytes' | 'text' | 'number';

/** The parts of each op's payload, in order. */
export const OPS = {
  ...SUBTLE_OPS,
  digest: { hash: 'text', message: 'bytes' },
  'hmac-sign': { hash: 'text', key: 'bytes', message: 'bytes' },
  'hmac-verify': { hash: 'text', key: 'bytes', message: 'bytes', tagBits: 'number', tag: 'bytes' },
  hkdf: { hash: 'text', key: 'bytes', salt: 'bytes', info: 'bytes', bits: 'number' },
  pbkdf2: { hash: 'text', password: 'bytes', salt: 'bytes', iterations: 'number', bits: 'number' },
  'aes-gcm-encrypt': { key: 'bytes', iv: 'bytes', aad: 'bytes', tagBits: 'number', data: 'bytes' },
  'aes-gcm-decrypt': { key: 'bytes', iv: 'bytes', aad: 'bytes', tagBits: 'number', data: 'bytes' },
  'aes-cbc-encrypt': { key: 'bytes', iv: 'bytes', data: 'bytes' },
  'aes-cbc-decrypt': { key: 'bytes', iv: 'bytes', data: 'bytes' },
  'ed25519-sign': { seed: 'bytes', message: 'bytes' },
  'ed25519-verify': { key: 'bytes', message: 'bytes', signature: 'bytes' },
  'x25519-import': { key: 'bytes' },
  x25519: { secret: 'bytes', key: 'bytes' },
  'ecdsa-import': { curve: 'text', key: 'bytes' },
  'ecdsa-verify': {
    curve: 'text',
    hash: 'text',
    key: 'bytes',
    message: 'bytes',
    signature: 'bytes',
  },
  decode: { encoding: 'text', options: 'text', earlier: 'bytes', head: 'bytes', input: 'bytes' },
  ...TEXT_OPS,
  deflate: { input: 'bytes' },
  'deflate-raw': { input: 'bytes' },
  gzip: { input: 'bytes' },
  json: { input: 'bytes' },
  compress: { format: 'text', chunk: 'number', kind: 'text', pattern: 'bytes', length: 'number' },
  decompress: { format: 'text', chunk: 'number', kind: 'text', input: 'bytes' },
  url: { call: 'text', values: 'text' },
  'url-steps': { href: 'text', steps: 'text' },
  'url-params': { init: 'text', steps: 'text' },
  'number-format': { call: 'text', extra: 'text', values: 'bytes' },
  'number-parse': { call: 'text', extra: 'text', values: 'text' },
  bigint: { call: 'text', extra: 'text', values: 'text' },
} as const satisfies Record<string, Record<string, Kind>>;

export type Op = keyof typeof OPS;

interface Values<Data> {
  bytes: Data;
  text: string;
  number: number;
}

export type Args<Name extends Op, Data = Bytes> = {
  -readonly [Part in keyof (typeof OPS)[Name]]: Values<Data>[(typeof OPS)[Name][Part] & Kind];
};

/** A check gives whether it held, and any other op its output: bytes, or one line to show as it is. */
export type Result = Uint8Array | boolean | string;

export type Operations = { [Name in Op]: (args: Args<Name>) => Result | Promise<Result> };

export function isOp(op: string): op is Op {
  return Object.hasOwn(OPS, op);
}

export function partsOf(op: Op): [name: string, kind: Kind][] {
  return Object.entries(OPS[op]);
}

/** The input is invalid. Anything else that is thrown is a crash, which is never a refusal. */
export class Refusal extends Error {}

/** This implementation lacks something that the input needs, so it has no opinion on it. */
export class Unsupported extends Error {}
