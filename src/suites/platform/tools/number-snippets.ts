import { asciiJson, choose, jsonList } from '../ops/arguments.ts';
import { BIGINT_CALLS, NUMBER_METHODS, NUMBER_READERS, readDoubles } from '../ops/numbers.ts';
import type { Args } from '../ops/ops.ts';

const EXACTLY = [
  'const bits = (x) => new BigUint64Array(Float64Array.of(x).buffer)[0].toString(16).padStart(16, "0");',
  'const exactly = (x) => Object.is(x, -0) ? "-0" : Number.isSafeInteger(x) || !Number.isFinite(x) ? x : "0x" + bits(x);',
];

function literals(name: string, json: string): string[] {
  return jsonList(name, json).map(asciiJson);
}

function each(values: string[], call: string): string[] {
  return [
    ...(call.startsWith('exactly') ? EXACTLY : []),
    `const values = [${values.join(', ')}];`,
    `const call = (value) => { try { return ${call}; } catch (error) { return error.name; } };`,
    '"[" + values.map(call).join(", ") + "]";',
  ];
}

export const numberSnippets = {
  'number-format': ({ call, extra, values }: Args<'number-format'>): string[] =>
    each(
      readDoubles(values).map((value) => (Object.is(value, -0) ? '-0' : `${value}`)),
      `value.${choose('call', call, NUMBER_METHODS)}(${literals('extra', extra).join(', ')})`,
    ),
  'number-parse': ({ call, extra, values }: Args<'number-parse'>): string[] =>
    each(
      literals('values', values),
      `exactly(${choose('call', call, NUMBER_READERS)}(${['value', ...literals('extra', extra)].join(', ')}))`,
    ),
  bigint: ({ call, extra, values }: Args<'bigint'>): string[] => {
    const [argument = ''] = literals('extra', extra);
    const calls = {
      BigInt: 'BigInt(value)',
      Number: 'exactly(Number(BigInt(value)))',
      toString: `BigInt(value).toString(${argument})`,
    };
    return each(literals('values', values), calls[choose('call', call, BIGINT_CALLS)]);
  },
};
