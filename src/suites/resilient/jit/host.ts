import { OverBudget } from '../runtime/budgets.ts';
import { FAULTS, MAX_REPEAT_BYTES, RunTimeError } from '../runtime/language.ts';
import type { Session } from '../runtime/session.ts';
import { bytesText, floatText } from '../runtime/text.ts';
import { EXTERNREF as REF, F64, I32, I64, call, type Code, type Signature } from './wasm.ts';

/** What a handle refers to: a string, bytes, or a `mixed` value with its type and text. */
export type Handle = string | Uint8Array | { type: string; text: string };

/** All that generated code imports: handles, printing and errors. No arithmetic, no control flow. */
const SIGNATURES = {
  constant: { params: [I32], result: REF },
  fail: { params: [I32] },
  outOfSteps: { params: [] },
  closure: { params: [] },
  write: { params: [REF] },
  intText: { params: [I64], result: REF },
  floatText: { params: [F64], result: REF },
  handleText: { params: [REF], result: REF },
  handleType: { params: [REF], result: REF },
  box: { params: [REF, REF], result: REF },
  join: { params: [REF, REF], result: REF },
  compare: { params: [REF, REF], result: I32 },
  repeat: { params: [REF, I64], result: REF },
  repeatCountFirst: { params: [I64, REF], result: REF },
  scalarCount: { params: [REF], result: I32 },
  byteCount: { params: [REF], result: I32 },
  byteAt: { params: [REF, I64], result: I32 },
} satisfies Record<string, Signature>;

type Helper = keyof typeof SIGNATURES;

export const IMPORTS = Object.entries(SIGNATURES).map(([name, type]) => ({ name, ...type }));

export function callHost(helper: Helper): Code {
  return call(IMPORTS.findIndex(({ name }) => name === helper));
}

export function hostFunctions(
  constants: Handle[],
  session: Session,
): Record<Helper, (...args: never[]) => unknown> {
  const repeat = (text: string, count: bigint): string => {
    const bytes = BigInt(session.utf8Length(text)) * count;
    if (count < 0n || bytes > MAX_REPEAT_BYTES) throw new RunTimeError(FAULTS.repeatCount);
    return session.repeat(text, Number(count));
  };
  return {
    constant: (index: number) => constants[index],
    fail: (index: number) => {
      throw new RunTimeError(constants[index] as string);
    },
    outOfSteps: () => {
      throw new OverBudget('steps');
    },
    closure: () => session.allocateClosure(),
    write: (text: string) => session.write(text),
    intText: String,
    floatText,
    handleText: (handle: Handle) => {
      if (typeof handle === 'string') return handle;
      return handle instanceof Uint8Array ? bytesText(handle) : handle.text;
    },
    handleType: (handle: Handle) => {
      if (typeof handle === 'string') return 'string';
      return handle instanceof Uint8Array ? 'bytes' : handle.type;
    },
    box: (text: string, type: string) => ({ type, text }),
    join: (left: string, right: string) => session.join(left, right),
    compare: (left: string, right: string) => session.compare(left, right),
    repeat,
    repeatCountFirst: (count: bigint, text: string) => repeat(text, count),
    scalarCount: (text: string) => session.scalarCount(text),
    byteCount: (bytes: Uint8Array) => bytes.length,
    byteAt: (bytes: Uint8Array, index: bigint) => {
      if (index < 0n || index >= bytes.length) throw new RunTimeError(FAULTS.byteIndex);
      return bytes[Number(index)];
    },
  };
}
