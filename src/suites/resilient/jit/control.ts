import { FAULTS, MAX_CONDITION_TESTS } from '../runtime/language.ts';
import type { Arm, If, Jump, Match, Node, While } from '../syntax/ast.ts';
import { literalTest, reachableArms } from './patterns.ts';
import { spend } from './prelude.ts';
import {
  Unsupported,
  VOID,
  diverging,
  join,
  storageOf,
  typed,
  type Type,
  type Typed,
} from './types.ts';
import type { Values } from './values.ts';
import type { Variables } from './variables.ts';
import {
  I32,
  I32_OPERATORS,
  WASM,
  block,
  br,
  brIf,
  i32,
  localGet,
  localSet,
  localTee,
  loop,
  when,
  type Code,
} from './wasm.ts';

/** If the value is not `wanted`, the type is `void` or `never`. */
export type CompileNode = (node: Node, wanted: boolean) => Typed;

interface Loop {
  break: symbol;
  continue: symbol;
  isLeft: boolean;
}

/** Compiles the branches and loops of one function. */
export class Control {
  private readonly values: Values;
  private readonly variables: Variables;
  private readonly compile: CompileNode;
  private readonly loops: Loop[] = [];

  constructor(values: Values, variables: Variables, compile: CompileNode) {
    this.values = values;
    this.variables = variables;
    this.compile = compile;
  }

  conditional(node: If, wanted: boolean): Typed {
    const condition = this.compile(node.condition, true);
    if (condition.type === 'never') return condition;
    const taken = this.compile(node.consequent, wanted);
    const other = node.alternative ? this.compile(node.alternative, wanted) : VOID;
    const type = join(taken.type, other.type);
    const { values } = this;
    const choice = when(values.widened(taken, type), values.widened(other, type), storageOf(type));
    return typed(type, [values.truth(condition), choice]);
  }

  whileLoop(node: While): Typed {
    const tests = this.variables.newLocal(I32);
    const condition = this.compile(node.condition, true);
    const labels: Loop = { break: Symbol(), continue: Symbol(), isLeft: false };
    this.loops.push(labels);
    const body = this.compile(node.body, false);
    this.loops.pop();
    const pass = [
      [localGet(tests), i32(1), WASM.i32.add, localTee(tests)],
      [i32(MAX_CONDITION_TESTS), I32_OPERATORS['>']],
      when(this.values.failure(FAULTS.iterationGuard).code),
      spend(node.cost),
      [this.values.truth(condition), WASM.i32.eqz, brIf(labels.break)],
      [body.code, br(labels.continue)],
    ];
    const code = [i32(0), localSet(tests), block(labels.break, loop(labels.continue, pass))];
    const isEndless = node.condition.kind === 'literal' && node.condition.value === true;
    return typed(isEndless && !labels.isLeft ? 'never' : 'void', code);
  }

  jump({ kind }: Jump): Typed {
    const labels = this.loops.at(-1)!;
    if (kind === 'break') labels.isLeft = true;
    return diverging(br(labels[kind]));
  }

  match(node: Match, wanted: boolean): Typed {
    const evaluated = this.compile(node.subject, true);
    if (evaluated.type === 'never') return evaluated;
    const storage = storageOf(evaluated.type);
    const local = storage === undefined ? undefined : this.variables.newLocal(storage);
    const subject = { type: evaluated.type, code: local === undefined ? [] : localGet(local) };

    const { arms, exhaustive } = reachableArms(subject, node.arms);
    const compiled = [];
    let type: Type = exhaustive ? 'never' : 'void';
    for (const arm of arms) {
      compiled.push(this.arm(arm, subject, wanted));
      type = join(type, compiled.at(-1)!.body.type);
    }
    const done = Symbol();
    const choices = compiled.map(({ test, body }) => [
      test,
      when([this.values.widened(body, type), br(done)]),
    ]);
    const otherwise = exhaustive ? WASM.unreachable : this.values.widened(VOID, type);
    return typed(type, [
      [evaluated.code, local === undefined ? [] : localSet(local)],
      block(done, [choices, otherwise], storageOf(type)),
    ]);
  }

  private arm(arm: Arm, subject: Typed, wanted: boolean): { test: Code; body: Typed } {
    const { literals, catchAll, binding, guard } = arm;
    if (binding !== undefined && literals.length > 0) {
      throw new Unsupported(`only one alternative of a pattern binds \`${binding}\``);
    }
    return this.variables.within(new Set(binding === undefined ? [] : [binding]), () => {
      const test = [
        binding === undefined ? [] : this.variables.define(binding, arm, subject),
        catchAll ? i32(1) : literalTest(this.values, subject, literals),
        guard ? when(this.values.truth(this.compile(guard, true)), i32(0), I32) : [],
      ];
      return { test, body: this.compile(arm.body, wanted) };
    });
  }
}
