/** `algorithm` is JSON, and serves both the import of the key and the call that uses it. */
const KEY = {
  algorithm: 'text',
  format: 'text',
  key: 'bytes',
  usages: 'text',
  flags: 'text',
} as const;
const PEER = { peerAlgorithm: 'text', peerFormat: 'text', peer: 'bytes' } as const;
const INNER = { innerAlgorithm: 'text', innerFormat: 'text', innerUsages: 'text' } as const;
/** For randomised output: it is made with `algorithm`, and checked with `check`. */
const PAIR = { algorithm: 'text', check: 'text', pkcs8: 'bytes', spki: 'bytes' } as const;

/** The ops that are named after the methods of `crypto.subtle`, and take any algorithm. */
export const SUBTLE_OPS = {
  hash: { algorithm: 'text', flags: 'text', message: 'bytes' },
  'import-key': KEY,
  'export-key': { ...KEY, as: 'text' },
  sign: { ...KEY, message: 'bytes' },
  verify: { ...KEY, message: 'bytes', signature: 'bytes' },
  'sign-verify': { ...PAIR, message: 'bytes' },
  encrypt: { ...KEY, data: 'bytes' },
  decrypt: { ...KEY, data: 'bytes' },
  'encrypt-decrypt': { ...PAIR, data: 'bytes' },
  'wrap-key': { ...KEY, ...INNER, data: 'bytes' },
  'unwrap-key': { ...KEY, ...INNER, data: 'bytes' },
  'derive-bits': { ...KEY, ...PEER, length: 'text' },
  'derive-key': { ...KEY, ...PEER, ...INNER },
  decapsulate: { ...KEY, data: 'bytes' },
} as const;

export type SubtleOp = keyof typeof SUBTLE_OPS;

export function isSubtleOp(op: string): op is SubtleOp {
  return Object.hasOwn(SUBTLE_OPS, op);
}
