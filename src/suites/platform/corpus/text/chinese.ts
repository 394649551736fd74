import type { Vector } from '../../../../model/vector.ts';
import { each, hex } from '../cases.ts';
import { chunked, decodings, fatal, lenient, sweeps } from './inputs.ts';

const BIG5_TRAILS = '40-7e,a1-fe';
const GB_TRAILS = '40-7e,80-fe';

export function chineseCases(): Vector[] {
  return [...big5(), ...gb18030(), ...gbk()];
}

function big5(): Vector[] {
  return [
    ...sweeps('big5', {
      'big5.index': {
        ascii: '00-7f',
        symbols: `a1-a2 ${BIG5_TRAILS}`,
        'row-a3': 'a3 40-7e,a1-bf,e1',
        frequent: `a4-c5 ${BIG5_TRAILS}`,
        'frequent-end': 'c6 40-7e',
        rare: `c9-f8 ${BIG5_TRAILS}`,
        'rare-end': 'f9 40-7e,a1-fd',
      },
      'big5.extensions': {
        'hkscs-low': `87,89-a0 ${BIG5_TRAILS} 0a`,
        'hkscs-row-88': '88 40-61,63,65-7e,a1-a2,a4,a6-fe 0a',
        'hkscs-high': `fa-fe ${BIG5_TRAILS} 0a`,
        'eten-row-c6': 'c6 a1-fe 0a',
        eten: `c7-c8 ${BIG5_TRAILS} 0a`,
        'control-pictures': 'a3 c0-e0',
        'byte-f9fe': 'f9 fe',
        'unassigned-rows': `81-86 ${BIG5_TRAILS} 0a`,
      },
      'big5.errors': {
        'low-trails': '81,a4,fe 00-3f,7f 0a',
        'high-trails': '81,a4,fe 80-a0,ff 0a',
      },
    }),
    ...decodings('big5', {
      'big5.index': { common: lenient('a440 a4a4') },
      'big5.two-points': each(['8862', '8864', '88a3', '88a5'], (pair) => [
        `bytes-${pair}`,
        lenient(pair),
      ]),
      'big5.errors': {
        'bytes-80-and-ff': lenient('80 41 ff 42'),
        'lead-at-the-end': lenient('41 a4'),
        'fatal-trail': fatal('a4 22'),
        'fatal-lead-at-the-end': fatal('a4'),
      },
      'big5.state': { reuse: { earlier: hex('a4'), ...lenient('40') } },
    }),
    ...chunked('big5', {
      'big5.state': { 'byte-by-byte': 'a4|40|a4|22|a4', 'empty-chunk': 'a4||a4' },
    }),
  ];
}

function gb18030(): Vector[] {
  return [
    ...sweeps('gb18030', {
      'gb18030.index': {
        'one-byte': '00-80',
        'rows-81-a0': `81-a0 ${GB_TRAILS}`,
        'rows-a1-a9': `a1-a5,a7-a9 ${GB_TRAILS}`,
        'row-a6': `a6 ${GB_TRAILS}`,
        'rows-aa-fd': `aa-fd ${GB_TRAILS}`,
        'row-fe': `fe ${GB_TRAILS}`,
      },
      'gb18030.ranges': {
        'lead-81': '81 30-39 81-fe 30-39',
        'leads-82-83': '82-83 30-39 81-fe 30-39',
        'lead-84': '84 30 81-fe 30-39',
        'end-of-the-bmp': '84 31 81-a4 30-39',
        supplementary: '90-e2 30,39 81,fe 30,39',
      },
    }),
    ...decodings('gb18030', {
      'gb18030.index': { 'ideographic-space': fatal('a3a0'), 'm-acute': fatal('a8bc') },
      'gb18030.ranges': {
        'pointer-7457': fatal('8135f437'),
        'last-code-point': fatal('e3329a35'),
        'past-the-bmp': lenient('8431a530 41'),
        'before-10000': lenient('8f39fe39 41'),
        'past-10ffff': lenient('e3329a36 41 fe39fe39'),
        'mark-is-kept': fatal('84319533 41'),
        'replacement-character': fatal('8431a437'),
      },
      'gb18030.errors': {
        'byte-ff': lenient('ff 41'),
        'second-ascii': lenient('81 22 81 7f 81 3a'),
        'second-ff': lenient('81 ff 41'),
        'third-ascii': lenient('81 30 41'),
        'third-80': lenient('81 30 80 41'),
        'fourth-makes-a-pair': lenient('81 30 b0 a1'),
        'fourth-ascii': lenient('81 30 81 22'),
        'two-at-the-end': lenient('41 81 30'),
        'three-at-the-end': lenient('41 81 30 81'),
        'fatal-pointer': fatal('8431a530'),
        'fatal-at-the-end': fatal('81 30 81'),
      },
      'gb18030.state': {
        reuse: { earlier: hex('81 30 81'), ...lenient('30') },
        'reuse-after-failure': { earlier: hex('81 30 41'), ...fatal('42') },
      },
    }),
    ...chunked('gb18030', {
      'gb18030.state': {
        'byte-by-byte': 'b0|a1|94|39||fc|36',
        'restored-across-chunks': '81 30|41',
        'restored-as-a-pair': '81|30 b0|a1 41 42 43',
      },
    }),
  ];
}

function gbk(): Vector[] {
  return [
    ...sweeps('gbk', {
      'gbk.decoder': {
        'one-byte': '00-80',
        hanzi: `81-a0,aa-fd ${GB_TRAILS}`,
        symbols: `a1,a4-a5,a7 ${GB_TRAILS}`,
        'low-letters': 'a2-a3,a6,a8-a9 40-7e,a1-bb',
        'high-letters': 'a2-a3,a6,a8-a9 c0-d8,f4-fe',
        'rows-of-gb18030': `a2-a3,a6,a8-a9,fe ${GB_TRAILS}`,
      },
    }),
    ...decodings('gbk', {
      'gbk.decoder': {
        'four-bytes': lenient('81308130 9439fc36'),
        'byte-ff': lenient('ff 41'),
        'second-ascii': lenient('81 22 b0'),
        'fatal-at-the-end': fatal('b0'),
      },
    }),
    ...chunked('gbk', { 'gbk.decoder': { 'byte-by-byte': 'b0||a1|81|40' } }),
  ];
}
