import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8 } from '../../../model/bytes.ts';
import type { Vector } from '../../../model/vector.ts';
import { cases, counting, each, filled, flipped, hex, join, MESSAGE, NONE } from './cases.ts';

const hash = 'SHA-256';
const key = counting(32);
const salt = counting(16, 0xa0);
const tag = hmac(sha256, key, MESSAGE);
const HASHES = ['SHA-256', 'SHA-384', 'SHA-512'];

export function hashCases(): Vector[] {
  return [
    ...cases(
      'digest',
      { hash, message: MESSAGE },
      {
        'sha2.digest': {
          ...each(HASHES, (name) => [`${name}-empty`, { hash: name, message: NONE }]),
          ...each(HASHES, (name) => [`${name}-short`, { hash: name }]),
          ...each(HASHES, (name) => [
            `${name}-1000-bytes`,
            { hash: name, message: filled(1000, 0xff) },
          ]),
        },
        'sha2.padding': {
          ...each([55, 56, 63, 64], (n) => [`SHA-256-${n}-bytes`, { message: counting(n) }]),
          ...each([111, 112], (n) => [
            `SHA-384-${n}-bytes`,
            { hash: 'SHA-384', message: counting(n) },
          ]),
          ...each([111, 112, 128], (n) => [
            `SHA-512-${n}-bytes`,
            { hash: 'SHA-512', message: counting(n) },
          ]),
        },
      },
    ),
    ...cases(
      'hmac-sign',
      { hash, key, message: MESSAGE },
      {
        'hmac.key-length': {
          ...each([1, 64, 65], (n) => [`SHA-256-${n}`, { key: counting(n) }]),
          ...each([128, 129], (n) => [`SHA-384-${n}`, { hash: 'SHA-384', key: counting(n) }]),
          ...each([128, 129], (n) => [`SHA-512-${n}`, { hash: 'SHA-512', key: counting(n) }]),
          'SHA-1-65': { hash: 'SHA-1', key: counting(65) },
          'all-zeros': { key: filled(32, 0) },
        },
        'hmac.empty-key': { sign: { key: NONE } },
      },
    ),
    ...cases(
      'hmac-verify',
      { hash, key, message: MESSAGE, tagBits: 256, tag },
      {
        'hmac.verify': {
          good: {},
          'empty-message': { message: NONE, tag: hmac(sha256, key, NONE) },
          'first-bit': { tag: flipped(tag, 0, 0x80) },
          'last-bit': { tag: flipped(tag, -1) },
          'half-tag': { tag: tag.subarray(0, 16) },
          'empty-tag': { tag: NONE },
          'long-tag': { tag: join(tag, hex('00')) },
        },
      },
    ),
    ...cases(
      'hkdf',
      { hash, key, salt, info: utf8('lockstep'), bits: 256 },
      {
        'hkdf.derive': {
          ...each(HASHES, (name) => [name, { hash: name, bits: 512 }]),
          'one-byte': { bits: 8 },
          'block-and-a-byte': { bits: 264 },
          'long-salt': { salt: counting(65) },
        },
        'hkdf.empty': { key: { key: NONE }, salt: { salt: NONE }, info: { info: NONE } },
        'hkdf.limit': { '255-blocks': { bits: 255 * 256 }, 'a-byte-more': { bits: 255 * 256 + 8 } },
        'hkdf.length': { zero: { bits: 0 }, '12-bits': { bits: 12 } },
      },
    ),
    ...cases(
      'pbkdf2',
      { hash, password: utf8('left, right'), salt, iterations: 2, bits: 256 },
      {
        'pbkdf2.derive': {
          ...each(['SHA-1', ...HASHES], (name) => [name, { hash: name }]),
          'one-iteration': { iterations: 1 },
          '300-iterations': { iterations: 300 },
          'block-and-a-byte': { bits: 264 },
          'nul-in-password': { password: utf8('left\0right') },
          'password-not-utf-8': { password: hex('ff c0 80') },
          'password-past-a-block': { password: counting(65) },
        },
        'pbkdf2.empty': { password: { password: NONE }, salt: { salt: NONE } },
        'pbkdf2.long': each([2048, 2056, 4096], (bits) => [`${bits}-bits`, { bits }]),
        'pbkdf2.parameters': {
          'no-iterations': { iterations: 0 },
          '12-bits': { bits: 12 },
          'zero-length': { bits: 0 },
        },
      },
    ),
  ];
}
