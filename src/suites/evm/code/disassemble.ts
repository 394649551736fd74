import { prefixedHex } from '../words.ts';
import { MNEMONICS, PUSH0, PUSH32 } from './opcodes.ts';

export interface Instruction {
  offset: number;
  opcode: number;
  /** What a push carries, which the end of the code can cut short. */
  operand: Uint8Array;
}

export function instructionsOf(code: Uint8Array): Instruction[] {
  const instructions: Instruction[] = [];
  for (let offset = 0; offset < code.length;) {
    const opcode = code[offset]!;
    const end = offset + 1 + operandSize(opcode);
    instructions.push({ offset, opcode, operand: code.subarray(offset + 1, end) });
    offset = end;
  }
  return instructions;
}

export function disassemble(code: Uint8Array): string {
  const lines = instructionsOf(code).map(({ offset, opcode, operand }) => {
    const name = MNEMONICS.get(opcode) ?? `${prefixedHex(Uint8Array.of(opcode))} (undefined)`;
    const shown = operand.length > 0 ? ` ${prefixedHex(operand)}` : '';
    const remark = operand.length < operandSize(opcode) ? ' (cut short)' : '';
    return `${offset.toString(16).padStart(4, '0')}  ${name}${shown}${remark}`;
  });
  return lines.join('\n');
}

function operandSize(opcode: number): number {
  return opcode > PUSH0 && opcode <= PUSH32 ? opcode - PUSH0 : 0;
}
