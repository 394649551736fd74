// Random source for `assemble`. Small pools of slots, values and addresses make writes collide.
import type { Random } from '../../../model/random.ts';
import { A, B, C, D, MAX_U256, SENDER, STRANGER } from '../case/case-json.ts';
import { CALL_KINDS, call, create, deploy } from '../code/macros.ts';
import { prefixedHex } from '../words.ts';

export const CONTRACTS = [A, B, C, D];
export const SLOTS = ['0', '1', '2', '3', '0x100', MAX_U256];

/** Where a frame keeps the address of its last creation: in memory, above the scratch space. */
const CHILD = 0x600;
const MAX_NESTING = 2;

const READINGS =
  'GAS CALLER ADDRESS CALLVALUE SELFBALANCE RETURNDATASIZE CALLDATASIZE CODESIZE MSIZE ORIGIN ' +
  'GASPRICE BASEFEE CHAINID NUMBER TIMESTAMP PREVRANDAO GASLIMIT BLOBBASEFEE BLOBHASH(0) ' +
  'BLOCKHASH(0) MLOAD(0) CALLDATALOAD(0) KECCAK256(0,64)';
const OPERATORS = 'ADD MUL SUB DIV SDIV MOD SMOD EXP SIGNEXTEND SLT XOR BYTE SHL SHR SAR';

/** Statements, then perhaps an ending. `callees` are the contracts that most calls go to. */
export function randomProgram(random: Random, callees: string[], nesting = 0): string {
  const length = random.between(1, nesting === 0 ? 7 : 3);
  const statements = Array.from({ length }, () => randomStatement(random, callees, nesting));
  return `${statements.join(' ')} ${ending(random, callees)}`;
}

/** Leaves the stack as it was, and holds no label, so it can go between any two instructions. */
export function randomStatement(random: Random, callees: string[], nesting = 0): string {
  const roll = random.below(nesting < MAX_NESTING ? 20 : 16);
  if (roll < 4) return `SSTORE(${random.pick(SLOTS)}, ${word(random)})`;
  if (roll < 8) return `TSTORE(${random.pick(SLOTS)}, ${word(random)})`;
  if (roll < 10) return log(random);
  if (roll < 15) return keep(random, anyCall(random, target(random, callees)));
  if (roll < 16) return precompileCall(random);
  const salt = random.oneIn(2) ? random.below(2) : undefined;
  const child = create(randomInitCode(random, callees, nesting + 1), { value: wei(random), salt });
  const visit = random.oneIn(3) ? '' : keep(random, anyCall(random, `MLOAD(${CHILD})`));
  return `MSTORE(${CHILD}, ${child}) ${visit}`;
}

export function randomInitCode(random: Random, callees: string[], nesting = 1): string {
  if (random.oneIn(3)) return randomProgram(random, callees, nesting);
  const constructor = random.oneIn(2) ? randomStatement(random, callees, nesting) : '';
  const runtime = random.oneIn(12) ? '#ef' : randomProgram(random, callees, nesting);
  return `${constructor} ${deploy(runtime)}`;
}

function ending(random: Random, callees: string[]): string {
  const roll = random.below(16);
  if (roll < 4) return `SELFDESTRUCT(${random.oneIn(3) ? 'ADDRESS' : target(random, callees)})`;
  if (roll < 6) return `REVERT(0, ${random.pick([0, 32])})`;
  if (roll < 7) return random.pick(['INVALID', 'POP', 'JUMP(1)', 'RETURNDATACOPY(0, 0, 999)']);
  return roll < 9 ? `RETURN(0, ${random.pick([1, 32])})` : '';
}

function target(random: Random, callees: string[]): string {
  if (callees.length > 0 && !random.oneIn(3)) return random.pick(callees);
  const others = ['ADDRESS', 'CALLER', 'COINBASE', `MLOAD(${CHILD})`, SENDER, STRANGER, '3'];
  return random.pick([...others, random.pick(CONTRACTS)]);
}

function anyCall(random: Random, to: string): string {
  const kind = random.oneIn(3) ? 'CALL' : random.pick(CALL_KINDS);
  // A failed frame forfeits all that it was given, so most calls hold some gas back.
  const gas = random.pick(['GAS', 'DIV(GAS, 2)', 'DIV(GAS, 3)', 100_000, 30_000, 2300, 0]);
  return call(to, { kind, gas, value: wei(random), outputSize: random.pick([0, 32]) });
}

/** Any precompile but point evaluation, which the live columns decline. */
function precompileCall(random: Random): string {
  const operands = [0, 32, 64, 96].map((offset) => `MSTORE(${offset}, ${random.below(3)})`);
  const invocation = call(random.between(1, 9), {
    kind: random.pick(CALL_KINDS),
    gas: random.pick([50_000, 700, 20]),
    value: wei(random),
    inputSize: random.pick([0, 32, 96, 128, 213]),
    outputSize: 32,
  });
  return `${operands.join(' ')} ${keep(random, invocation)} TSTORE(4, MLOAD(0))`;
}

function keep(random: Random, result: string): string {
  return random.oneIn(3) ? `TSTORE(${random.pick(SLOTS)}, ${result})` : `POP(${result})`;
}

function log(random: Random): string {
  const topics = Array.from({ length: random.below(5) }, () => word(random));
  const operands = [random.below(3), random.pick([0, 1, 32, 33]), ...topics];
  return `MSTORE(0, ${word(random)}) LOG${topics.length}(${operands.join(', ')})`;
}

function wei(random: Random): string | number {
  return random.pick([0, 0, 0, 0, 1, 7, 'SELFBALANCE', 'ADD(SELFBALANCE, 1)']);
}

function word(random: Random): string {
  const roll = random.below(16);
  if (roll < 9) return String(random.below(3));
  if (roll < 10) return prefixedHex(random.bytes(random.pick([1, 32])));
  if (roll < 12) return `${random.pick(['SLOAD', 'TLOAD'])}(${random.pick(SLOTS)})`;
  if (roll < 14) return random.pick(READINGS.split(' '));
  if (roll < 15) return `${random.pick(OPERATORS.split(' '))}(${word(random)}, ${word(random)})`;
  return `${random.pick(['BALANCE', 'EXTCODEHASH', 'EXTCODESIZE'])}(${target(random, [])})`;
}
