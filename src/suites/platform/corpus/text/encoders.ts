import type { Vector } from '../../../../model/vector.ts';
import { codeUnits } from '../../ops/text.ts';
import { cases, counting, documents } from '../cases.ts';
import { string, tableOf } from './inputs.ts';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const LATIN_1 = String.fromCharCode(...counting(256, 0));

export function encoderCases(): Vector[] {
  return [...encoding(), ...base64()];
}

function encoding(): Vector[] {
  const into = (text: string, room: number): { string: Uint8Array; room: number } => ({
    ...string(text),
    room,
  });
  return [
    ...documents(
      'text-encode',
      tableOf(
        {
          'encode.utf-8': {
            empty: '',
            'length-edges': '\0\x7f\x80\u07ff\u0800\ud7ff\ue000\uffff\u{10000}\u{10ffff}',
            'latin-1': LATIN_1,
            'mark-and-noncharacters': '\ufeff\ufffe\ufdd0\ufffd',
            'nothing-is-normalized': 'e\u0301\u212b\r\n\r',
            'pairs-across-any-block': `a${'\u{1f600}'.repeat(600)}`,
            'after-long-ascii': `${'a'.repeat(67)}\xe9`,
          },
          'encode.surrogates': {
            'lone-lead': '\ud800a\udbff\ue000',
            'lone-trail': 'a\udc00\udfff',
            'lead-at-the-end': 'a\ud83d',
            'reversed-pair': '\ude00\ud83d',
            'two-leads': '\ud83d\ud83d\ude00',
          },
        },
        codeUnits,
      ),
    ),
    ...cases('text-encode-into', into('', 0), {
      'encode.into': {
        'no-room': into('a', 0),
        'no-text': into('', 2),
        'room-to-spare': into('a\0\xe9', 8),
        'ascii-cut': into('abcdef', 4),
        'two-bytes-exact': into('\xe9\u07ff', 4),
        'two-bytes-short': into('a\xe9', 2),
        'greek-exact': into('\u03b1\u0400a', 4),
        'three-bytes-exact': into('\u20aca', 3),
        'three-bytes-short': into('a\u20ac', 3),
        'pair-exact': into('\u{1f600}a', 4),
        'pair-short': into('a\u{1f600}', 4),
        'stops-at-the-first-misfit': into('\u20aca', 2),
        'lone-surrogates': into('\udc00a\ud800', 7),
        'lone-surrogate-short': into('\ud800', 2),
        'long-latin-1': into('\xe9'.repeat(40), 51),
        'long-mixed': into('a\u0416\u20ac\u{1f600}'.repeat(9), 59),
      },
    }),
    ...documents('text-encode-stream', {
      'text-stream.encode': {
        'inside-a-pair': '0041 d83d|de00 0042',
        'empty-chunk-in-a-pair': 'd83d||de00',
        'lead-then-lead': 'd83d|d83d|de00',
        'lead-then-ascii': 'd83d|0041|de00',
        'lead-at-the-end': '0041|d83d',
      },
    }),
  ];
}

function base64(): Vector[] {
  return [
    ...documents(
      'text-atob',
      tableOf(
        {
          'atob.alphabet': {
            empty: '',
            whole: ALPHABET,
            long: ALPHABET.repeat(17),
            'high-bytes': 'gJ/Dqf8A',
            'url-minus': 'ab-d',
            'url-underscore': 'ab_d',
            punctuation: 'TG9j.aw=',
            'null-at-the-end': 'TG9\0',
            'low-byte-is-a-letter': 'TG9\u0141',
            'high-bit-on-a-letter': 'TG9\xc1',
          },
          'atob.padding': {
            two: 'TA==',
            one: 'TG8=',
            'two-left-out': 'TA',
            'one-left-out': 'TG8',
            'one-too-few': 'TA=',
            'one-too-many': 'TG8==',
            'after-a-whole-group': 'TG9j====',
            three: 'T===',
            alone: '==',
            inside: 'TA==TA==',
            'before-a-letter': 'TA=A',
            'one-letter-over': 'TG9ja',
            'spare-bits-of-two': 'TP==',
            'spare-bits-of-three': 'TG/',
          },
          'atob.space': {
            'all-five': ' T\tG\n9\fj\r',
            alone: ' \n',
            'inside-padding': 'TA = = ',
            'does-not-count': 'TG9ja   ',
            'vertical-tab': 'TG9j\v',
            'no-break-space': '\xa0TG9j',
            'line-separator': 'TG9j\u2028',
          },
        },
        codeUnits,
      ),
    ),
    ...documents(
      'text-btoa',
      tableOf(
        {
          'btoa.bytes': {
            empty: '',
            'one-byte': '\xff',
            'two-bytes': '\xfb\xf0',
            'spaces-and-nulls': ' \0\r\n\0 ',
            'every-byte': LATIN_1,
            long: LATIN_1.repeat(5),
            'u-0100': 'a\u0100',
            euro: '\u20ac',
            'lone-surrogate': '\ud800',
          },
        },
        codeUnits,
      ),
    ),
  ];
}
