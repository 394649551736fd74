import { FAULTS, VOLATILE_BUILTINS } from '../runtime/language.ts';
import type { BinaryOperator, Comparison } from '../syntax/ast.ts';
import { callHost } from './host.ts';
import { FLOAT_REMAINDER, INT_DIVIDE, INT_REMAINDER } from './prelude.ts';
import { discarded, nameOf, requireKnown, type Type, type Typed } from './types.ts';
import type { Values } from './values.ts';
import {
  F64_OPERATORS,
  I32,
  I32_OPERATORS,
  I64_OPERATORS,
  WASM,
  i32,
  i64,
  when,
  type Code,
} from './wasm.ts';

/** Operators and builtins, chosen by their operands' types. Wrong types compile to the error. */

const INT_OPERATORS = { ...I64_OPERATORS, '/': INT_DIVIDE, '%': INT_REMAINDER };
const FLOAT_OPERATORS = { ...F64_OPERATORS, '%': FLOAT_REMAINDER };
const JOINABLE = new Set<Type>(['string', 'int', 'float', 'bool']);

function isComparison(operator: BinaryOperator): operator is Comparison {
  return operator in I32_OPERATORS;
}

function mismatch(values: Values, operator: string, ...operands: Typed[]): Typed {
  const types = operands.map(({ type }) => nameOf(type));
  return values.failure(FAULTS.operands(operator, ...types), ...operands);
}

export function unary(values: Values, operator: '-' | '!', operand: Typed): Typed {
  requireKnown(`the operand of \`${operator}\``, operand);
  const { type, code } = operand;
  if (operator === '!') return { type: 'bool', code: [values.truth(operand), WASM.i32.eqz] };
  if (type === 'int') return { type, code: [i64(0n), code, I64_OPERATORS['-']] };
  if (type === 'float') return { type, code: [code, WASM.f64.neg] };
  return mismatch(values, operator, operand);
}

export function binary(values: Values, operator: BinaryOperator, a: Typed, b: Typed): Typed {
  requireKnown(`an operand of \`${operator}\``, a, b);
  const result = (type: Type, ...instructions: Code[]): Typed => ({
    type: isComparison(operator) ? 'bool' : type,
    code: [a.code, b.code, instructions],
  });
  const types = `${nameOf(a.type)} ${nameOf(b.type)}`;
  if (types === 'int int') return result('int', INT_OPERATORS[operator]);
  if (types === 'float float') return result('float', FLOAT_OPERATORS[operator]);
  if (types === 'bool bool' && (operator === '==' || operator === '!=')) {
    return result('bool', I32_OPERATORS[operator]);
  }
  if (types === 'string string' && isComparison(operator)) {
    return result('bool', callHost('compare'), i32(0), I32_OPERATORS[operator]);
  }
  if (operator === '*' && types === 'string int') return result('string', callHost('repeat'));
  if (operator === '*' && types === 'int string') {
    return result('string', callHost('repeatCountFirst'));
  }
  const joins = types.includes('string') && JOINABLE.has(a.type) && JOINABLE.has(b.type);
  if (operator === '+' && joins) return concatenation(values, [a, b]);
  return mismatch(values, operator, a, b);
}

export function concatenation(values: Values, parts: Typed[]): Typed {
  const code = parts.map((part, index) => [values.text(part), index > 0 ? callHost('join') : []]);
  return { type: 'string', code };
}

export function logical(values: Values, operator: '&&' | '||', a: Typed, b: Typed): Typed {
  requireKnown(`an operand of \`${operator}\``, a, b);
  if (a.type !== 'bool') return mismatch(values, operator, a, b);
  const undecided =
    b.type === 'bool' ? b : values.failure(FAULTS.operands(operator, 'bool', nameOf(b.type)), b);
  const choice =
    operator === '&&' ? when(undecided.code, i32(0), I32) : when(i32(1), undecided.code, I32);
  return { type: 'bool', code: [a.code, choice] };
}

const COUNTING_HELPERS = new Map([
  ['len(string)', callHost('scalarCount')],
  ['bytes_len(bytes)', callHost('byteCount')],
  ['byte_at(bytes,int)', callHost('byteAt')],
]);

export function builtinCall(values: Values, name: string, args: Typed[]): Typed {
  const [first] = args;
  if (VOLATILE_BUILTINS.has(name)) return values.failure(FAULTS.volatile, ...args);
  if ((name === 'print' || name === 'println') && args.length <= 1) {
    const texts = args.map((argument) => values.text(argument));
    if (name === 'println') texts.push(values.handle('\n'));
    return { type: 'void', code: texts.map((text) => [text, callHost('write')]) };
  }
  if (name === 'type_of' && first && args.length === 1) {
    const code =
      first.type === 'mixed'
        ? [first.code, callHost('handleType')]
        : [discarded(first), values.handle(nameOf(first.type))];
    return { type: 'string', code };
  }
  requireKnown(`an argument of \`${name}\``, ...args);
  const types = args.map(({ type }) => nameOf(type));
  const helper = COUNTING_HELPERS.get(`${name}(${types.join()})`);
  if (helper === undefined) return values.failure(FAULTS.arguments(name, types), ...args);
  return { type: 'int', code: [args.map(({ code }) => code), helper, WASM.i64.extendUnsigned] };
}
