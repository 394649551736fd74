import { concatBytes } from '../../../model/bytes.ts';
import { quote } from '../../../model/words.ts';
import type { Args, Op, Result } from '../ops/ops.ts';
import { writePayload } from '../ops/payload.ts';
import type { Members } from './members.ts';

export interface Converted {
  op: Op;
  payload: Uint8Array;
  /** What an accepted test gives. It is not asked of invalid ones, which may lack it. */
  result: () => Result;
}

export interface Schema {
  /** Of the file's `schema`, less its version. */
  name: string;
  /** For people. */
  title: string;
  /** Matches the file's `algorithm`, and captures its hash if it names one. */
  algorithm: RegExp;
  convert: (test: Members, group: Members, hash: string) => Converted;
}

const CURVES = new Map([
  ['secp256r1', 'P-256'],
  ['secp384r1', 'P-384'],
  ['secp521r1', 'P-521'],
]);

export const SCHEMAS: Schema[] = [
  {
    name: 'aead_test',
    title: 'AES-GCM',
    algorithm: /^AES-GCM$/,
    convert: (test, group) => {
      const data = concatBytes([test.hex('ct'), test.hex('tag')]);
      const args = { ...test.hexes('key', 'iv', 'aad'), tagBits: group.count('tagSize'), data };
      return converted('aes-gcm-decrypt', args, () => test.hex('msg'));
    },
  },
  {
    name: 'ind_cpa_test',
    title: 'AES-CBC',
    algorithm: /^AES-CBC-PKCS5$/,
    convert: (test) => {
      const args = { ...test.hexes('key', 'iv'), data: test.hex('ct') };
      return converted('aes-cbc-decrypt', args, () => test.hex('msg'));
    },
  },
  {
    name: 'mac_test',
    title: 'HMAC',
    algorithm: /^HMAC-?(.+)$/,
    convert: (test, group, hash) => {
      const [message, tagBits] = [test.hex('msg'), group.count('tagSize')];
      return converted('hmac-verify', { ...test.hexes('key', 'tag'), hash, message, tagBits });
    },
  },
  {
    name: 'hkdf_test',
    title: 'HKDF',
    algorithm: /^HKDF-(.+)$/,
    convert: (test, _, hash) => {
      const [key, bits] = [test.hex('ikm'), test.count('size') * 8];
      const args = { ...test.hexes('salt', 'info'), hash, key, bits };
      return converted('hkdf', args, () => test.hex('okm'));
    },
  },
  {
    name: 'pbkdf_test',
    title: 'PBKDF2',
    algorithm: /^PBKDF2-HMAC-?(.+)$/,
    convert: (test, _, hash) => {
      const [iterations, bits] = [test.count('iterationCount'), test.count('dkLen') * 8];
      const args = { ...test.hexes('password', 'salt'), hash, iterations, bits };
      return converted('pbkdf2', args, () => test.hex('dk'));
    },
  },
  {
    name: 'eddsa_verify',
    title: 'Ed25519',
    algorithm: /^EDDSA$/,
    convert: (test, group) => {
      const key = publicKeyOf(group);
      onlyCurve(key, 'edwards25519');
      return converted('ed25519-verify', { ...signedPart(test), key: key.hex('pk') });
    },
  },
  {
    name: 'xdh_comp',
    title: 'X25519',
    algorithm: /^XDH$/,
    convert: (test, group) => {
      onlyCurve(group, 'curve25519');
      const args = { secret: test.hex('private'), key: test.hex('public') };
      return converted('x25519', args, () => test.hex('shared'));
    },
  },
  {
    name: 'ecdsa_p1363_verify',
    title: 'ECDSA (P1363)',
    algorithm: /^ECDSA$/,
    convert: (test, group) => {
      const key = publicKeyOf(group);
      return converted('ecdsa-verify', {
        ...signedPart(test),
        curve: CURVES.get(key.text('curve')) ?? key.text('curve'),
        hash: group.text('sha'),
        key: key.hex('uncompressed'),
      });
    },
  },
];

function converted<Name extends Op>(
  op: Name,
  args: Args<Name, Uint8Array>,
  result = (): Result => true,
): Converted {
  return { op, payload: writePayload(op, args), result };
}

function signedPart(test: Members): { message: Uint8Array; signature: Uint8Array } {
  return { message: test.hex('msg'), signature: test.hex('sig') };
}

/** Files from before version 1 call it `key`. */
function publicKeyOf(group: Members): Members {
  return group.object(group.has('key') ? 'key' : 'publicKey');
}

function onlyCurve(owner: Members, wanted: string): void {
  const curve = owner.text('curve');
  if (curve !== wanted)
    owner.refuse('curve', `is ${quote(curve)}, and only ${wanted} is supported`);
}
