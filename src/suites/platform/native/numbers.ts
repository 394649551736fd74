import { toHex } from '../../../model/bytes.ts';
import { choose, jsonList } from '../ops/arguments.ts';
import { BIGINT_CALLS, NUMBER_METHODS, NUMBER_READERS } from '../ops/numbers.ts';
import { readDoubles, writeDoubles } from '../ops/numbers.ts';
import type { Operations } from '../ops/ops.ts';
import { nameOf } from './errors.ts';

export const numbers: Pick<Operations, 'number-format' | 'number-parse' | 'bigint'> = {
  'number-format': ({ call, extra, values }) => {
    const method = choose('call', call, NUMBER_METHODS);
    const rest = jsonList('extra', extra) as [number?];
    return each(readDoubles(values), (value) => value[method](...rest));
  },

  'number-parse': ({ call, extra, values }) => {
    const read = globalThis[choose('call', call, NUMBER_READERS)] as typeof parseInt;
    const rest = jsonList('extra', extra) as [number?];
    return each(jsonList('values', values), (text) => exactly(read(text as string, ...rest)));
  },

  bigint: ({ call, extra, values }) => {
    const chosen = choose('call', call, BIGINT_CALLS);
    const [argument] = jsonList('extra', extra) as [number];
    return each(jsonList('values', values), (given) => {
      const value = BigInt(given as string);
      if (chosen === 'BigInt') return `${value}`;
      if (chosen === 'Number') return exactly(Number(value));
      return value.toString(argument);
    });
  },
};

/** One word for each value: its result, or the name of what it throws. */
function each<Value>(values: Value[], call: (value: Value) => string): string {
  const words = values.map((value) => {
    try {
      return call(value);
    } catch (error) {
      return nameOf(error);
    }
  });
  return `[${words.join(', ')}]`;
}

/** Bits, where the engine's own formatting could hide a difference or make one. */
function exactly(value: number): string {
  if (Object.is(value, -0)) return '-0';
  const isPlain = Number.isSafeInteger(value) || !Number.isFinite(value);
  return isPlain ? `${value}` : `0x${toHex(writeDoubles([value]))}`;
}
