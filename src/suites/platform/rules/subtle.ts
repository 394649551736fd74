const CRYPTO = 'Web Cryptography API';
const MODERN = 'Modern Algorithms in the Web Cryptography API, a draft';
const CURVES = 'Secure Curves in the Web Cryptography API, a draft';
const IMPORT = `${CRYPTO}, Import Key of each algorithm`;
const EXPORT = `${CRYPTO}, Export Key of each algorithm`;
const DER = `${CRYPTO}, parse an ASN.1 structure`;

export const SUBTLE_RULES = {
  'rsa-pkcs1.sign': [
    'RFC 8017 §8.2.1',
    'Signing is deterministic, and the signature is as long as the modulus.',
  ],
  'rsa-pkcs1.verify': [
    'RFC 8017 §8.2.2',
    'A signature holds for one key, one hash and one message.',
  ],
  'rsa-pkcs1.range': [
    'RFC 8017 §8.2.2 and §5.2.2',
    'A signature is exactly as long as the modulus, and below it as a number.',
  ],
  'rsa-pkcs1.encoding': [
    'RFC 8017 §8.2.2 and §9.2',
    'The signed block must equal the one encoding of the digest, in every byte.',
  ],
  'rsa-pss.sign': [
    'RFC 8017 §8.1.1 and §9.1.1',
    'The salt has the length that is asked for, if the block has room. With no salt, signing is deterministic.',
  ],
  'rsa-pss.verify': [
    'RFC 8017 §8.1.2',
    'A signature is exactly as long as the modulus and below it. Its block has one bit fewer than the modulus.',
  ],
  'rsa-pss.salt': [
    `RFC 8017 §9.1.2; ${CRYPTO}, RSA-PSS, Verify`,
    'The salt must have exactly saltLength bytes.',
  ],
  'rsa-pss.encoding': [
    `RFC 8017 §9.1.2; ${CRYPTO}, RSA-PSS, Verify`,
    'The top bit, the zeros, the 01 and the trailer BC are checked. The mask uses the hash of the key.',
  ],
  'rsa-oaep.decrypt': [
    'RFC 8017 §7.1.2',
    'The message is all that follows the first 01 after the hash of the label, and may be empty.',
  ],
  'rsa-oaep.label': [
    'RFC 8017 §7.1.2',
    'The label must be the same bytes as in encryption. No label is an empty one.',
  ],
  'rsa-oaep.encoding': [
    'RFC 8017 §7.1.2 and §5.1.2',
    'A ciphertext is exactly as long as the modulus and below it. Its block starts with 0, and has only zeros before the 01.',
  ],
  'rsa-oaep.encrypt': [
    'RFC 8017 §7.1.1',
    'A message of at most k − 2·hLen − 2 bytes decrypts again, under the same label.',
  ],

  'ecdh.secret': [
    `RFC 6090 §4 and §6.2; ${CRYPTO}, ECDH, Derive Bits`,
    'The secret is the x of the shared point, with its leading zeros.',
  ],
  'ecdh.peer': [
    `${CRYPTO}, ECDH, Import Key and Derive Bits`,
    'The other key is a public ECDH key, and a point on the same curve.',
  ],
  'ecdh.compressed': [
    `${CRYPTO}, ECDH, Import Key`,
    'An implementation need not take compressed points. If it does, they are the same keys.',
  ],
  'derive.length': [
    `${CRYPTO}, Derive Bits of each algorithm`,
    'ECDH and X25519 give the first bits of the secret, all of it for null or no length, and never more. HKDF and PBKDF2 need a length.',
  ],
  'derive.key': [
    `${CRYPTO}, deriveKey() and Get key length`,
    'As many bits are derived as the new key needs, and imported as raw. For HMAC the default is the block size of its hash.',
  ],

  'aes-ctr.stream': [
    'NIST SP 800-38A §6.5',
    'The output is the input XORed with encrypted counter blocks, and is as long as the input.',
  ],
  'aes-ctr.carry': [
    'NIST SP 800-38A §B.1',
    'The last `length` bits of the block count as one number.',
  ],
  'aes-ctr.wrap': [
    `NIST SP 800-38A §B.1; ${CRYPTO}, AES-CTR, Encrypt`,
    'The counter has any length from 1 to 128 bits, wraps to 0, and never carries into the rest of the block.',
  ],
  'aes-ctr.exhausted': [
    'NIST SP 800-38A §B.1',
    'Counter blocks must not repeat, but WebCrypto names no error for an input that makes them.',
  ],
  'aes-ctr.parameters': [
    `${CRYPTO}, AES-CTR, Encrypt and Decrypt`,
    'The counter block has 16 bytes, and `length` is from 1 to 128.',
  ],
  'aes-kw.wrap': [
    `RFC 3394 §2.2.1; ${CRYPTO}, AES-KW, Wrap Key`,
    'A multiple of 8 bytes is wrapped, and any other length is refused.',
  ],
  'aes-kw.unwrap': [
    'RFC 3394 §2.2.2 and §2.2.3',
    'There is a key only if whole half-blocks unwrap to the initial value, A6 eight times.',
  ],
  'wrapping.cipher': [
    `${CRYPTO}, wrapKey() and unwrapKey()`,
    'A cipher wraps a key by encrypting its export.',
  ],
  'wrapping.import': [
    `${CRYPTO}, unwrapKey()`,
    'The unwrapped bytes are imported by all the rules of importKey().',
  ],

  'raw.import': [
    IMPORT,
    'A raw key has a length that its algorithm allows. The `length` of an HMAC key ends within its last byte.',
  ],
  'spki.import': [IMPORT, 'The key reports its type, usages, algorithm and size.'],
  'spki.der': [
    DER,
    'The data is one SubjectPublicKeyInfo in DER, with nothing after it or after the key inside it.',
  ],
  'spki.algorithm': [
    IMPORT,
    'The identifier and its parameters must be those of the algorithm and curve that are asked for.',
  ],
  'spki.value': [
    `${IMPORT}; RFC 8410 §4`,
    'The key is a point on its curve, or for Ed25519 and X25519 has 32 bytes.',
  ],
  'pkcs8.import': [
    `${IMPORT}; RFC 5208 §5; RFC 5915 §3`,
    'Attributes, and the curve and public key inside an EC key, are optional.',
  ],
  'pkcs8.der': [
    DER,
    'The data is one PrivateKeyInfo in DER, with nothing after it or after the key inside it.',
  ],
  'pkcs8.algorithm': [
    IMPORT,
    'The identifier, and each curve that is named, must be those that are asked for.',
  ],
  'pkcs8.value': [
    `${IMPORT}; RFC 8017 §3.2; RFC 5915 §3`,
    'The key is valid: a scalar from 1 to n − 1 with its own public key, or RSA numbers that fit each other.',
  ],
  'jwk.members': [
    `${IMPORT}; RFC 7518 §6; RFC 8037 §2`,
    '`kty` must fit, letter for letter, and the members that it requires must be there. Others are ignored.',
  ],
  'jwk.base64url': [
    'RFC 7518 §6.4.1; RFC 7515 §2',
    'Bytes are in the URL-safe alphabet, with no padding or white space.',
  ],
  'jwk.alg': [
    IMPORT,
    '`alg`, if given, must name this algorithm with this hash, size or curve. ECDH ignores it.',
  ],
  'jwk.use': [
    IMPORT,
    '`use`, if given, must be `sig` for a key that signs or verifies, and `enc` for others.',
  ],
  'jwk.key-ops': [
    `${IMPORT}; RFC 7517 §4.3`,
    '`key_ops`, if given, must have every usage that is asked for, and none twice.',
  ],
  'jwk.ext': [
    IMPORT,
    'With `ext: false` a key cannot be imported as extractable. `ext: true` does not make it so.',
  ],
  'jwk.crv': [IMPORT, '`crv` must be the curve that is asked for.'],
  'jwk.value': [
    `${IMPORT}; RFC 7518 §6.2`,
    '`x`, `y` and `d` have the full size of the curve, the point is on it, and `k` has a length that its algorithm allows.',
  ],
  'jwk.halves': [
    `${IMPORT}; RFC 7518 §6.2.2; RFC 8037 §2; RFC 8017 §3.2`,
    'The public members must be those of the private key.',
  ],
  'export.jwk': [
    `${EXPORT}; RFC 7518 §6`,
    'A JWK has unpadded base64url, full-size coordinates, the shortest RSA numbers, and the `alg`, `key_ops` and `ext` of the key.',
  ],
  'export.der': [
    EXPORT,
    'SPKI and PKCS #8 are DER, with rsaEncryption for every RSA key and id-ecPublicKey for every EC key.',
  ],
  'export.raw': [EXPORT, 'A raw key is the secret as it was given, or the uncompressed point.'],
  'export.type': [EXPORT, 'Only a private key has a PKCS #8 form, and it has no SPKI or raw form.'],
  'usages.import': [
    `${CRYPTO}, importKey(), deriveKey() and unwrapKey()`,
    'Each usage must suit the algorithm and the type of the key. Only a public key may have none.',
  ],
  'usages.normalized': [
    `${CRYPTO}, normalized value of a usages list`,
    'A key lists each usage once, in the order of the recognized values.',
  ],
  'usages.call': [
    `${CRYPTO}, the methods of SubtleCrypto`,
    'Each method needs its own usage on the key.',
  ],
  'usages.extractable': [
    `${CRYPTO}, exportKey(), wrapKey() and Import Key`,
    'Only an extractable key is exported or wrapped. HKDF and PBKDF2 have no such keys.',
  ],

  'signing.round-trip': [
    `${CRYPTO}, ECDSA and Ed25519, Sign`,
    'A fresh signature verifies under the public key and the same hash.',
  ],
  'buffers.view': [
    'Web IDL, get a copy of the bytes held by the buffer source',
    'An input is the bytes that its view covers, whatever the type and offset of the view.',
  ],
  'buffers.copy': [
    `${CRYPTO}, the methods of SubtleCrypto`,
    'Inputs are copied before the call returns, so changing them afterwards has no effect.',
  ],
  'buffers.long': [
    'FIPS 180-4 §6; NIST SP 800-38A §6.5; RFC 5869 §2.3',
    'A long input is read to its end.',
  ],
  'parameters.names': [
    `${CRYPTO}, normalize an algorithm`,
    'Names match in any letter case, and a key reports the standard spelling.',
  ],
  'parameters.defaults': [
    `${CRYPTO}, AES-GCM, Encrypt`,
    'By default the tag has 128 bits, and there is no additional data.',
  ],
  'parameters.range': [
    'Web IDL, [EnforceRange]',
    'A number is used whole. One outside its type is refused, and never wraps around.',
  ],
  'sha1.digest': ['FIPS 180-4 §5.1.1 and §6.1', 'A message of any length, or none, has a digest.'],

  'sha3.digest': [
    `FIPS 202 §6.1; ${MODERN}`,
    'Padding takes one byte, or a whole block, at the end of the rate.',
  ],
  'sha3.extendable': [
    `NIST SP 800-185 §3; RFC 9861 §2; ${MODERN}`,
    'The output has outputLength bits. Without a customization, cSHAKE is SHAKE.',
  ],
  'sha3.kmac': [
    `NIST SP 800-185 §4; ${MODERN}`,
    'The tag depends on its length and on the customization.',
  ],
  'argon2.derive': [
    `RFC 9106 §3; ${MODERN}`,
    'Every parameter goes into the key, and each lane needs 8 KiB of memory.',
  ],
  'chacha20-poly1305.aead': [
    `RFC 8439 §2.8; ${MODERN}`,
    'The IV has 12 bytes. The tag has 16, follows the ciphertext and must fit.',
  ],
  'aes-ocb.aead': [
    `RFC 7253 §4; ${MODERN}`,
    'The IV has at most 15 bytes. The tag must fit, and its length changes the ciphertext.',
  ],
  'curve448.ed448': [
    `RFC 8032 §5.2; ${CURVES}`,
    'Signing is deterministic, and S must be below the group order.',
  ],
  'curve448.x448': [
    `RFC 7748 §5; ${CURVES}`,
    'The shared secret has 56 bytes, and is refused if they are all zero.',
  ],
  'ml-dsa.signature': [
    `FIPS 204 §5; ${MODERN}`,
    'A signature has a fixed length, and holds for one message and one context.',
  ],
  'ml-kem.decapsulate': [
    `FIPS 203 §6.3 and §7.3; ${MODERN}`,
    'A ciphertext of the wrong length is refused. Any other wrong one gives the rejection secret, and no error.',
  ],
} satisfies Record<string, [source: string, statement: string]>;
