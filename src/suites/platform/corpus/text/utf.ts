import type { Vector } from '../../../../model/vector.ts';
import { cases, filled, hex, join } from '../cases.ts';
import { chunked, decodings, fatal, lenient, sweeps } from './inputs.ts';

/** Long enough for a decoder to take it a word or a vector at a time. */
const ASCII_RUN = filled(67, 0x61);

export function utfCases(): Vector[] {
  return [
    ...decodings('utf-8', {
      'utf-8.valid': {
        empty: fatal(''),
        'one-byte': fatal('00 7f'),
        'two-bytes': fatal('c280 dfbf'),
        'three-bytes': fatal('e0a080 ed9fbf ee8080'),
        'four-bytes': fatal('f0908080 f48fbfbf'),
        noncharacters: fatal('efbfbe efbfbf efb790'),
        'replacement-character': fatal('efbfbd'),
        'after-long-ascii': { input: join(ASCII_RUN, hex('c3a9'), ASCII_RUN), options: 'fatal' },
      },
      'utf-8.replacement': {
        'stray-continuation': lenient('41 80 bf 42'),
        'overlong-two': lenient('c0af c1bf'),
        'overlong-three': lenient('e09fbf'),
        'overlong-four': lenient('f08fbfbf'),
        'surrogate-pair': lenient('eda0bd edb880'),
        'past-10ffff': lenient('f4908080'),
        'five-bytes': lenient('f888808080'),
        'cut-by-ascii': lenient('e282 41 f09f98 42'),
        'cut-by-a-lead': lenient('f09f e282ac'),
        'cut-by-the-end': lenient('41 f09f98'),
        'after-long-ascii': { input: join(ASCII_RUN, hex('80')) },
        'bounds-after-an-error': lenient('e0 41 c280 f4 42 c2bf ed 43 e1bfbf f0 44 e18080'),
      },
      'utf-8.fatal': {
        overlong: fatal('c080'),
        surrogate: fatal('eda080'),
        'past-10ffff': fatal('f4908080'),
        'cut-by-the-end': fatal('41 e282'),
        'stray-continuation': fatal('41 80'),
        'byte-ff': fatal('ff'),
        'with-ignoreBOM': { ...lenient('c0'), options: 'fatal ignoreBOM' },
      },
      'utf-8.bom': {
        dropped: lenient('efbbbf 41'),
        twice: lenient('efbbbf efbbbf 41'),
        'not-first': lenient('41 efbbbf'),
        kept: { ...lenient('efbbbf 41'), options: 'ignoreBOM' },
        'of-utf-16': lenient('fffe 4100'),
        alone: fatal('efbbbf'),
        'cut-short': lenient('efbb'),
        'after-an-error': lenient('ff efbbbf'),
      },
      'utf-8.stream': {
        'inside-a-character': { head: hex('f09f'), ...fatal('9880') },
        'inside-the-mark': { head: hex('efbb'), ...fatal('bf 41') },
        'mark-in-second-chunk': { head: hex('41'), ...fatal('efbbbf') },
        'never-completed': { head: hex('e282'), ...lenient('41') },
      },
      'utf-8.reuse': {
        'mark-after-success': { earlier: hex('41'), ...fatal('efbbbf 42') },
        'mark-after-failure': { earlier: hex('41 ff'), ...fatal('efbbbf 42') },
        'no-leftover-bytes': { earlier: hex('e282'), ...lenient('ac') },
        'mark-still-kept': { earlier: hex('41'), ...lenient('efbbbf 42'), options: 'ignoreBOM' },
        'still-fatal': { earlier: hex('ff'), ...fatal('ff') },
      },
    }),
    ...decodings('utf-16le', {
      'utf-16.valid': {
        'little-endian': fatal('4100 ac20 3dd8 00de'),
        'big-endian': { encoding: 'utf-16be', ...fatal('0041 20ac d83d de00') },
        'last-code-point': fatal('ffdb ffdf'),
      },
      'utf-16.errors': {
        'lone-lead': lenient('3dd8 4100'),
        'lone-trail': lenient('00de 4100'),
        'two-leads': lenient('3dd8 3dd8 00de'),
        'lead-at-the-end': lenient('4100 3dd8'),
        'odd-byte': lenient('4100 42'),
        'lead-and-odd-byte': lenient('3dd8 42'),
        'big-endian-reversed-pair': { encoding: 'utf-16be', ...lenient('de00 d83d 0041') },
        'fatal-lone-trail': fatal('00de'),
        'fatal-odd-byte': fatal('4100 42'),
        'fatal-lead-at-the-end': fatal('3dd8'),
        'big-endian-lone-lead': { encoding: 'utf-16be', ...lenient('d83d 0041 00') },
        'big-endian-fatal': { encoding: 'utf-16be', ...fatal('dc00') },
      },
      'utf-16.bom': {
        dropped: lenient('fffe 4100'),
        'big-endian-dropped': { encoding: 'utf-16be', ...lenient('feff 0041') },
        kept: { ...lenient('fffe 4100'), options: 'ignoreBOM' },
        'other-order': lenient('feff 0041'),
        twice: lenient('fffe fffe 4100'),
        'big-endian-kept': { encoding: 'utf-16be', ...lenient('feff 0041'), options: 'ignoreBOM' },
        'big-endian-other-order': { encoding: 'utf-16be', ...lenient('fffe 4100') },
      },
      'utf-16.stream': {
        'inside-a-unit': { head: hex('ac'), ...fatal('20') },
        'inside-a-pair': { head: hex('3dd8 00'), ...fatal('de') },
      },
    }),
    ...sweeps('utf-8', {
      'utf-8.valid': {
        'all-two-bytes': 'c2-df 80-bf',
        'four-byte-edges': 'f1-f3 80-bf 80,bf 80,bf',
        'three-byte-edges': 'e1-ec,ee-ef 80-bf 80,bf',
      },
      'utf-8.replacement': { 'every-lead': '80-ff 7f-80,8f-90,9f-a0,bf-c0 41,80,bf-c0 41,80 0a' },
    }),
    ...sweeps('utf-16be', {
      'utf-16.errors': {
        'surrogate-edges': 'd7-d8,db-dc,df-e0 00,ff d7-d8,db-dc,df-e0 00,ff 00 0a',
      },
    }),
    ...chunked('utf-8', {
      'utf-8.stream': {
        'byte-by-byte': 'c3|a9|e2|82|ac|f0|9f|98|80',
        'empty-chunks': '|ef||bb bf||e2||82 ac',
        'second-mark': 'efbbbf|efbbbf|41',
        'error-at-once': 'e0|80|ed|a0|f4|90|c0',
        'cut-then-ascii': 'f0 9f|98|41 42|43',
        'cut-by-the-end': '41|f0 9f|98',
      },
    }),
    ...chunked('utf-8', { 'utf-8.stream': { 'fatal-at-the-end': '41|e2 82' } }, 'fatal'),
    ...chunked('utf-8', { 'utf-8.stream': { 'mark-kept': 'ef|bb|bf 41' } }, 'ignoreBOM'),
    ...chunked('utf-16le', {
      'utf-16.stream': {
        'byte-by-byte': 'ff|fe|3d|d8|00|de|41|00',
        'lone-lead': '3d d8||41|00 42',
      },
    }),
    ...chunked('utf-16be', {
      'utf-16.stream': { 'big-endian-odd-cuts': 'fe|ff d8|3d de|00 fe|ff d8|3d' },
    }),
    ...cases(
      'text-decode-stream',
      { encoding: 'utf-8', options: '', chunks: '' },
      {
        'text-stream.decode': {
          'inside-a-character': { chunks: '41 f0|9f||98 80|42' },
          'cut-by-the-end': { chunks: '41|e2 82' },
          'mark-dropped': { chunks: 'ef|bb bf|efbbbf' },
          'mark-kept': { chunks: 'efbbbf 41', options: 'ignoreBOM' },
          fatal: { chunks: '41|ff', options: 'fatal' },
          'fatal-at-the-end': { chunks: '41|e2', options: 'fatal' },
          'utf-16be': { encoding: 'utf-16be', chunks: 'd8|3d de|00' },
          shift_jis: { encoding: 'shift_jis', chunks: '93|fa 96|7b' },
        },
      },
    ),
  ];
}
