import { deflate, deflateRaw, gzip } from 'pako';
import { utf8 } from '../../../model/bytes.ts';
import type { Vector } from '../../../model/vector.ts';
import { documents, flipped, hex, join, MESSAGE, NONE } from './cases.ts';

/** Bits in the order in which an inflater reads them, padded with zeros. */
function bits(...fields: string[]): Uint8Array {
  const octets = fields.join('').match(/.{1,8}/g)!;
  return Uint8Array.from(octets, (octet) => Number.parseInt(octet.split('').reverse().join(''), 2));
}

// Block headers: the final bit, and then the type from its low bit.
const [FIXED, FINAL_FIXED, FINAL_DYNAMIC, FINAL_RESERVED] = ['010', '110', '101', '111'];
// The fixed codes of RFC 1951 §3.2.6.
const [LETTER_A, END] = ['10010001', '0000000'];
const [LENGTH_3, LENGTH_258, CODE_286] = ['0000001', '11000101', '11000110'];
const [DISTANCE_1, DISTANCE_2, DISTANCE_CODE_30] = ['00000', '00001', '11110'];
const DISTANCE_32768 = `11101${'1'.repeat(13)}`;
const LONGEST_RUN = LENGTH_258 + DISTANCE_1;
/** HLIT, HDIST and HCLEN at their least, which leaves lengths for the codes 16, 17, 18 and 0. */
const LEAST_COUNTS = '0'.repeat(14);

const squares = utf8(Array.from({ length: 100 }, (_, n) => n * n).join(' '));
const [raw, zlib, gzipped] = [deflateRaw(MESSAGE), deflate(MESSAGE), gzip(MESSAGE)];

function zlibWith(header: string): Uint8Array {
  return join(hex(header), zlib.subarray(2));
}

/** A header with these flags and optional fields, no time, and an unknown system. */
function gzipWith(flags: string, fields = ''): Uint8Array {
  return join(hex(`1f8b 08 ${flags} 00000000 00 ff ${fields}`), gzipped.subarray(10));
}

export function inflateCases(): Vector[] {
  return [
    ...documents('deflate-raw', {
      'inflate.stored': {
        'two-bytes': hex('01 0200 fdff 6869'),
        empty: hex('01 0000 ffff'),
        'padding-bits-set': hex('f9 0200 fdff 6869'),
        'bad-complement': hex('01 0200 fcff 6869'),
      },
      'inflate.blocks': {
        'empty-fixed': bits(FINAL_FIXED, END),
        'three-blocks': bits(FIXED, LETTER_A, END, FIXED, END, FINAL_FIXED, LETTER_A, END),
        'reserved-type': bits(FINAL_RESERVED, END),
      },
      'inflate.matches': {
        overlapping: bits(FINAL_FIXED, LETTER_A, LONGEST_RUN, END),
        'earlier-block': bits(FIXED, LETTER_A, END, FINAL_FIXED, LENGTH_3, DISTANCE_1, END),
        farthest: bits(
          FINAL_FIXED,
          LETTER_A,
          LONGEST_RUN.repeat(128),
          LENGTH_3,
          DISTANCE_32768,
          END,
        ),
        'before-the-start': bits(FINAL_FIXED, LETTER_A, LENGTH_3, DISTANCE_2, END),
        'length-code-286': bits(FINAL_FIXED, LETTER_A, CODE_286, DISTANCE_1, END),
        'distance-code-30': bits(FINAL_FIXED, LETTER_A, LENGTH_3, DISTANCE_CODE_30, END),
      },
      'inflate.dynamic': {
        squares: deflateRaw(squares),
        'four-codes-of-one-bit': bits(FINAL_DYNAMIC, LEAST_COUNTS, '100'.repeat(4), '0'.repeat(32)),
        'repeat-of-nothing': bits(FINAL_DYNAMIC, LEAST_COUNTS, '100000000100', '1', '0'.repeat(32)),
      },
      'inflate.truncated': {
        'raw-no-input': NONE,
        'raw-no-final-block': bits(FIXED, LETTER_A, END),
        'raw-stored': hex('01 0200 fdff 68'),
      },
      'inflate.trailing': { 'raw-byte': join(raw, hex('2a')) },
    }),
    ...documents('deflate', {
      'inflate.zlib': {
        good: zlib,
        'smallest-window': zlibWith('081d'),
        'window-too-large': zlibWith('881c'),
        'method-7': zlibWith('7709'),
        'bad-header-check': zlibWith('789d'),
        dictionary: zlibWith('7820 00000001'),
        'bad-adler-32': flipped(zlib, -1),
        'given-raw': raw,
        'given-gzip': gzipped,
      },
      'inflate.truncated': {
        'zlib-no-input': NONE,
        'zlib-no-checksum': zlib.subarray(0, -4),
        'zlib-last-byte': zlib.subarray(0, -1),
      },
      'inflate.trailing': { 'zlib-byte': join(zlib, hex('2a')), 'zlib-twice': join(zlib, zlib) },
    }),
    ...documents('gzip', {
      'inflate.gzip': {
        good: gzipWith('00'),
        'extra-name-comment': gzipWith('1c', '0400 4c53 0000  6100  6200'),
        'header-crc': gzipWith('02', '90c9'),
        'bad-header-crc': gzipWith('02', '91c9'),
        'reserved-flag': gzipWith('20'),
        'method-9': flipped(gzipped, 2),
        'bad-crc-32': flipped(gzipped, -8),
        'bad-size': flipped(gzipped, -4),
        'given-zlib': zlib,
      },
      'inflate.truncated': { 'gzip-no-size': gzipped.subarray(0, -4) },
      'inflate.trailing': {
        'gzip-zero': join(gzipped, hex('00')),
        'gzip-two-members': join(gzipped, gzipped),
      },
    }),
  ];
}
