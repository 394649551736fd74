import type { Vector } from '../../../model/vector.ts';
import { asciiJson } from '../ops/arguments.ts';
import { writeDoubles } from '../ops/numbers.ts';
import { cases, mapTable, NONE, type Table } from './cases.ts';

// The standard leaves some digits open, and no case asks for them: the last of a shortest form that
// has rivals, a fraction in a radix that is no power of two, and those past the 20th of a decimal.

/** The values, and then the call's own argument, if it has one. */
type Case<Value> = [values: Value[], extra?: unknown];

function formatting(call: string, table: Table<Case<number>>): Vector[] {
  return cases(
    'number-format',
    { call, extra: '', values: NONE },
    mapTable(table, ([values, ...extra]) => ({
      extra: asciiJson(extra),
      values: writeDoubles(values),
    })),
  );
}

function reading(
  op: 'number-parse' | 'bigint',
  call: string,
  table: Table<Case<unknown>>,
): Vector[] {
  return cases(
    op,
    { call, extra: '', values: '' },
    mapTable(table, ([values, ...extra]) => ({
      extra: asciiJson(extra),
      values: asciiJson(values),
    })),
  );
}

const SPECIAL = [0, -0, NaN, Infinity, -Infinity];
const SAFE = Number.MAX_SAFE_INTEGER;
const SPACES = '\t\n\v\f\r \u00a0\u1680\u2000\u200a\u2028\u2029\u202f\u205f\u3000\ufeff';
const NOT_SPACES = ['\0', '\x1c', '\x85', '\u180e', '\u200b'].map((one) => `${one}1`);
const HARD_DECIMALS = [
  '9007199254740993',
  '9007199254740995',
  '9007199254740993.0001',
  '1e23',
  '8.41e21',
  '0.1',
  '4.35',
  '1.0000000000000001110',
  '1.0000000000000001111',
  '123456789e-30',
];
const EXTREMES = [
  '1.7976931348623158e308',
  '1.7976931348623159e308',
  '2.2250738585072011e-308',
  '2.2250738585072012e-308',
  '2.4703282292062327e-324',
  '2.4703282292062328e-324',
  '-1e-400',
];

export function numberCases(): Vector[] {
  return [...formatCases(), ...parseCases(), ...bigintCases()];
}

function formatCases(): Vector[] {
  return [
    ...formatting('toString', {
      'number.to-string': {
        special: [SPECIAL],
        shortest: [[0.1, 4.35, -123.456, 0.1 + 0.7, 1 / 3, 5e-310]],
        'seventeen-digits': [[1000.1000000000001, 1000.1000000000004]],
        'large-threshold': [[1e20, 999999999999999e6, 1e21, -1.5e21]],
        'small-threshold': [[1e-6, 1.25e-6, 9.9e-7, -1e-7]],
        integers: [[2 ** 31, -(2 ** 31) - 1, 2 ** 32, SAFE, 123456789012345e5]],
        'powers-of-ten': [[1e22, 1e23, 1e100, 1e308, 1e-307]],
        'radix-10': [[1e21, 1e-7, 0.1], 10],
      },
      'number.radix': {
        binary: [[-5, 0.1, -0.5, 2 ** 32, 2 ** 70, 2 ** -30], 2],
        octal: [[8.125, SAFE], 8],
        hexadecimal: [[-255.75, 0.1, 2 ** 31, SAFE, 2 ** 80], 16],
        'radix-36': [[35, -36, 2 ** 32, SAFE], 36],
        special: [SPECIAL, 3],
        truncated: [[35], 36.9],
        'too-small': [[1, NaN], 1],
        'too-large': [[1], 37],
        zero: [[1], 0],
      },
    }),
    ...formatting('toFixed', {
      'number.to-fixed': {
        'ties-0': [[0.5, 1.5, 2.5, -0.5, -2.5, 0.49999999999999994], 0],
        'ties-2': [[0.125, 0.375, -0.625, 1024.125], 2],
        'near-ties': [[1.005, 1.255, 8.345, 10.235, 0.615, -1.045], 2],
        carry: [[9.96, 99.99, 0.95, 0.05, 0.04], 1],
        'negative-to-zero': [[-0.0001, -1e-300, -0], 2],
        special: [SPECIAL, 1],
        'no-argument': [[1.5, 1e-7, 123.4]],
        large: [[2 ** 60, 1e21 - 2 ** 17, 1e21, -1e21], 2],
        'exact-digits': [[0.1, 1e-7, 123.456], 25],
        'most-digits': [[2 ** -101, 0.3], 100],
        'too-many': [[1, NaN], 101],
        negative: [[1], -1],
        truncated: [[1.5], -0.9],
      },
    }),
    ...formatting('toPrecision', {
      'number.to-precision': {
        'ties-1': [[2.5, 25, -0.25, 8.5, 95], 1],
        'near-ties': [[1.005, 1.125, 2.675, 1005, 1.255], 3],
        'large-threshold': [[999, 999.5, 1000, 100, 12], 3],
        'small-threshold': [[1e-6, 9.99e-7, 9.9e-7, 1.25e-7], 2],
        special: [SPECIAL, 3],
        'no-argument': [[123.456, 1e21]],
        'exact-digits': [[0.1, 1e21, 1e23, 2 ** 80, 5e-324, Number.MAX_VALUE], 25],
        'most-digits': [[0.1], 100],
        zero: [[1, NaN, Infinity], 0],
        'too-many': [[1], 101],
      },
    }),
    ...formatting('toExponential', {
      'number.to-exponential': {
        'ties-0': [[2.5, 25, -45, 9.5, 0.25], 0],
        'near-ties': [[1.005, 1.125, 12_250, 1245, 9.995, 9.996], 2],
        special: [SPECIAL, 2],
        'no-argument': [[0, 1, 100, -123.456, 1e-7, 1e100, SAFE]],
        'exact-digits': [[0.1, 1e23, 5e-324, Number.MAX_VALUE], 24],
        'most-digits': [[0.1], 100],
        'too-many': [[1, NaN, Infinity], 101],
        negative: [[1], -1],
      },
    }),
  ];
}

