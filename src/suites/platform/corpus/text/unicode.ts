import type { Vector } from '../../../../model/vector.ts';
import { cases, each } from '../cases.ts';
import { string, tableOf } from './inputs.ts';

/** The gaps leave out code points whose mappings have changed since Unicode 15.0. */
const DECOMPOSABLE = {
  alphabets: '0-557,559-58a,58d-209c,20a0-24ff,2a0c,2a74-2a76,2adc,2c7c-2c7d,2d6f',
  'east-asian': '2e80-33ff,f900-ffff,2f800-2fa1d',
  supplementary:
    '10780-107ba,11099-110ab,1d15e-1d1c0,1d400-1d6a5,1d6a8-1d7ff,1ee00-1eeff,1f100-1f251',
};
const CASED = {
  'latin-1': '0-ff',
  alphabets:
    '100-19a,19c-263,265-276,278-27b,27d-556,561-587,10a0-10ff,13a0-13ff,1c80-1c88,1c90-1fff',
  others: '2100-218f,24b6-24e9,2c00-2d2f,a640-a7ca,ab53,ab70-abbf,fb00-fb17,ff21-ff5a',
  supplementary: '10400-105bc,10c80-10cff,118a0-118df,16e40-16e7f,1e900-1e943',
};

/** Composition is reached only from decomposed text. */
const FORMS = ['NFD', 'NFKD', 'NFC', 'NFKC', 'NFD NFC'];

function sweeps(
  all: string[],
  blocks: Record<string, string>,
): Record<string, { mappings: string; points: string }> {
  const pairs = all.flatMap((mappings) =>
    Object.entries(blocks).map(([block, points]) => ({ mappings, block, points })),
  );
  return each(pairs, ({ block, ...args }) => [`${args.mappings.replace(' ', '-')}-${block}`, args]);
}

export function unicodeCases(): Vector[] {
  return [
    ...cases(
      'text-map-each',
      { mappings: '', points: '' },
      {
        'normalize.tables': sweeps(FORMS, DECOMPOSABLE),
        'normalize.hangul': sweeps(['NFD', 'NFD NFC'], { syllables: 'ac00-d7a4' }),
        'case.tables': sweeps(['toLowerCase', 'toUpperCase'], CASED),
      },
    ),
    ...cases(
      'text-map',
      { mappings: '', ...string('') },
      tableOf<[string, string], object>(
        {
          'normalize.order': {
            'by-class': ['NFD', 'q\u0301\u0323\u0327\u0334\u05b0\u0345\u0315'],
            'equal-classes-stay': ['NFD', 'q\u0308\u0301 q\u0301\u0308'],
            'after-decomposing': ['NFKD', '\u1e9b\u0323\u0f73\u0f71'],
            'grapheme-joiner': ['NFD', 'q\u0301\u034f\u0323'],
            'no-starter': ['NFC', '\u0301\u0323a'],
            'forty-marks': ['NFC', `a${'\u0301\u0323'.repeat(20)}`],
          },
          'normalize.compose': {
            'in-two-steps': ['NFC', 'e\u0302\u0323 \u1e0b\u0323'],
            'past-a-lower-class': ['NFC', 'a\u0316\u0301'],
            blocked: ['NFC', 'a\u0305\u0301'],
            'two-starters': ['NFC', '\u0b47\u0b3e \u0b47\u0300\u0b3e'],
            excluded: ['NFC', '\u0915\u093c \u2add\u0338 \u0308\u0301 \u{1d157}\u{1d165}'],
            singletons: ['NFC', '\u212b\u2126\u037e\uf900'],
            'after-compatibility': ['NFKC', '\uff76\uff9e \u017f\u0307 \ufb01\u0301'],
            'after-long-ascii': ['NFC', `${'a'.repeat(67)}\u030a`],
          },
          'normalize.hangul': {
            jamo: ['NFC', '\u1100\u1161\u11a8 \u1112\u1175\u11c2 \uac00\u11a8'],
            'past-the-edges': [
              'NFC',
              '\uac00\u11a7 \uac00\u11c3 \uac01\u11a8 \u1113\u1161 \u1100\u1176',
            ],
          },
          'normalize.call': {
            'default-form': ['normalize', 'e\u0301\ufb01'],
            'lower-case-form': ['nfc', 'a'],
            'empty-form': ['', ''],
            'lone-surrogates': ['NFKC', 'e\ud800\u0301\udc00e\u0301'],
          },
          'case.sigma': {
            final: ['toLowerCase', 'ΟΔΟΣ ΟΔΟΣ'],
            'not-final': ['toLowerCase', 'Σ ΣΑ ΑΣΑ 1Σ ΑΣΣ'],
            'ignorable-before': ['toLowerCase', "Α\u0301Σ Α.Σ Α\u00adΣ 'Σ"],
            'ignorable-after': ['toLowerCase', "ΑΣ\u0301 ΑΣ'Α ΑΣ\u180eΑ"],
            'supplementary-letters': ['toLowerCase', '\u{10400}Σ ΑΣ\u{10400}'],
          },
          'case.special': {
            'latin-1-grows': ['toUpperCase', 'stra\xdfe \xdf\xdf'],
            'leaves-latin-1': ['toUpperCase', 'a\xff\xb5'],
            'no-turkish-lower': ['toLowerCase', 'I\u0130I\u0307'],
            'no-turkish-upper': ['toUpperCase', 'i\u0131i\u0307'],
            'greek-keeps-accents': ['toUpperCase', '\u03ac\u0390\u1fb3\u03b1\u0345'],
            'long-ascii-edges': ['toLowerCase', `${'@AZ[`az{'.repeat(5)}\xc0\xd7`],
            'lone-surrogates': ['toUpperCase', 'a\ud801b\udc28\ud801\udc28'],
          },
        },
        ([mappings, text]) => ({ mappings, ...string(text) }),
      ),
    ),
  ];
}
