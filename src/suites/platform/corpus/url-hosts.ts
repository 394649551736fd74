import type { Vector } from '../../../model/vector.ts';
import { each, mapTable, type Table } from './cases.ts';
import { parsing } from './url.ts';

function hosts(scheme: string, table: Table<string>): Vector[] {
  return parsing(mapTable(table, (host) => `${scheme}://${host}/`));
}

function hexOf(character: string): string {
  return character.charCodeAt(0).toString(16).padStart(2, '0');
}

export function urlHostCases(): Vector[] {
  return [
    ...hosts('http', {
      'url-host.domain': {
        escapes: '%41b%2eTEST',
        'escaped-utf-8': '%C3%A9.test',
        'escaped-bad-utf-8': '%E9.test',
        'escaped-twice': '%2541.test',
        'empty-labels': '.a..test.',
        hyphens: '-a-.ab--c._d.test',
        long: `${'a'.repeat(64)}.`.repeat(4) + 'test',
        punctuation: "a!$&'()+,;=~z",
        'rare-punctuation': 'a"`{}z',
        asterisk: '*.test',
      },
      'url-host.forbidden': {
        ...each(' <>[]^|\0\x1f\x7f'.split(''), (one) => [`raw-${hexOf(one)}`, `a${one}z`]),
        ...each('\t#/:?@\\'.split(''), (one) => [`escaped-${hexOf(one)}`, `a%${hexOf(one)}z`]),
        'mapped-to-slash': 'a\u2100z',
      },
      'url-host.ipv4': {
        radixes: '0XfF.0377.255.00',
        'one-number': '3232235777',
        'two-numbers': '10.0xffffff',
        'three-numbers': '10.1.513',
        'bare-0x': '0x.0x.0x.0x',
        'final-dot': '10.0.0.1.',
        'two-final-dots': '10.0.0.1..',
        largest: '4294967295',
        'past-32-bits': '4294967296',
        'past-64-bits': '0x10000000000000001',
        'last-too-large': '10.1.65536',
        'first-too-large': '256.0.0.1',
        'five-numbers': '1.2.3.4.5',
        'empty-number': '1..3.4',
        'bad-octal': '1.2.3.08',
        'name-then-number': 'h.test.0x1',
        'number-then-name': '1.2.3.0xg',
        'full-width': '\uff11\uff10\u3002%31',
      },
      'url-host.ipv6': {
        'capitals-and-zeros': '[00AB:0C:D:E:F:1:2:3]:81',
        'all-zero': '[0:0:0:0:0:0:0:0]',
        'first-of-equal-runs': '[1:0:0:2:3:0:0:4]',
        'longest-run': '[0:0:1:0:0:0:2:3]',
        'run-at-end': '[1:0:2:3:4:5::]',
        'single-zero': '[1:2:3::5:6:7:8]',
        'mapped-ipv4': '[::ffff:10.0.1.255]',
        'ipv4-leading-zero': '[::10.0.0.01]',
        'ipv4-short': '[::10.0.1]',
        'ipv4-too-large': '[::10.0.0.256]',
        'ipv4-too-late': '[1:2:3:4:5:6:7:10.0.0.1]',
        'two-gaps': '[1::2::3]',
        'seven-pieces': '[1:2:3:4:5:6:7]',
        'eight-and-gap': '[1:2:3:4::5:6:7:8]',
        'five-digits': '[::00001]',
        'final-colon': '[::1:]',
        zone: '[fe80::1%25en0]',
        unclosed: '[::1',
      },
      'url-host.idna-mapping': {
        capitals: 'GR\u00dcN.\u0414\u041e\u041c',
        'sharp-s': 'stra\u00dfe.test',
        'final-sigma': '\u03bf\u03b4\u03cc\u03c2.test',
        'dotted-capital-i': '\u0130z.test',
        decomposed: 'cafe\u0301.\u1112\u1161\u11ab',
        compatibility: '\uff21\ufb01\u2168\u{1d41b}.test',
        dots: 'a\u3002b\uff0ec\uff61test',
        ignored: 'a\u00ad\u200b\ufe0f\ufeffz.test',
        'only-ignored': '\u00ad',
        astral: '\u{1f41f}.\u{20000}',
        punycode: 'XN--Grn-IOA.test',
        'no-hyphen-or-std3-rule': '-\u00e9_-.ab--\u00e9',
        'no-length-rule': `${'a'.repeat(64)}\u00e9..test`,
      },
      'url-host.idna-validity': {
        'joiner-after-virama': '\u0915\u094d\u200d\u0937.test',
        'joiner-alone': 'a\u200dz.test',
        'non-joiner-in-arabic': '\u0628\u200c\u0628.test',
        'non-joiner-alone': 'a\u200cz.test',
        'right-to-left': '\u05d0\u05d11.test',
        'both-directions': 'a\u05d0.test',
        'digit-before-right-to-left': '1\u05d0.test',
        'two-kinds-of-digit': '\u06281\u0661.test',
        'leading-mark': '\u0301a.test',
        'private-use': 'a\ue000.test',
        replacement: 'a\ufffd.test',
        'digit-with-stop': '\u2488test',
        'bad-punycode': '\u00e9.xn--0',
        'punycode-of-capital': '\u00e9.xn--wca',
        'punycode-not-ascii': 'xn--\u00e9.test',
      },
      'url-host.idna-ascii': { 'bad-punycode': 'XN--0.test' },
    }),
    ...hosts('x', {
      'url-host.opaque': {
        'case-and-escapes': 'Ab%41%zz.TEST:80',
        encoded: 'a\x01\x7f\u00e9z',
        punctuation: 'a!"$&\'()*+,;=_`{}~z',
        'no-ipv4': '0x7f.1',
        ipv6: '[0:0::A]',
        ...each(' <\\^|\0'.split(''), (one) => [`raw-${hexOf(one)}`, `a${one}z`]),
      },
    }),
  ];
}
