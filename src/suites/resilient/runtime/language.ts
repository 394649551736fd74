/** Figures and names that the language fixes. */

export const MAX_CALL_DEPTH = 256;
export const MAX_CONDITION_TESTS = 1_000_000;
export const MAX_REPEAT_BYTES = 10_000_000;
export const TRAILER = 'Program executed successfully\n';

export const VOLATILE_BUILTINS = new Set(
  [8, 16, 32, 64].flatMap((bits) => [`volatile_read_u${bits}`, `volatile_write_u${bits}`]),
);

export const BUILTINS = [
  'println',
  'print',
  'type_of',
  'len',
  'bytes_len',
  'byte_at',
  ...VOLATILE_BUILTINS,
];

/** Ends the program with exit code 1, keeping what it has printed. */
export class RunTimeError extends Error {}

/** The wording of run-time errors, so that the three backends' notes can be read side by side. */
export const FAULTS = {
  unknownName: (name: string): string => `\`${name}\` is not defined`,
  operands: (operator: string, ...types: string[]): string =>
    `\`${operator}\` does not take ${types.join(' and ')}`,
  arguments: (builtin: string, types: string[]): string =>
    `\`${builtin}\` does not take (${types.join(', ')})`,
  notCallable: (type: string): string => `a value of type ${type} cannot be called`,
  zeroDivisor: 'division by zero',
  repeatCount: `a repeated string needs a count from 0 and at most ${MAX_REPEAT_BYTES} bytes`,
  byteIndex: 'the index of `byte_at` is out of range',
  volatile: 'a volatile access failed: its arguments are wrong, or nothing is mapped there',
  callDepth: `more than ${MAX_CALL_DEPTH} calls are active`,
  iterationGuard: `a loop tested its condition ${MAX_CONDITION_TESTS} times`,
};
