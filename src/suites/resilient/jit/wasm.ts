import { utf8 } from '../../../model/bytes.ts';

/** The parts of WebAssembly's binary format that the compiler needs. */

export const [I32, I64, F64, EXTERNREF] = [0x7f, 0x7e, 0x7c, 0x6f];
const NO_RESULT = 0x40;

export const WASM = {
  unreachable: 0x00,
  block: 0x02,
  loop: 0x03,
  if: 0x04,
  else: 0x05,
  end: 0x0b,
  br: 0x0c,
  brIf: 0x0d,
  return: 0x0f,
  call: 0x10,
  drop: 0x1a,
  localGet: 0x20,
  localSet: 0x21,
  localTee: 0x22,
  globalGet: 0x23,
  globalSet: 0x24,
  refNull: 0xd0,
  i32: { const: 0x41, eqz: 0x45, add: 0x6a, sub: 0x6b, and: 0x71, or: 0x72 },
  i64: { const: 0x42, eqz: 0x50, extendUnsigned: 0xad },
  f64: { const: 0x44, abs: 0x99, neg: 0x9a, copysign: 0xa6 },
};

export const I32_OPERATORS = {
  '==': 0x46,
  '!=': 0x47,
  '<': 0x48,
  '>': 0x4a,
  '<=': 0x4c,
  '>=': 0x4e,
};

export const I64_OPERATORS = {
  '==': 0x51,
  '!=': 0x52,
  '<': 0x53,
  '>': 0x55,
  '<=': 0x57,
  '>=': 0x59,
  '+': 0x7c,
  '-': 0x7d,
  '*': 0x7e,
  '/': 0x7f,
  '%': 0x81,
};

export const F64_OPERATORS = {
  '==': 0x61,
  '!=': 0x62,
  '<': 0x63,
  '>': 0x64,
  '<=': 0x65,
  '>=': 0x66,
  '+': 0xa0,
  '-': 0xa1,
  '*': 0xa2,
  '/': 0xa3,
};

/** Bytes, nested freely. Branches name their target, and `assemble` works out its depth. */
export type Code = number | Code[] | Structure | Branch;

interface Structure {
  opcode: number;
  result: number | undefined;
  body: Code;
  label: symbol | undefined;
}

interface Branch {
  opcode: number;
  target: symbol;
}

export function block(label: symbol, body: Code, result?: number): Code {
  return { opcode: WASM.block, result, body, label };
}

export function loop(label: symbol, body: Code): Code {
  return { opcode: WASM.loop, result: undefined, body, label };
}

export function when(consequent: Code, alternative?: Code, result?: number): Code {
  const body = alternative === undefined ? consequent : [consequent, WASM.else, alternative];
  return { opcode: WASM.if, result, body, label: undefined };
}

export const br = (target: symbol): Code => ({ opcode: WASM.br, target });
export const brIf = (target: symbol): Code => ({ opcode: WASM.brIf, target });
export const call = (index: number): Code => [WASM.call, unsigned(index)];
export const localGet = (index: number): Code => [WASM.localGet, unsigned(index)];
export const localSet = (index: number): Code => [WASM.localSet, unsigned(index)];
export const localTee = (index: number): Code => [WASM.localTee, unsigned(index)];
export const globalGet = (index: number): Code => [WASM.globalGet, unsigned(index)];
export const globalSet = (index: number): Code => [WASM.globalSet, unsigned(index)];
export const i32 = (value: number): Code => [WASM.i32.const, signed(BigInt(value))];
export const i64 = (value: bigint): Code => [WASM.i64.const, signed(value)];

export function f64(value: number): Code {
  const bytes = new Uint8Array(8);
  new DataView(bytes.buffer).setFloat64(0, value, true);
  return [WASM.f64.const, ...bytes];
}

export function zeroOf(type: number): Code {
  if (type === EXTERNREF) return [WASM.refNull, EXTERNREF];
  if (type === F64) return f64(0);
  return type === I64 ? i64(0n) : i32(0);
}

function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

function signed(value: bigint): number[] {
  const low = Number(value & 0x7fn);
  return value >= -64n && value < 64n ? [low] : [low | 0x80, ...signed(value >> 7n)];
}

/** Code nests as deeply as a program is long, so this keeps its own stack. */
function assemble(code: Code): number[] {
  const bytes: number[] = [];
  const labels: (symbol | undefined)[] = [];
  const pending: (Code | 'end')[] = [code];
  for (let item = pending.pop(); item !== undefined; item = pending.pop()) {
    if (typeof item === 'number') bytes.push(item);
    else if (Array.isArray(item)) {
      for (let index = item.length - 1; index >= 0; index--) pending.push(item[index]!);
    } else if (item === 'end') {
      bytes.push(WASM.end);
      labels.pop();
    } else if ('target' in item) {
      bytes.push(item.opcode, ...unsigned(labels.length - 1 - labels.lastIndexOf(item.target)));
    } else {
      bytes.push(item.opcode, item.result ?? NO_RESULT);
      labels.push(item.label);
      pending.push('end', item.body);
    }
  }
  return bytes;
}

export interface Signature {
  params: number[];
  result?: number;
}

export interface WasmFunction extends Signature {
  locals: number[];
  body: Code;
}

export interface WasmModule {
  /** Functions of the module `host`. They take the first function indices. */
  imports: (Signature & { name: string })[];
  functions: WasmFunction[];
  /** All are mutable. */
  globals: { type: number; initial: Code }[];
  /** The index of the function to export as `main`. */
  main: number;
}

const vector = (items: Code[]): Code => [unsigned(items.length), items];
const name = (text: string): Code => vector([...utf8(text)]);
const sized = (code: Code): Code => vector(assemble(code));
const section = (id: number, items: Code[]): Code => [id, sized(vector(items))];

const PREAMBLE = [0x00, ...utf8('asm'), 1, 0, 0, 0];
const SECTION = { type: 1, import: 2, function: 3, global: 6, export: 7, code: 10 };
const [FUNCTION_TYPE, FUNCTION_KIND, MUTABLE] = [0x60, 0x00, 0x01];

/** Every function gets a type of its own, at the function's index. */
export function encodeModule(module: WasmModule): Uint8Array<ArrayBuffer> {
  const { imports, functions, globals, main } = module;
  const types = [...imports, ...functions].map(({ params, result }) => [
    FUNCTION_TYPE,
    vector(params),
    vector(result === undefined ? [] : [result]),
  ]);
  const imported = imports.map((entry, index) => [
    [name('host'), name(entry.name)],
    [FUNCTION_KIND, unsigned(index)],
  ]);
  const declared = functions.map((_, index) => unsigned(imports.length + index));
  const variables = globals.map(({ type, initial }) => [type, MUTABLE, initial, WASM.end]);
  const bodies = functions.map(({ locals, body }) =>
    sized([vector(locals.map((type) => [1, type])), body, WASM.end]),
  );
  return Uint8Array.from(
    assemble([
      PREAMBLE,
      section(SECTION.type, types),
      section(SECTION.import, imported),
      section(SECTION.function, declared),
      section(SECTION.global, variables),
      section(SECTION.export, [[name('main'), FUNCTION_KIND, unsigned(main)]]),
      section(SECTION.code, bodies),
    ]),
  );
}
