import type { Vector } from '../../../../model/vector.ts';
import { valuesOf } from '../../ops/text.ts';
import { each, filled, hex, join } from '../cases.ts';
import { chunked, decodings, fatal, lenient } from './inputs.ts';
import { LABELS } from './labels.ts';

const ENCODINGS = Object.keys(LABELS).filter((name) =>
  /^(ibm|iso-8859|koi|mac|windows|x-)/.test(name),
);

/** Bytes on which vendors' tables differ have rows of their own, so that they hide no other fault. */
const PARTS: Record<string, string[]> = {
  ibm866: ['00-19,1b,1d-7e', '1a,1c,7f', '80-ff'],
  'koi8-u': ['00-7f', '80-ad,af-bd,bf-ff', 'ae,be'],
  'windows-874': ['00-7f', '80-da,df-fb', 'db-de,fc-ff'],
  'windows-1252': ['00-7f', '80', '81,8d,8f-90,9d', '82-8c,8e,91-9c,9e-9f', 'a0-ff'],
  'windows-1253': ['00-7f', '80-a9,ab-ff', 'aa'],
  'windows-1255': ['00-7f', '80-c9,cb-ff', 'ca'],
};

/** A byte that the index lacks, for each encoding that has one. */
const GAPS = {
  'iso-8859-3': 'a5',
  'iso-8859-6': 'a1',
  'iso-8859-7': 'ae',
  'iso-8859-8': 'bf',
  'iso-8859-8-i': 'ff',
  'windows-874': 'db',
  'windows-1253': 'd2',
  'windows-1255': 'd9',
  'windows-1257': 'a1',
};

export function singleByteCases(): Vector[] {
  const parts = ENCODINGS.flatMap((encoding) =>
    (PARTS[encoding] ?? ['00-7f', '80-ff']).map((ranges) => ({ encoding, ranges })),
  );
  return [
    ...decodings('windows-1252', {
      'single-byte.index': {
        ...each(parts, ({ encoding, ranges }) => [
          `${encoding}-bytes-${ranges.replaceAll(',', '_')}`,
          { encoding, input: Uint8Array.from(valuesOf(ranges, 0xff)) },
        ]),
        'by-the-label-ascii': { encoding: 'ascii', ...fatal('41 e9 ff') },
        'by-the-label-latin5': { encoding: 'iso-8859-9', ...fatal('80 9f d0') },
        'after-long-ascii': { encoding: 'koi8-r', input: join(filled(67, 0x61), hex('c1')) },
        'marks-stay-apart': { encoding: 'windows-1258', ...fatal('61 ec 65 cc') },
      },
      'single-byte.fatal': {
        ...each(Object.entries(GAPS), ([encoding, gap]) => [
          `${encoding}-gap`,
          { encoding, ...fatal(`41 ${gap}`) },
        ]),
        'windows-1252-controls': fatal('81 8d 8f 90 9d'),
        'windows-1250-controls': { encoding: 'windows-1250', ...fatal('81 83 88 90 98') },
        'iso-8859-2-controls': { encoding: 'iso-8859-2', ...fatal('00 7f 80 9f') },
      },
      'single-byte.bom': {
        'of-utf-8': lenient('efbbbf 41'),
        'of-utf-16': lenient('fffe 41'),
        'of-utf-16-ignored': { ...lenient('fffe 41'), options: 'ignoreBOM' },
        'windows-1251': { encoding: 'windows-1251', ...lenient('efbbbf 41') },
      },
    }),
    ...chunked('windows-1252', { 'single-byte.stream': { 'windows-1252': 'ef|bb||bf|e9' } }),
    ...chunked('iso-8859-7', { 'single-byte.stream': { 'iso-8859-7': 'e1|ae|41' } }),
  ];
}
