import { FAULTS, MAX_CALL_DEPTH } from '../runtime/language.ts';
import type * as ast from '../syntax/ast.ts';
import { Control } from './control.ts';
import { callHost } from './host.ts';
import { binary, builtinCall, concatenation, logical, unary } from './operators.ts';
import { spend } from './prelude.ts';
import {
  Unsupported,
  VOID,
  builtinName,
  discarded,
  diverging,
  nameOf,
  requireKnown,
  storageOf,
  typed,
  type Type,
  type Typed,
} from './types.ts';
import type { Lexical } from './facts.ts';
import type { Unit } from './unit.ts';
import { Variables } from './variables.ts';
import {
  I32,
  I32_OPERATORS,
  WASM,
  call,
  i32,
  localGet,
  when,
  type Code,
  type WasmFunction,
} from './wasm.ts';

/** Engines allow a function 1,000 parameters. */
const MAX_ARGUMENTS = 500;
const MAIN = 'main()';

/** The top level. Like every function, its first parameter is the number of active calls. */
export function compileMain(unit: Unit, program: ast.Block): number {
  return unit.functionIndex(MAIN, () => new FunctionCompiler(unit, MAIN, [I32]).main(program));
}

/** Compiles one function for one list of argument types. */
class FunctionCompiler {
  private readonly unit: Unit;
  /** The key in `Facts` of the result's type. */
  private readonly key: string;
  private readonly params: number[];
  private readonly variables: Variables;
  private readonly control: Control;
  /** Operands that wait on the stack, now and at most. */
  private waiting = 0;
  private mostWaiting = 0;

  constructor(unit: Unit, key: string, params: number[], surroundings?: Lexical) {
    this.unit = unit;
    this.key = key;
    this.params = params;
    this.variables = new Variables(unit, key, params.length, surroundings);
    this.control = new Control(unit.values, this.variables, (node, wanted) =>
      this.compile(node, wanted),
    );
  }

  main(program: ast.Block): WasmFunction {
    const start = Array.from(this.unit.names.initial, ([name, type]) =>
      this.variables.initialise(name, { type, code: [] }),
    );
    const statements = program.statements.filter(({ kind }) => kind !== 'function');
    return this.finish([start, this.sequence(statements, false).code]);
  }

  private instance(declaration: ast.FunctionDeclaration, types: Type[]): WasmFunction {
    const { parameters, body, cost } = declaration;
    const tooDeep = this.unit.values.failure(FAULTS.callDepth).code;
    const entry = [
      localGet(0),
      i32(MAX_CALL_DEPTH),
      I32_OPERATORS['>'],
      when(tooDeep),
      spend(cost),
    ];
    return this.variables.within(new Set(parameters.map(({ name }) => name)), () => {
      let local = 1;
      const bindings = types.map((type, index) => {
        const parameter = parameters[index]!;
        const code = storageOf(type) === undefined ? [] : localGet(local++);
        return this.variables.define(parameter.name, parameter, { type, code });
      });
      return this.finish([entry, bindings, this.returning(this.compile(body, true)).code]);
    });
  }

  private finish(body: Code): WasmFunction {
    const { params } = this;
    const { locals } = this.variables;
    this.unit.frameSizes.push(params.length + locals.length + this.mostWaiting);
    return { params, result: storageOf(this.unit.facts.typeAt(this.key)), locals, body };
  }

  private compile(node: ast.Node, wanted: boolean): Typed {
    const value = this.unit.bounded(() => this.node(node, wanted));
    return wanted || value.type === 'never' ? value : { type: 'void', code: discarded(value) };
  }

