import { getOpcodesForHF, paramsEVM } from '@ethereumjs/evm';
import { expect, test } from 'vitest';
import { fromHex } from '../../../model/bytes.ts';
import { CancunRules } from '../machine/rules.ts';
import { assemble } from './assemble.ts';
import { disassemble } from './disassemble.ts';
import { MNEMONICS } from './opcodes.ts';

test("the mnemonics are the EVM's own", () => {
  const rules = new CancunRules();
  rules.updateParams(paramsEVM);
  const { opcodes } = getOpcodesForHF(rules);
  const names = new Map([...opcodes].map(([opcode, { fullName }]) => [opcode, fullName]));
  expect(MNEMONICS).toEqual(names.set(0x5f, 'PUSH0'));
});

test.each([
  ['SSTORE(1, CALLER)', '0x33600155'],
  ['0 255 0x100 #ef', '0x5f60ff610100ef'],
  ['JUMP(@end) STOP end:', '0x61000556005b'],
  ['SUB(1 POP 2, NOT(0))', '0x5f19600150600203'],
])('%s assembles', (source, hex) => {
  expect(assemble(source)).toBe(hex);
});

test.each([
  ['SSTOR', 'unknown mnemonic "SSTOR"'],
  ['JUMP(@nowhere)', 'unknown label "nowhere"'],
  ['POP(1', 'missing ")"'],
  ['1)', 'unexpected ")"'],
  [`0x1${'0'.repeat(64)}`, 'does not fit'],
])('%s is refused', (source, message) => {
  expect(() => assemble(source)).toThrow(message);
});

test('any bytes disassemble', () => {
  expect(disassemble(fromHex('605b5d0c62ff')).split('\n')).toEqual([
    '0000  PUSH1 0x5b',
    '0002  TSTORE',
    '0003  0x0c (undefined)',
    '0004  PUSH3 0xff (cut short)',
  ]);
});
