import type { Random } from '../../../model/random.ts';
import { ARITHMETIC, COMPARISONS, LITERALS, VALUE_TYPES, type ValueType } from './vocabulary.ts';

/** Few names, so that they shadow one another all the time. */
const NAMES = ['a', 'b', 'c', 'd', 'e'];
const COMMON_TYPES: ValueType[] = ['int', 'int', 'int', 'float', 'bool', 'string', 'bytes'];
const TOP_ROOM = 4;

interface Callable {
  name: string;
  parameters: ValueType[];
  result: ValueType;
}

/** What is in scope at one point of the program. */
interface Context {
  variables: Map<string, ValueType>;
  functions: Callable[];
  inLoop: boolean;
  /** The type to return, where a `return` may stand. */
  result: ValueType | undefined;
  /** How much deeper statements and expressions may nest. */
  room: number;
}

/**
 * A tier-1 program that ends quickly. Most are well typed, so that they run to the end and the JIT
 * can compile them; the rest slip in wrong types, names and argument counts. None leaves a value
 * by `return`, `break` or `continue`, where upstream's behaviour is an accident.
 */
export function generateProgram(random: Random): string {
  return new Generator(random).program();
}

class Generator {
  private readonly random: Random;
  private readonly isCareless: boolean;
  /** Whether functions are declared inside blocks too, which mostly makes the JIT fall back. */
  private readonly nestsFunctions: boolean;
  private serial = 0;

  constructor(random: Random) {
    this.random = random;
    this.isCareless = random.oneIn(4);
    this.nestsFunctions = random.oneIn(4);
  }

  program(): string {
    const variables = new Map<string, ValueType>();
    const context = { variables, functions: [], inLoop: false, result: undefined, room: TOP_ROOM };
    const statements = this.several(5, 12, () => this.statement(context));
    const ending = Array.from(variables.keys(), (name) => `println(${name});`);
    return `${[...statements, ...ending].join('\n')}\n`;
  }

  private several<T>(least: number, most: number, make: () => T): T[] {
    return Array.from({ length: this.random.between(least, most) }, make);
  }

  private slips(): boolean {
    return this.isCareless && this.random.oneIn(40);
  }

  private block(outer: Context, last?: (context: Context) => string): string {
    const context = nested(outer);
    const statements = this.several(last ? 0 : 1, 3, () => this.statement(context));
    if (last) statements.push(last(context));
    return `{\n${statements.join('\n').replace(/^/gm, '    ')}\n}`;
  }

  private statement(context: Context): string {
    const { random } = this;
    const type = random.pick(COMMON_TYPES);
    const value = (): string => this.expression(type, context);
    switch (random.below(context.room > 1 ? 13 : 6)) {
      case 0:
      case 1: {
        const [name, initial] = [random.pick(NAMES), value()];
        context.variables.set(name, type);
        return `let ${name} = ${initial};`;
      }
      case 2:
      case 3: {
        const name = this.variable(type, context);
        return name && NAMES.includes(name) ? `${name} = ${value()};` : `print(${value()});`;
      }
      case 4:
        return this.jump(context) ?? `println(${value()});`;
      case 6:
      case 7: {
        const start = `if (${this.condition(context)}) ${this.block(context)}`;
        return random.oneIn(2) ? start : `${start} else ${this.block(context)}`;
      }
      case 8:
        return this.loop(context);
      case 9:
        return `${this.match(context, (inner) => this.block(inner))};`;
      case 10:
      case 11:
        if (context.room < TOP_ROOM && !this.nestsFunctions) return `println(${value()});`;
        return this.declaration(context);
      case 12:
        return `unsafe ${this.block(context)}`;
      default:
        return `println(${value()});`;
    }
  }

  private jump(context: Context): string | undefined {
    const jumps = context.inLoop ? ['break;', 'continue;'] : [];
    if (context.result) jumps.push(`return ${this.expression(context.result, context)};`);
    if (jumps.length === 0) return undefined;
    return `if (${this.condition(context)}) { ${this.random.pick(jumps)} }`;
  }

  private loop(context: Context): string {
    const counter = `i${this.serial++}`;
    const inner = { ...nested(context), inLoop: true, room: context.room };
    inner.variables.set(counter, 'int');
    const body = this.block(inner).replace('{', `{ ${counter} = ${counter} + 1;`);
    return `let ${counter} = 0;\nwhile ${counter} < ${this.random.below(5)} ${body}`;
  }

