import type { Vector } from '../../../model/vector.ts';
import { cases, each, hex, NONE } from './cases.ts';

const plain = { options: '', earlier: NONE, head: NONE, input: NONE };
const lenient = (digits: string): { input: Uint8Array } => ({ input: hex(digits) });
const fatal = (digits: string): { input: Uint8Array; options: string } => ({
  ...lenient(digits),
  options: 'fatal',
});

export function textCases(): Vector[] {
  return [
    ...cases(
      'decode',
      { ...plain, encoding: 'utf-8' },
      {
        'utf-8.valid': {
          empty: fatal(''),
          'one-byte': fatal('00 7f'),
          'two-bytes': fatal('c280 dfbf'),
          'three-bytes': fatal('e0a080 ed9fbf ee8080'),
          'four-bytes': fatal('f0908080 f48fbfbf'),
          noncharacters: fatal('efbfbe efbfbf efb790'),
          'replacement-character': fatal('efbfbd'),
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
        },
        'utf-8.fatal': {
          overlong: fatal('c080'),
          surrogate: fatal('eda080'),
          'past-10ffff': fatal('f4908080'),
          'cut-by-the-end': fatal('41 e282'),
        },
        'utf-8.bom': {
          dropped: lenient('efbbbf 41'),
          twice: lenient('efbbbf efbbbf 41'),
          'not-first': lenient('41 efbbbf'),
          kept: { ...lenient('efbbbf 41'), options: 'ignoreBOM' },
          'of-utf-16': lenient('fffe 4100'),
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
        },
      },
    ),
    ...cases(
      'decode',
      { ...plain, encoding: 'utf-16le' },
      {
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
        },
        'utf-16.bom': {
          dropped: lenient('fffe 4100'),
          'big-endian-dropped': { encoding: 'utf-16be', ...lenient('feff 0041') },
          kept: { ...lenient('fffe 4100'), options: 'ignoreBOM' },
          'other-order': lenient('feff 0041'),
        },
        'utf-16.stream': {
          'inside-a-unit': { head: hex('ac'), ...fatal('20') },
          'inside-a-pair': { head: hex('3dd8 00'), ...fatal('de') },
        },
      },
    ),
    ...cases(
      'decode',
      { ...plain, encoding: 'big5' },
      {
        'big5.index': { common: lenient('a440 a4a4') },
        'big5.two-points': each(['8862', '8864', '88a3', '88a5'], (pair) => [
          `bytes-${pair}`,
          lenient(pair),
        ]),
      },
    ),
  ];
}
