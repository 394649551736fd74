import { TEXT_RULES } from './rules/text.ts';
import { NUMBER_RULES } from './rules/numbers.ts';
import { STREAM_RULES } from './rules/streams.ts';
import { URL_RULES } from './rules/url.ts';
import { SUBTLE_RULES } from './rules/subtle.ts';

export interface Rule {
  source: string;
  statement: string;
}

const CRYPTO = 'Web Cryptography API';
const COMPRESSION = 'Compression Standard, Supported formats';

/** A vector's id is the id of the rule that it pins, a dot, and a name. */
const TABLE = {
  'sha2.padding': [
    'FIPS 180-4 §5.1',
    'Padding takes one more block when the length no longer fits in the last one.',
  ],
  'sha2.digest': ['FIPS 180-4 §6', 'A message of any length, or none, has a digest.'],

  'hmac.key-length': [
    'RFC 2104 §2',
    'A key is padded to the block size with zeros, after hashing if it is longer.',
  ],
  'hmac.empty-key': [`${CRYPTO}, HMAC, Import Key`, 'A key of no bits is refused.'],
  'hmac.verify': [`${CRYPTO}, HMAC, Verify`, 'A tag verifies only if it equals the whole MAC.'],

  'hkdf.derive': ['RFC 5869 §2.2 and §2.3', 'The output is the first L bytes of the expansion.'],
  'hkdf.empty': [
    'RFC 5869 §2.2 and §2.3',
    'The key, salt and info may be empty. An empty salt stands for a hash length of zeros.',
  ],
  'hkdf.limit': ['RFC 5869 §2.3', 'The output has at most 255 blocks.'],
  'hkdf.length': [
    `${CRYPTO}, HKDF, Derive Bits`,
    'The length must be a multiple of 8 bits, and may be zero.',
  ],

  'pbkdf2.derive': [
    'RFC 8018 §5.2',
    'Each block is the XOR of its iterations, and the password is any string of bytes.',
  ],
  'pbkdf2.empty': ['RFC 8018 §3 and §5.2', 'Neither the password nor the salt has a least length.'],
  'pbkdf2.long': ['RFC 8018 §5.2', 'A key is too long only past 2³² − 1 blocks.'],
  'pbkdf2.parameters': [
    `${CRYPTO}, PBKDF2, Derive Bits`,
    'No iterations, or a length that is not a multiple of 8 bits, is refused. A length of zero gives no bytes.',
  ],

  'aes-gcm.encrypt': [
    'NIST SP 800-38D §7.1',
    'The output is the ciphertext and its tag. The plaintext and the additional data may be empty.',
  ],
  'aes-gcm.decrypt': [
    'NIST SP 800-38D §7.2',
    'There is a plaintext only if the tag fits the IV, the ciphertext and the additional data.',
  ],
  'aes-gcm.iv': [
    'NIST SP 800-38D §5.2.1.1 and §7.1',
    'An IV is never empty. One that does not have 96 bits is hashed, if its length is supported.',
  ],
  'aes-gcm.tag-length': [
    `${CRYPTO}, AES-GCM, Encrypt and Decrypt`,
    'A tag has 32, 64, 96, 104, 112, 120 or 128 bits, and the data is at least that long.',
  ],
  'aes-gcm.key-length': [`${CRYPTO}, AES-GCM, Import Key`, 'A key has 128, 192 or 256 bits.'],

  'aes-cbc.encrypt': [
    'NIST SP 800-38A §6.2, RFC 2315 §10.3',
    'The plaintext gets 1 to 16 bytes of padding, and each block is chained to the one before.',
  ],
  'aes-cbc.padding': [
    `${CRYPTO}, AES-CBC, Decrypt`,
    'The last byte p is from 1 to 16, and each of the last p bytes equals it.',
  ],
  'aes-cbc.lengths': [
    `${CRYPTO}, AES-CBC, Decrypt`,
    'The IV is one block, and the ciphertext is one or more whole blocks.',
  ],

  'ed25519.sign': [
    'RFC 8032 §5.1.6',
    'Any 32 bytes are a private key, and signing is deterministic. Disputed: the editors may allow Safari’s randomised signatures (https://github.com/w3c/webcrypto/issues/424), so an engine that makes them is skipped.',
  ],
  'ed25519.verify': [
    'RFC 8032 §5.1.7',
    'A signature has 64 bytes, and holds for one key and one message.',
  ],
  'ed25519.scalar-range': [
    'RFC 8032 §5.1.7 and §8.4',
    'S must be below the group order L, so that nobody can turn one signature into another.',
  ],
  'ed25519.encoding': [
    'RFC 8032 §5.1.3',
    'A point is refused if y is not below p, if no x fits y, or if x is 0 and its sign bit is set.',
  ],
  'ed25519.small-order': [
    `${CRYPTO}, Ed25519, Verify`,
    'Verification returns false if the key or R has small order. Disputed: the editors may make this check optional (https://github.com/w3c/webcrypto/issues/423), so either answer will do.',
  ],
  'ed25519.cofactorless': [
    `${CRYPTO}, Ed25519, Verify`,
    'Verification uses [S]B = R + [k]A, without the cofactor that RFC 8032 also allows.',
  ],

  'x25519.scalar': [
    'RFC 7748 §5',
    'Any 32 bytes are a private key: five of their bits are overwritten.',
  ],
  'x25519.coordinate': [
    'RFC 7748 §5',
    'The top bit of u is ignored, u is reduced modulo p, and it may lie on the twist.',
  ],
  'x25519.zero-secret': [
    `${CRYPTO}, X25519, Derive Bits`,
    'A shared secret of all zeros is refused.',
  ],
  'x25519.import': [
    `${CRYPTO}, X25519, Import Key`,
    'A raw public key is refused only for its length. A point of small order fails later, in Derive Bits.',
  ],

  'ecdsa.verify': [
    'FIPS 186-5 §6.4.2',
    'A signature holds for one key and the leftmost bits of one digest, with s and with n − s.',
  ],
  'ecdsa.scalar-range': ['FIPS 186-5 §6.4.2', 'Both r and s must be from 1 to n − 1.'],
  'ecdsa.format': [
    `${CRYPTO}, ECDSA, Verify`,
    'A signature is r and then s, each exactly as long as the group order.',
  ],
  'ecdsa.import': [
    `${CRYPTO}, ECDSA, Import Key; SEC 1 §2.3.4`,
    'A public key must be a point on the curve, not the identity, and not in hybrid form.',
  ],
  'ecdsa.compressed': [
    `${CRYPTO}, ECDSA, Import Key`,
    'An implementation may take a compressed point or refuse it.',
  ],

  ...SUBTLE_RULES,

  'inflate.stored': [
    'RFC 1951 §3.2.4',
    'A stored block has its length, the complement of that, and so many bytes.',
  ],
  'inflate.blocks': [
    'RFC 1951 §3.2.3',
    'Blocks follow each other until the final one has ended. Type 3 is an error.',
  ],
  'inflate.matches': [
    'RFC 1951 §3.2.3, §3.2.5 and §3.2.6',
    'A match may overlap itself or reach into an earlier block, but not before the output. Length codes end at 285 and distance codes at 29.',
  ],
  'inflate.dynamic': [
    'RFC 1951 §3.2.2 and §3.2.7',
    'A dynamic block carries the lengths of its prefix codes.',
  ],
  'inflate.zlib': [
    `RFC 1950 §2.2 and §2.3; ${COMPRESSION}`,
    'The method must be 8, both checks must hold, and a preset dictionary is an error.',
  ],
  'inflate.gzip': [
    `RFC 1952 §2.3; ${COMPRESSION}`,
    'Optional header fields are skipped. The method, the reserved flags, both CRCs and the size are checked.',
  ],
  'inflate.truncated': [
    'Compression Standard, DecompressionStream',
    'Input that ends before its stream does is an error.',
  ],
  'inflate.trailing': [
    COMPRESSION,
    'Input after the end of the stream is an error, even a second gzip member.',
  ],

  ...TEXT_RULES,

  'json.text': [
    'ECMA-404 §4 and §5; ECMA-262, JSON.parse',
    'A text is one value. White space is tab, line feed, carriage return and space, and nothing else.',
  ],
  'json.structure': [
    'ECMA-404 §6 and §7',
    'Commas stand only between members, names are strings, and brackets match.',
  ],
  'json.number': [
    'ECMA-404 §8',
    'A number is decimal, with no plus sign or leading zero, and digits on both sides of a point.',
  ],
  'json.rounding': [
    'ECMA-262, The Number Type and Number::toString',
    'A number becomes the nearest double, with ties to even, and is written with the fewest digits.',
  ],
  'json.string': [
    'ECMA-404 §9',
    'Control characters must be escaped, and there are nine kinds of escape.',
  ],
  'json.surrogate': [
    'ECMA-262, JSON.parse and QuoteJSONString',
    'An escaped surrogate is kept even when it is alone, and a lone one is written as an escape.',
  ],
  'json.keys': [
    'ECMA-262, JSON.parse and OrdinaryOwnPropertyKeys',
    'The last duplicate wins, in the place of the first. Array indices come first, and __proto__ is an ordinary key.',
  ],
  'json.utf-8': ['RFC 8259 §8.1', 'A JSON text is UTF-8.'],
  'json.depth': ['RFC 8259 §9', 'An implementation may limit nesting.'],

  ...STREAM_RULES,
  ...URL_RULES,
  ...NUMBER_RULES,
} satisfies Record<string, [source: string, statement: string]>;

export type RuleId = keyof typeof TABLE;

export const RULES = new Map<string, Rule>(
  Object.entries(TABLE).map(([id, [source, statement]]) => [id, { source, statement }]),
);

export function ruleOf(vectorId: string): Rule | undefined {
  return RULES.get(vectorId.split('.', 2).join('.'));
}