  /** A function calls only earlier ones, and itself with a smaller first argument. */
  private declaration(context: Context): string {
    const { random } = this;
    const name = `f${this.serial++}`;
    const result = random.pick(COMMON_TYPES);
    const parameters = this.several(0, 3, () => random.pick(COMMON_TYPES));
    const inner = { ...nested(context), inLoop: false, result, room: Math.min(context.room, 3) };
    const names = parameters.map(() => random.pick(NAMES));
    let recursion = '';
    if (parameters[0] === 'int' && random.oneIn(2)) {
      names[0] = 'n';
      const again = `${name}(${['n - 1', ...names.slice(1)].join(', ')})`;
      recursion = ` if n > 0 && n < 4 { println(${again}); }`;
    }
    names.forEach((parameter, index) => inner.variables.set(parameter, parameters[index]!));
    const ending = random.pick(['return ', '']);
    const body = this.block(inner, (last) => `${ending}${this.expression(result, last)};`);
    context.functions.push({ name, parameters, result });
    const list = names.map((parameter, index) => `${parameters[index]} ${parameter}`).join(', ');
    const use = `println(${this.call(context.functions.at(-1)!, context)});`;
    return `fn ${name}(${list}) -> ${result} ${body.replace('{', `{${recursion}`)}\n${use}`;
  }

  private match(context: Context, body: (context: Context) => string): string {
    const { random } = this;
    const type = random.pick(['int', 'int', 'bool', 'string', 'float'] as const);
    const literal = (): string => random.pick(LITERALS[this.slips() ? 'int' : type]);
    const arm = (inner: Context, pattern: string, isGuarded: boolean): string =>
      `${pattern}${isGuarded ? ` if ${this.condition(inner)}` : ''} => ${body(inner)}`;
    const arms = this.several(1, 2, () =>
      arm(context, this.several(1, 3, literal).join(' | '), random.oneIn(4)),
    );
    if (random.oneIn(2)) {
      const [name, inner] = [random.pick(NAMES), nested(context)];
      inner.variables.set(name, type);
      arms.push(arm(inner, this.slips() ? `${literal()} | ${name}` : name, true));
    }
    if (!this.slips()) arms.push(arm(context, random.pick(['_', 'default']), false));
    return `match ${this.expression(type, context)} { ${arms.join(', ')} }`;
  }

  private call({ name, parameters }: Callable, context: Context): string {
    const args = parameters.map((type) => this.expression(type, context));
    if (this.slips()) args.push('println("surplus")');
    if (this.slips()) args.pop();
    return `${name}(${args.join(', ')})`;
  }

  private condition(context: Context): string {
    return this.expression(this.random.oneIn(4) ? this.random.pick(VALUE_TYPES) : 'bool', context);
  }

  private variable(type: ValueType, { variables }: Context): string | undefined {
    if (this.slips()) return this.random.pick(NAMES);
    const names = [...variables.keys()].filter((name) => variables.get(name) === type);
    return names.length > 0 ? this.random.pick(names) : undefined;
  }

  private expression(intended: ValueType, outer: Context): string {
    const { random } = this;
    const type = this.slips() ? random.pick(VALUE_TYPES) : intended;
    const context = { ...nested(outer), inLoop: false, result: undefined };
    const same = (inner: Context): string => this.expression(type, inner);
    const choice = context.room > 0 ? random.below(12) : 0;
    if (choice > 6) return this.operation(type, context);
    if (choice === 6) return `(${this.match(context, same)})`;
    if (choice === 5) {
      const taken = this.block(context, (inner) => `${same(inner)};`);
      return `(if (${this.condition(context)}) ${taken} else { ${same(context)} })`;
    }
    const callable = context.functions.filter(({ result }) => result === type);
    if (choice > 2 && callable.length > 0) return this.call(random.pick(callable), context);
    return (
      (random.oneIn(3) ? undefined : this.variable(type, context)) ?? random.pick(LITERALS[type])
    );
  }

  private operation(type: ValueType, context: Context): string {
    const { random } = this;
    const of = (operand: ValueType): string => this.expression(operand, context);
    const infix = (left: ValueType, operators: string[], right = left): string =>
      `(${of(left)} ${random.pick(operators)} ${of(right)})`;
    const arithmetic = (): string => {
      const operator = random.pick(ARITHMETIC);
      if (type !== 'int' || !'/%'.includes(operator) || this.slips())
        return infix(type, [operator]);
      // An odd divisor is never zero, so the program goes on.
      return `(${of(type)} ${operator} (${of(type)} * 2 + 1))`;
    };
    const any = (): string => of(random.pick(VALUE_TYPES));
    const forms: Record<ValueType, (() => string)[]> = {
      int: [
        arithmetic,
        arithmetic,
        arithmetic,
        () => `-${of('int')}`,
        () => random.pick([`len(${of('string')})`, `bytes_len(${of('bytes')})`]),
        () => `byte_at(b"xyz", ${this.slips() ? of('int') : random.below(3)})`,
      ],
      float: [arithmetic, arithmetic, () => `-${of('float')}`],
      bool: [
        () => infix(random.pick(['int', 'int', 'float', 'string']), COMPARISONS),
        () => infix('bool', ['&&', '||', '==', '!=']),
        () => `!${any()}`,
      ],
      string: [
        () => infix('string', ['+'], random.pick(['string', 'int', 'float', 'bool'])),
        () => infix(random.pick(['int', 'float', 'bool']), ['+'], 'string'),
        () => random.pick([`(${of('string')} * ${random.below(3)})`, `(2 * ${of('string')})`]),
        () => `type_of(${any()})`,
        () => `"<{${this.variable(random.pick(VALUE_TYPES), context) ?? '1 + 1'}}>"`,
      ],
      bytes: [() => of('bytes')],
    };
    return random.pick(forms[type])();
  }
}

function nested(context: Context): Context {
  const { variables, functions, room } = context;
  return { ...context, variables: new Map(variables), functions: [...functions], room: room - 1 };
}
