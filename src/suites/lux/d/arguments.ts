import { fromHex, fromUtf8 } from '../../../model/bytes.ts';
import { refuse } from '../refusal.ts';
import { ASSET_KINDS, MODES } from './registry.ts';

export const SEPARATOR = '|';

export interface ArgumentType<T> {
  /** Completes "is not ...". */
  wanted: string;
  parse: (text: string) => T | undefined;
  /** Spellings on both sides of the rules, for mutants. */
  edges: string[];
}

/** Each argument's type by name, in order. */
export type Signature<Values> = { [Name in keyof Values]: ArgumentType<Values[Name]> };

export const u32: ArgumentType<number> = {
  wanted: 'a decimal u32',
  parse: (text) => (/^\d+$/.test(text) && Number(text) < 2 ** 32 ? Number(text) : undefined),
  edges: ['0', '1', '2', '002', '4294967295', '4294967296', '+1', '-0', ' 1', '1_0', '0x1', ''],
};

export const hex: ArgumentType<Uint8Array> = {
  wanted: 'hex',
  parse: (text) => (text.length % 2 === 0 && !/[^\da-f]/i.test(text) ? fromHex(text) : undefined),
  edges: [0, 19, 20, 21, 31, 32, 33].flatMap((bytes) => ['00'.repeat(bytes), 'aB'.repeat(bytes)]),
};

export const id: ArgumentType<Uint8Array> = {
  wanted: '32 bytes in hex',
  parse: (text) => (text.length === 64 ? hex.parse(text) : undefined),
  edges: ['00'.repeat(32), 'Ff'.repeat(32), '01'.repeat(31), `0x${'01'.repeat(31)}`],
};

const BOOLEANS = new Map([
  ...['1', 't', 'T', 'true', 'True', 'TRUE'].map((text) => [text, true] as const),
  ...['0', 'f', 'F', 'false', 'False', 'FALSE'].map((text) => [text, false] as const),
]);

export const bool: ArgumentType<boolean> = {
  wanted: 'a boolean',
  parse: (text) => BOOLEANS.get(text),
  edges: [...BOOLEANS.keys(), 'tRUE', 'yes', ''],
};

export const token: ArgumentType<string> = {
  wanted: 'a token',
  parse: (text) => text,
  edges: [...ASSET_KINDS.map(({ name }) => name), ...MODES, '', 'utxo', 'Underflow'],
};

export interface Argument {
  start: number;
  end: number;
  text: string;
}

/** There is no escaping, and no bytes at all make one empty argument. */
export function splitArguments(payload: Uint8Array): Argument[] {
  const found: Argument[] = [];
  for (let start = 0; start <= payload.length;) {
    const separator = payload.indexOf(SEPARATOR.charCodeAt(0), start);
    const end = separator < 0 ? payload.length : separator;
    found.push({ start, end, text: fromUtf8(payload.subarray(start, end)) });
    start = end + 1;
  }
  return found;
}

export function parseArguments<Values>(signature: Signature<Values>, payload: Uint8Array): Values {
  const types = Object.entries<ArgumentType<unknown>>(signature);
  const found = splitArguments(payload);
  if (found.length !== types.length) {
    refuse('MALFORMED', `the vector has ${found.length} arguments, not ${types.length}`);
  }
  const values = types.map(([name, { parse, wanted }], index) => [
    name,
    parse(found[index]!.text) ?? refuse('MALFORMED', `the argument ${name} is not ${wanted}`),
  ]);
  return Object.fromEntries(values) as Values;
}
