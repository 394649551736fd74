const ES = 'ECMA-262';

export const NUMBER_RULES = {
  'number.to-string': [
    `${ES}, Number::toString`,
    'A number is written with the fewest digits that identify it, and without an exponent from 1e-6 to below 1e21.',
  ],
  'number.radix': [
    `${ES}, Number.prototype.toString`,
    'The radix is an integer from 2 to 36, and digits past 9 are lowercase letters.',
  ],
  'number.to-fixed': [
    `${ES}, Number.prototype.toFixed`,
    'The exact value is rounded to 0 to 100 decimals, a tie away from zero. From 1e21 it is written as by toString.',
  ],
  'number.to-precision': [
    `${ES}, Number.prototype.toPrecision`,
    'The exact value is rounded to 1 to 100 digits, a tie away from zero. An exponent is written if it is under -6 or no less than the precision.',
  ],
  'number.to-exponential': [
    `${ES}, Number.prototype.toExponential`,
    'The exact value is rounded to 0 to 100 decimals, a tie away from zero, or without an argument to as many as it needs.',
  ],
  'number.grammar': [
    `${ES}, StringToNumber`,
    'Between white space, the whole text is a signed decimal, Infinity, an unsigned 0x, 0o or 0b integer, or nothing. Any other is NaN.',
  ],
  'number.rounding': [
    `${ES}, RoundMVResult`,
    'A decimal of up to 20 digits, or an integer with a prefix, becomes the nearest double, with ties to even.',
  ],
  'number.parse-float': [
    `${ES}, parseFloat`,
    'After white space, the longest prefix that is a signed decimal or Infinity is read.',
  ],
  'number.parse-int': [
    `${ES}, parseInt`,
    'After white space and a sign, the longest run of digits is read. The radix is a 32-bit integer, and only 0 and 16 take 0x.',
  ],
  'bigint.parse': [
    `${ES}, StringToBigInt and NumberToBigInt`,
    'A text is a signed decimal integer, an unsigned one with a prefix, or nothing. A number must be an integer, and is taken exactly.',
  ],
  'bigint.to-string': [
    `${ES}, BigInt.prototype.toString`,
    'Every digit is written, in a radix from 2 to 36.',
  ],
  'bigint.to-number': [
    `${ES}, Number ( value )`,
    'A BigInt becomes the nearest double, with ties to even.',
  ],
} satisfies Record<string, [source: string, statement: string]>;
