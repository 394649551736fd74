import type { Vector } from '../../../model/vector.ts';
import { documents, hex } from './cases.ts';

const { raw } = String;

export function jsonCases(): Vector[] {
  return documents('json', {
    'json.text': {
      literals: '[true,false,null]',
      'bare-scalar': '7',
      'white-space': ' \t\r\n[ 1 ,\n{ "a" : 2 } ] \n',
      empty: '',
      'two-values': '1 2',
      'form-feed': '\f1',
      'no-break-space': '\u00a01',
      'byte-order-mark': '\ufeff1',
      'trailing-nul': '1\0',
      comment: '[1/**/]',
      'capital-literal': 'True',
    },
    'json.structure': {
      empties: '[[],{},[{}],{"":[]}]',
      'array-trailing-comma': '[1,]',
      'object-trailing-comma': '{"a":1,}',
      hole: '[1,,2]',
      'bare-name': '{a:1}',
      'no-colon': '{"a" 1}',
      mismatched: '[1}',
      unclosed: '{"a":[1]',
    },
    'json.number': {
      forms: '[0,-0,1.50,1e2,1E+2,1e-02,0e0]',
      'leading-zero': '01',
      plus: '+1',
      'lone-minus': '-',
      'no-fraction': '1.',
      'no-integer': '.5',
      'no-exponent': '1e+',
      hexadecimal: '0x10',
      nan: 'NaN',
      infinity: '-Infinity',
      'arabic-digit': '1\u0661',
    },
    'json.rounding': {
      'ties-to-even': '[9007199254740993,9007199254740995]',
      shortest: '[0.10000000000000001,0.30000000000000004,1e23]',
      'exponent-form': '[1e20,1e21,0.000001,0.0000001]',
      largest: '[1.7976931348623158e308,1.7976931348623159e308]',
      smallest: '[2.4703282292062327e-324,2.4703282292062328e-324]',
      'around-subnormal': '[2.2250738585072011e-308,2.2250738585072012e-308]',
      'huge-exponents': '[1e99999999999,1e-99999999999,0e99999999999]',
    },
    'json.string': {
      escapes: raw`"\"\\\/\b\f\n\r\t"`,
      'unicode-escapes': raw`"\u0000\u001F\u0041\u00e9"`,
      'delete-and-separators': '"\x7f\u2028\u2029"',
      'raw-tab': '"\t"',
      'raw-line-feed': '"\n"',
      'hex-escape': raw`"\x41"`,
      'braced-escape': raw`"\u{41}"`,
      'short-escape': '"\\u041"',
      'single-quotes': "'a'",
      unclosed: raw`"a\"`,
    },
    'json.surrogate': {
      pair: raw`"\ud83d\uDE00"`,
      'lone-lead': raw`"\uD83D"`,
      reversed: raw`"\ude00\ud83d"`,
    },
    'json.keys': {
      duplicate: '{"a":1,"b":2,"a":3}',
      'duplicate-by-escape': raw`{"a":1,"\u0061":2}`,
      'indices-first': '{"b":0,"10":0,"2":0,"-1":0,"01":0}',
      'largest-index': '{"a":0,"4294967295":0,"4294967294":0}',
      proto: '{"__proto__":{"a":1},"toJSON":2}',
    },
    'json.utf-8': {
      astral: '"\u{1f600}"',
      'latin-1': hex('22 e9 22'),
      'encoded-surrogate': hex('22 eda080 22'),
      'utf-16': hex('fffe 3100'),
    },
    'json.depth': {
      'ten-thousand': '['.repeat(10_000) + ']'.repeat(10_000),
    },
  });
}