function parseCases(): Vector[] {
  return [
    ...reading('number-parse', 'Number', {
      'number.grammar': {
        decimals: [['+1', '1.', '.5', '1.e2', '1E+2', '010', '09', '-0', '-.0e5']],
        incomplete: [['.', '+', '-', 'e1', '1e', '1e+', '.e1', '--1', '- 1']],
        trailing: [['1a', '1 2', '1,0', '1_0', '1n', '1f', '1\0', '1.2.3', '\u0661', '\uff11']],
        empty: [['', SPACES]],
        spaces: [[`${SPACES}7${SPACES}`]],
        'not-spaces': [NOT_SPACES],
        prefixes: [['0xfF', '0XA', '0o17', '0O7', '0b101', '0B1', '0x1e1']],
        'bad-prefixes': [['0x', '0o8', '0b2', '-0x1', '+0b1', '0x1.8', '0x1p1', '00x1']],
        infinity: [
          ['Infinity', '+Infinity', '-Infinity', 'infinity', 'INFINITY', 'Inf', 'Infinity1'],
        ],
      },
      'number.rounding': {
        'near-ties': [HARD_DECIMALS],
        extremes: [EXTREMES],
        'long-exponents': [
          ['1e4294967297', '1e-4294967297', '0e999999999999', `1e${'0'.repeat(30)}2`],
        ],
        'many-zeros': [[`0.${'0'.repeat(400)}1e401`, `1${'0'.repeat(400)}e-400`]],
        hexadecimal: [
          ['0xffffffff', '0x20000000000001', '0x20000000000003', '0x200000000000010000001'],
        ],
        'binary-and-octal': [[`0b1${'0'.repeat(52)}101`, '0o4000000000000000011']],
      },
    }),
    ...reading('number-parse', 'parseFloat', {
      'number.parse-float': {
        prefixes: [['1.5px', '1.2.3', '1e', '1e+', '1e2e3', '1.e1', '-.5.', '1_0', '1,5', '+2E1']],
        nothing: [['', ' ', '.', '-', 'e1', '.e1', '+-1', '\uff11']],
        'no-radix': [['0x10', '0b1', '0o7', '010']],
        infinity: [['Infinity1', '-Infinityx', '+Infinity', 'Infinit', 'infinity']],
        zero: [['-0', '-0x', '-.0']],
        spaces: [[`${SPACES}7`, ...NOT_SPACES]],
        rounding: [[...HARD_DECIMALS, ...EXTREMES]],
      },
    }),
    ...reading('number-parse', 'parseInt', {
      'number.parse-int': {
        prefixes: [['12px', '1.9', '1e3', '+7', '1_0', '010', '09', '0b1', '0o7']],
        hexadecimal: [['0x1F', '-0X10', '0x', '0xg']],
        nothing: [['', '-', '.5', '- 1', 'Infinity', '\u0661']],
        zero: [['-0', '-0.9']],
        spaces: [[`${SPACES}7`, ...NOT_SPACES]],
        numbers: [[1e21, 5e-7, 0.000005, -1.9]],
        large: [
          [
            '2147483648',
            '4294967297',
            '9007199254740993',
            '9007199254740995',
            '90071992547409930001',
          ],
        ],
        'radix-0': [['0x10', '10'], 0],
        'radix-2': [['102', '2', '0b1', `1${'0'.repeat(52)}101`], 2],
        'radix-10': [['0x10'], 10],
        'radix-16': [['0x10', 'fFg', '20000000000001', '200000000000010000001'], 16],
        'radix-36': [['zZ', '0x1', '1\u212a', '1['], 36],
        'radix-1': [['0'], 1],
        'radix-37': [['1'], 37],
        'radix-wraps': [['10'], 2 ** 32 + 16.5],
      },
    }),
  ];
}

function bigintCases(): Vector[] {
  const wide = ['0', '-255', `${2n ** 64n}`, `${10n ** 40n + 1n}`];
  return [
    ...reading('bigint', 'BigInt', {
      'bigint.parse': {
        decimals: [['+7', '-0', '010', '9007199254740993', `-${'9'.repeat(40)}`]],
        prefixes: [['0XfF', '0o17', '0b101', '0x1ffffffffffffffff', '-0x1', '+0b1', '0x', '0o8']],
        invalid: [['1n', '1.0', '1.', '1e3', '1_0', '-', '+', 'Infinity', '1 2']],
        spaces: [['', SPACES, `${SPACES}7${SPACES}`, ...NOT_SPACES]],
        numbers: [[1e21, 1e23, -(2 ** 63), 1.5, 1e-7, true, null]],
      },
    }),
    ...reading('bigint', 'toString', {
      'bigint.to-string': {
        decimal: [wide],
        'radix-7': [wide, 7],
        'radix-16': [wide, 16],
        'radix-36': [wide, 36],
        'radix-37': [['1'], 37],
      },
    }),
    ...reading('bigint', 'Number', {
      'bigint.to-number': {
        ties: [
          [
            2n ** 53n + 1n,
            2n ** 53n + 3n,
            -(2n ** 200n + 2n ** 147n),
            2n ** 200n + 2n ** 147n + 1n,
          ].map(String),
        ],
        largest: [
          [`0x${'f'.repeat(13)}b${'f'.repeat(242)}`, `0x${'f'.repeat(13)}c${'0'.repeat(242)}`],
        ],
      },
    }),
  ];
}
