import type { Vector } from '../../../../model/vector.ts';
import { hex } from '../cases.ts';
import { chunked, decodings, fatal, lenient, sweeps } from './inputs.ts';

const TRAILS = '40-7e,80-fc';

/** The escape sequences of ISO-2022-JP. */
const [ASCII, ROMAN, KATAKANA, KANJI] = ['1b 28 42', '1b 28 4a', '1b 28 49', '1b 24 42'];

export function japaneseCases(): Vector[] {
  return [...shiftJis(), ...eucJp(), ...iso2022()];
}

function shiftJis(): Vector[] {
  return [
    ...sweeps('shift_jis', {
      'shift_jis.index': {
        ascii: '00-19,1b,1d-7e',
        'bytes-1a-1c-7f': '1a,1c,7f',
        'byte-80': '80',
        katakana: 'a1-df',
        symbols: `81,83 ${TRAILS} 0a`,
        'high-trails': '82,84-88,98,eb-ec,ef,fc 80-fc 0a',
        'low-trails': '82,84,87,98,fc 40-7e 0a',
        'row-82-letters': '82 4f-58,60-79',
        'row-84-letters': '84 40-60,70-7e',
        'row-87-signs': '87 40-5d,5f-75,7e',
        'row-98-kanji': '98 40-72',
        'row-fc-kanji': 'fc 40-4b',
        kanji: `89-97,99-9f,e0-ea ${TRAILS} 0a`,
        'ibm-kanji': `ed-ee,fa-fb ${TRAILS} 0a`,
        'private-use': `f0-f9 ${TRAILS}`,
      },
      'shift_jis.errors': {
        'never-leads': 'a0,fd-ff 41',
        'low-trails': '81,9f,e0,fc 20-3f 0a',
        'trails-fd-ff': '81,e0 fd-ff 0a',
        'unassigned-ascii-trails': '85-86,88,eb-ec,ef 40-7e 0a',
      },
    }),
    ...decodings('shift_jis', {
      'shift_jis.errors': { 'lead-at-the-end': lenient('41 93'), 'fatal-byte-a0': fatal('a0') },
      'shift_jis.state': { reuse: { earlier: hex('93'), ...lenient('5c') } },
    }),
    ...chunked('shift_jis', {
      'shift_jis.state': { 'byte-by-byte': '95|5c|b1|93|22|93', 'empty-chunk': '93||fa' },
    }),
  ];
}

function eucJp(): Vector[] {
  return [
    ...sweeps('euc-jp', {
      'euc-jp.index': {
        ascii: '00-7f',
        katakana: '8e a1-df',
        symbols: 'a1-af a1-fe 0a',
        kanji: 'b0-f4 a1-fe 0a',
        'ibm-kanji': 'f5-fe a1-fe 0a',
        jis0212: '8f a1-f2,f4-fe a1-fe 0a',
        'jis0212-row-f3': '8f f3 a1-fe 0a',
      },
      'euc-jp.errors': {
        'bytes-80-9f': '80-8d,90-9f 41',
        'bytes-a0-and-ff': 'a0,ff 41',
        'ascii-trails': '8e-8f,a1,fe 00-7f 0a',
        'high-trails': 'a1,fe 80-a0,ff 0a',
        'past-katakana': '8e e0-fe 0a',
      },
    }),
    ...decodings('euc-jp', {
      'euc-jp.errors': {
        'third-ascii': lenient('8f b0 41'),
        'two-at-the-end': lenient('41 8f b0'),
        'fatal-trail': fatal('a4 22'),
      },
      'euc-jp.state': {
        'jis0212-ends': fatal('8fb0a1 b0a1'),
        'jis0212-ends-on-error': lenient('8fa1a1 b0a1'),
        reuse: { earlier: hex('8f b0'), ...lenient('b0a1') },
      },
    }),
    ...chunked('euc-jp', { 'euc-jp.state': { 'byte-by-byte': '8f|b0||a1|8e|b1|a4|a2|a4' } }),
  ];
}

function iso2022(): Vector[] {
  return [
    ...sweeps('iso-2022-jp', {
      'iso-2022-jp.sets': {
        ascii: '00-0d,10-1a,1c-7f',
        roman: `${ROMAN} 00-0d,10-1a,1c-7f`,
        katakana: `${KATAKANA} 21-5f`,
        jis0208: `${KANJI} 21-7e 21-7e`,
      },
      'iso-2022-jp.errors': {
        'shifts-and-high-bytes': '0e-0f,80-ff 41',
        'past-katakana': `${KATAKANA} 20,60-7f`,
      },
    }),
    ...decodings('iso-2022-jp', {
      'iso-2022-jp.sets': {
        'jis-1978': fatal(`1b2440 3021 ${ASCII} 5c`),
        'ends-in-kanji': fatal(`${KANJI} 2422`),
        'roman-past-a-newline': fatal(`${ROMAN} 5c 0a 5c 7e`),
      },
      'iso-2022-jp.escapes': {
        alone: fatal(ASCII),
        'two-in-a-row': lenient(`${KANJI} ${ASCII} 41`),
        'fatal-two-in-a-row': fatal(`${ASCII} ${ASCII}`),
        'unknown-second': lenient('1b 41 42'),
        'unknown-third': lenient('1b 28 5a 41'),
        'of-jis0212': lenient('1b 24 28 44 3021'),
        'of-gb2312': lenient('1b 24 41 3021'),
        'unknown-keeps-the-set': lenient(`${ROMAN} 5c 1b 5c`),
        'one-at-the-end': lenient('41 1b'),
        'two-at-the-end': lenient('41 1b 24'),
      },
      'iso-2022-jp.errors': {
        'newline-in-kanji': lenient(`${KANJI} 2422 0a 2422`),
        'newline-in-katakana': lenient(`${KATAKANA} 31 0a 31`),
        'escape-as-trail': lenient(`${KANJI} 24 ${ASCII} 41`),
        'space-as-trail': lenient(`${KANJI} 24 20 2422`),
        'lead-at-the-end': lenient(`${KANJI} 24`),
        'fatal-high-byte': fatal('80'),
      },
      'iso-2022-jp.state': {
        reuse: { earlier: hex(`${KANJI} 2422`), ...lenient('2422') },
        'reuse-after-an-escape': { earlier: hex(ASCII), ...fatal(`${ROMAN} 5c`) },
        'reuse-after-failure': { earlier: hex(`${ROMAN} 80`), ...fatal('5c') },
      },
    }),
    ...chunked('iso-2022-jp', {
      'iso-2022-jp.state': { 'byte-by-byte': '1b|24||42|24|22|24|24|1b|28|42|41' },
    }),
  ];
}
