import type { Constant } from '../syntax/ast.ts';
import { callHost, type Handle } from './host.ts';
import { PRELUDE_CONSTANTS } from './prelude.ts';
import {
  builtinName,
  discarded,
  diverging,
  nameOf,
  requireKnown,
  type Type,
  type Typed,
} from './types.ts';
import {
  EXTERNREF,
  F64_OPERATORS,
  I32_OPERATORS,
  I64_OPERATORS,
  f64,
  i32,
  i64,
  when,
  type Code,
} from './wasm.ts';

/** Code that makes and converts values, and the constants that it refers to. */
export class Values {
  readonly constants: Handle[] = [...PRELUDE_CONSTANTS];

  handle(constant: Handle): Code {
    return [i32(this.constants.push(constant) - 1), callHost('constant')];
  }

  /** Evaluates the operands, and then fails. */
  failure(message: string, ...operands: Typed[]): Typed {
    const index = this.constants.push(message) - 1;
    return diverging([operands.map(discarded), i32(index), callHost('fail')]);
  }

  literal(value: Constant): Typed {
    switch (typeof value) {
      case 'bigint':
        return { type: 'int', code: i64(value) };
      case 'number':
        return { type: 'float', code: f64(value) };
      case 'boolean':
        return { type: 'bool', code: i32(Number(value)) };
      default:
        return { type: typeof value === 'string' ? 'string' : 'bytes', code: this.handle(value) };
    }
  }

  text({ type, code }: Typed): Code {
    switch (type) {
      case 'string':
      case 'never':
        return code;
      case 'int':
        return [code, callHost('intText')];
      case 'float':
        return [code, callHost('floatText')];
      case 'bool':
        return [code, when(this.handle('true'), this.handle('false'), EXTERNREF)];
      case 'bytes':
      case 'mixed':
        return [code, callHost('handleText')];
      case 'void':
        return [code, this.handle('void')];
      default:
        return [code, this.handle(builtinName(type) ? `<${type as string}>` : '<function>')];
    }
  }

  /** Leaves 1 for a truthy value and 0 for a falsy one. */
  truth(value: Typed): Code {
    requireKnown('a condition', value);
    const { type, code } = value;
    switch (type) {
      case 'bool':
      case 'never':
        return code;
      case 'int':
        return [code, i64(0n), I64_OPERATORS['!=']];
      case 'float':
        return [code, f64(0), F64_OPERATORS['!=']];
      case 'string':
        return [code, this.handle(''), callHost('compare'), i32(0), I32_OPERATORS['!=']];
      default:
        return [discarded(value), i32(1)];
    }
  }

  /** `target` is the value's own type, or `mixed`. */
  widened(value: Typed, target: Type): Code {
    const { type, code } = value;
    if (type === target || type === 'never' || type === 'string' || type === 'bytes') return code;
    return [this.text(value), this.handle(nameOf(type)), callHost('box')];
  }
}
