import type { Vector } from '../../../../model/vector.ts';
import { hex } from '../cases.ts';
import { chunked, decodings, fatal, lenient, sweeps } from './inputs.ts';

export function koreanCases(): Vector[] {
  return [
    ...sweeps('euc-kr', {
      'euc-kr.index': {
        ascii: '00-7f',
        symbols: 'a1,a3-af a1-fe 0a',
        'row-a2': 'a2 a1-e5,e8-fe 0a',
        hangul: 'b0-c8 a1-fe',
        hanja: 'ca-fd a1-fe',
      },
      'euc-kr.extensions': {
        'hangul-low': '81-a0 41-fe 0a',
        'hangul-high': 'a1-c6 41-a0 0a',
        'euro-and-registered': 'a2 e6-e7',
        'user-rows': 'c9,fe a1-fe 0a',
      },
      'euc-kr.errors': { 'ascii-trails': 'c7,fe 00-7f 0a' },
    }),
    ...decodings('euc-kr', {
      'euc-kr.errors': {
        'byte-80': lenient('80 41'),
        'byte-ff': lenient('ff 41'),
        'trail-ff': lenient('b0 ff 41'),
        'lead-at-the-end': lenient('41 b0'),
        'fatal-trail': fatal('b0 22'),
      },
      'euc-kr.state': { reuse: { earlier: hex('b0'), ...lenient('b0a1') } },
    }),
    ...chunked('euc-kr', {
      'euc-kr.state': { 'byte-by-byte': 'b0|a1|b0|22|b0', 'empty-chunk': 'b0||a1' },
    }),
  ];
}
