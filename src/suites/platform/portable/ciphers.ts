import { cbc } from '@noble/ciphers/aes.js';
import type { Operations } from '../ops/ops.ts';
import { aesGcm } from './gcm.ts';
import { refusing } from './refusal.ts';

export const ciphers = {
  'aes-gcm-encrypt': (args) => aesGcm('encrypt', args),
  'aes-gcm-decrypt': (args) => aesGcm('decrypt', args),
  'aes-cbc-encrypt': ({ key, iv, data }) => refusing(() => cbc(key, iv).encrypt(data)),
  'aes-cbc-decrypt': ({ key, iv, data }) => refusing(() => cbc(key, iv).decrypt(data)),
} satisfies Partial<Operations>;