  private node(node: ast.Node, wanted: boolean): Typed {
    const { values } = this.unit;
    switch (node.kind) {
      case 'literal':
        return values.literal(node.value);
      case 'name':
        return this.variables.read(node.name);
      case 'template':
        return this.using(node.parts, (parts) => concatenation(values, parts));
      case 'unary':
        return this.using([node.operand], ([operand]) => unary(values, node.operator, operand!));
      case 'binary':
        return this.using([node.left, node.right], ([a, b]) =>
          binary(values, node.operator, a!, b!),
        );
      case 'logical':
        return this.using([node.left], ([a]) =>
          logical(values, node.operator, a!, this.compile(node.right, true)),
        );
      case 'call':
        if (node.args.length > MAX_ARGUMENTS)
          throw new Unsupported('a call has too many arguments');
        return this.using([node.callee, ...node.args], ([callee, ...args]) =>
          this.call(callee!, args),
        );
      case 'if':
        return this.control.conditional(node, wanted);
      case 'match':
        return this.control.match(node, wanted);
      case 'while':
        return this.control.whileLoop(node);
      case 'break':
      case 'continue':
        return this.control.jump(node);
      case 'block':
        return this.variables.within(node.declared, () => this.sequence(node.statements, wanted));
      case 'unsafe':
        return this.compile(node.body, wanted);
      case 'let':
        return this.using([node.value], ([value]) => this.define(node, value!));
      case 'assign':
        return this.using([node.value], ([value]) => this.variables.assign(node.name, value!));
      case 'function':
        this.unit.facts.surroundings.set(node, this.variables.visible());
        return this.define(node, { type: node, code: callHost('closure') });
      case 'return':
        return this.returning(node.value ? this.compile(node.value, true) : VOID);
      case 'region':
        return VOID;
    }
  }

  /** Compiles operands in order and combines them, unless one of them never gives a value. */
  private using(nodes: ast.Node[], combine: (operands: Typed[]) => Typed): Typed {
    const operands: Typed[] = [];
    const before = this.waiting;
    for (const node of nodes) {
      this.mostWaiting = Math.max(this.mostWaiting, ++this.waiting);
      operands.push(this.compile(node, true));
      if (operands.at(-1)!.type === 'never') break;
    }
    const diverges = operands.at(-1)!.type === 'never';
    const result = diverges ? diverging(operands.map(discarded)) : combine(operands);
    this.waiting = before;
    return result;
  }

  private sequence(statements: ast.Node[], wanted: boolean): Typed {
    const code: Code[] = [];
    let last = VOID;
    for (const [index, statement] of statements.entries()) {
      last = this.compile(statement, wanted && index === statements.length - 1);
      code.push(last.code);
      if (last.type === 'never') break;
    }
    return { type: last.type, code };
  }

  private define(node: ast.Let | ast.FunctionDeclaration, value: Typed): Typed {
    return { type: 'void', code: this.variables.define(node.name, node, value) };
  }

  private returning(value: Typed): Typed {
    if (this.key === MAIN) return diverging([discarded(value), WASM.return]);
    const result = this.unit.facts.widen(this.key, value.type);
    return diverging([this.unit.values.widened(value, result), WASM.return]);
  }

  private call(callee: Typed, args: Typed[]): Typed {
    requireKnown('a callee', callee);
    const { values } = this.unit;
    const { type } = callee;
    const builtin = builtinName(type);
    let result: Typed;
    if (typeof type === 'object') result = this.callFunction(type, args);
    else if (builtin) result = builtinCall(values, builtin, args);
    else result = values.failure(FAULTS.notCallable(nameOf(type)), ...args);
    return { type: result.type, code: [discarded(callee), result.code] };
  }

  /** Surplus arguments are dropped, and a parameter without one is simply not declared. */
  private callFunction(declaration: ast.FunctionDeclaration, args: Typed[]): Typed {
    const { unit } = this;
    const types = args.slice(0, declaration.parameters.length).map(({ type }) => type);
    const key = unit.facts.instanceKey(declaration, types);
    const index = unit.functionIndex(key, () => {
      const params = [I32, ...types.flatMap((type) => storageOf(type) ?? [])];
      const compiler = new FunctionCompiler(
        unit,
        key,
        params,
        unit.facts.surroundings.get(declaration),
      );
      return compiler.instance(declaration, types);
    });
    const code = [
      [localGet(0), i32(1), WASM.i32.add],
      args.map((argument, at) => (at < types.length ? argument.code : discarded(argument))),
      call(index),
    ];
    return typed(unit.facts.typeAt(key), code);
  }
}
