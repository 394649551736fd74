import { createCipheriv } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toHex } from '../../../model/bytes.ts';
import { aesGcm } from './gcm.ts';

test('short IVs and short tags give what OpenSSL gives', () => {
  const bytes = (minLength, maxLength) => fc.uint8Array({ minLength, maxLength, size: 'max' });
  const inputs = fc.record({
    key: bytes(16, 16),
    iv: bytes(1, 17),
    aad: bytes(0, 33),
    tagBits: fc.constantFrom(32, 64, 104, 128),
    data: bytes(0, 49),
  });
  const property = fc.property(inputs, (args) => {
    const { key, iv, aad, tagBits, data } = args;
    const cipher = createCipheriv('aes-128-gcm', key, iv, { authTagLength: tagBits / 8 });
    cipher.setAAD(aad);
    const sealed = Uint8Array.of(...cipher.update(data), ...cipher.final(), ...cipher.getAuthTag());
    expect(toHex(aesGcm('encrypt', args))).toBe(toHex(sealed));
    expect(toHex(aesGcm('decrypt', { ...args, data: sealed }))).toBe(toHex(data));
    expect(() => aesGcm('decrypt', { ...args, data: sealed.subarray(1) })).toThrow(/tag/);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
