import { concatBytes } from '../../../model/bytes.ts';
import { converted, curveOf, publicKeyOf, signedPart, type Schema } from './wycheproof-convert.ts';

/** Those that an op for one algorithm runs. */
export const FIXED_SCHEMAS: Schema[] = [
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
    name: 'mac_with_iv_test',
    title: 'AES-GMAC',
    algorithm: /^AES-GMAC$/,
    convert: (test, group) => {
      const [aad, data, tagBits] = [test.hex('msg'), test.hex('tag'), group.count('tagSize')];
      return converted('aes-gcm-decrypt', { ...test.hexes('key', 'iv'), aad, tagBits, data });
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
        curve: curveOf(key),
        hash: group.text('sha'),
        key: key.hex('uncompressed'),
      });
    },
  },
];
