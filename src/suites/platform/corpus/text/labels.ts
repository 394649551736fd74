import type { Vector } from '../../../../model/vector.ts';
import { documents, each } from '../cases.ts';

/** The spellings that most parts of ISO 8859 have. */
const iso = (part: number): string => `iso8859-${part} iso8859${part}`;
const dated = (part: number, year: number, register: number): string =>
  `${iso(part)} iso_8859-${part} iso_8859-${part}:${year} iso-ir-${register}`;
const latin = (number: number): string => `latin${number} l${number} csisolatin${number}`;
const windows = (page: number): string => `cp${page} x-cp${page}`;

/** Each encoding's labels, beside its name. */
export const LABELS: Record<string, string> = {
  'utf-8': 'utf8 unicode-1-1-utf-8 unicode11utf8 unicode20utf8 x-unicode20utf8',
  'utf-16be': 'unicodefffe',
  'utf-16le': 'utf-16 ucs-2 unicode unicodefeff csunicode iso-10646-ucs-2',
  ibm866: '866 cp866 csibm866',
  'iso-8859-2': `${dated(2, 1987, 101)} ${latin(2)}`,
  'iso-8859-3': `${dated(3, 1988, 109)} ${latin(3)}`,
  'iso-8859-4': `${dated(4, 1988, 110)} ${latin(4)}`,
  'iso-8859-5': `${dated(5, 1988, 144)} cyrillic csisolatincyrillic`,
  'iso-8859-6': `${dated(6, 1987, 127)} arabic csisolatinarabic asmo-708 ecma-114 iso-8859-6-e iso-8859-6-i csiso88596e csiso88596i`,
  'iso-8859-7': `${dated(7, 1987, 126)} greek greek8 csisolatingreek ecma-118 elot_928 sun_eu_greek`,
  'iso-8859-8': `${dated(8, 1988, 138)} hebrew visual csisolatinhebrew iso-8859-8-e csiso88598e`,
  'iso-8859-8-i': 'logical csiso88598i',
  'iso-8859-10': `${iso(10)} ${latin(6)} iso-ir-157`,
  'iso-8859-13': iso(13),
  'iso-8859-14': iso(14),
  'iso-8859-15': `${iso(15)} iso_8859-15 l9 csisolatin9`,
  'iso-8859-16': '',
  'koi8-r': 'koi koi8 koi8_r cskoi8r',
  'koi8-u': 'koi8-ru',
  macintosh: 'mac csmacintosh x-mac-roman',
  'windows-874': `iso-8859-11 ${iso(11)} tis-620 dos-874`,
  'windows-1250': windows(1250),
  'windows-1251': windows(1251),
  'windows-1252': `${windows(1252)} iso-8859-1 ${dated(1, 1987, 100)} ${latin(1)} ascii us-ascii ansi_x3.4-1968 cp819 ibm819`,
  'windows-1253': windows(1253),
  'windows-1254': `${windows(1254)} iso-8859-9 ${dated(9, 1989, 148)} ${latin(5)}`,
  'windows-1255': windows(1255),
  'windows-1256': windows(1256),
  'windows-1257': windows(1257),
  'windows-1258': windows(1258),
  'x-mac-cyrillic': 'x-mac-ukrainian',
  'x-user-defined': '',
  gbk: 'x-gbk chinese gb2312 csgb2312 gb_2312 gb_2312-80 iso-ir-58 csiso58gb231280',
  gb18030: '',
  big5: 'big5-hkscs cn-big5 csbig5 x-x-big5',
  'euc-jp': 'x-euc-jp cseucpkdfmtjapanese',
  'iso-2022-jp': 'csiso2022jp',
  shift_jis: 'shift-jis sjis x-sjis csshiftjis ms932 ms_kanji windows-31j',
  'euc-kr':
    'cseuckr korean windows-949 ksc5601 ksc_5601 ks_c_5601-1987 ks_c_5601-1989 csksc56011987 iso-ir-149',
};

export function labelCases(): Vector[] {
  return documents('text-labels', {
    'label.names': each(Object.entries(LABELS), ([name, labels]) => [
      name,
      `${name} ${labels}`.trim().replaceAll(' ', ','),
    ]),
    'label.case': {
      upper: 'UTF-8,LATIN1,SHIFT_JIS,KOI8-R,UTF-16BE',
      mixed: 'uTf8,Windows-1251,eUC-kR',
      'kelvin-sign': '\u212aoi8-r,euc-\u212ar',
      'long-s-and-dotless-i': '\u017fjis,lat\u0131n1,LAT\u0130N1',
    },
    'label.space': {
      leading: ' utf-8,\tutf-8,\nutf-8,\futf-8,\rutf-8',
      trailing: 'gbk ,gbk\t,gbk\n,gbk\f,gbk\r',
      'with-upper-case': ' \t\r\n\fLATIN2\f\n\r\t ',
      'vertical-tab': '\vutf-8,utf-8\v',
      'not-ascii': '\u00a0utf-8,utf-8\u00a0,utf-8\u2028,utf-8\ufeff,\u3000utf-8,utf-8\u0085',
      null: 'utf-8\0,\0utf-8',
      inside: 'utf -8,utf 8,shift jis',
    },
    'label.unknown': {
      empty: ', ',
      'other-encodings': 'utf-7,utf-32,utf-32le,cesu-8,scsu,ibm037,cp437,iso-8859-12',
      'euc-tw': 'euc-tw',
      cp936: 'cp936',
      'other-spellings': 'utf_8,utf16,utf16le,ucs2,latin-1,latin9,eucjp,cp932,cp949,iso885916',
      'not-encodings': 'binary,hex,base64,undefined,null',
      'object-members': 'constructor,__proto__,toString',
      decorated: '"utf-8",utf-8;,charset=utf-8',
    },
    'label.replacement': {
      name: 'replacement,REPLACEMENT',
      labels: 'iso-2022-kr,csiso2022kr,iso-2022-cn,iso-2022-cn-ext,hz-gb-2312',
    },
  });
}
