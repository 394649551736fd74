// Fragments of source for `assemble`. They use memory from offset 0 as scratch space.
import { assemble } from './assemble.ts';

export const CALL_KINDS = ['CALL', 'CALLCODE', 'DELEGATECALL', 'STATICCALL'] as const;
export type CallKind = (typeof CALL_KINDS)[number];

/** A number, or source that leaves one value on the stack. */
type Operand = string | number;

export interface CallOptions {
  kind?: CallKind;
  gas?: Operand;
  value?: Operand;
  /** How many bytes of memory to send. */
  inputSize?: Operand;
  /** How many bytes of the output to copy to memory. */
  outputSize?: Operand;
}

/** Leaves the success flag. */
export function call(to: Operand, options: CallOptions = {}): string {
  const { kind = 'CALL', gas = 'GAS', value = 0, inputSize = 0, outputSize = 0 } = options;
  const payment = kind === 'CALL' || kind === 'CALLCODE' ? `${value},` : '';
  return `${kind}(${gas}, ${to}, ${payment} 0, ${inputSize}, 0, ${outputSize})`;
}

/** `CREATE`, or `CREATE2` when given a salt. Leaves the new address, or zero. */
export function create(init: string, options: { value?: Operand; salt?: Operand } = {}): string {
  const code = assemble(init);
  const operands = `${options.value ?? 0}, 0, ${byteLength(code)}`;
  const instruction =
    options.salt === undefined ? `CREATE(${operands})` : `CREATE2(${operands}, ${options.salt})`;
  return `${toMemory(code)} ${instruction}`;
}

/** The end of init code that installs `runtime`. */
export function deploy(runtime: string): string {
  const code = assemble(runtime);
  return `${toMemory(code)} RETURN(0, ${byteLength(code)})`;
}

/** Writes `0x` hex to memory, padded with zeros to whole words. */
export function toMemory(hex: string): string {
  const words = hex.slice(2).match(/.{1,64}/g) ?? [];
  return words.map((word, index) => `MSTORE(${index * 32}, 0x${word.padEnd(64, '0')})`).join(' ');
}

export function byteLength(hex: string): number {
  return hex.length / 2 - 1;
}
