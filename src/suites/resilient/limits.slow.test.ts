import { describe, expect, it } from 'vitest';
import { SKIPPED } from '../../model/vector.ts';
import { BACKENDS, SUCCESS, outputOf, program } from './testing/run.ts';

const nest = (open: string, inner: string, close: string, times: number): string =>
  open.repeat(times) + inner + close.repeat(times);

const dive = (depth: number): string =>
  `fn f(int n) { if n == 0 { return 0; } ${nest('1 + (', 'f(n - 1)', ')', depth)} } println(f(255));`;

/** Many tokens in a branch that is never taken: they cost steps, and no time. */
const BALLAST = `if false { ${'0; '.repeat(2000)} }`;

describe.each(Object.entries(BACKENDS))('%s', { timeout: 30_000 }, (_, { evaluate }) => {
  it.each([
    ['256 calls in shallow expressions', dive(40), '10200'],
    ['256 calls in deep expressions', dive(245), '62475'],
    ['a sum of 20,000 terms', `println(${'1 + '.repeat(20_000)}0);`, '20000'],
    ['10,000 else-ifs', `${'if false { } else '.repeat(10_000)}{ println(1); }`, '1'],
    ['4,000 nested blocks', nest('if true { let a = 1;', 'println(a);', '}', 4000), '1'],
    ['2,000 nested functions', nest('fn f() {', '', '}', 2000) + 'println(f());', 'void'],
    ['a chain of 10,000 calls', `fn f() { f } println(f${'()'.repeat(10_000)});`, '<function>'],
    ['10,000 nested types', `let a: ${'&mut '.repeat(10_000)}int = 1; println(a);`, '1'],
  ])('keeps to the stack with %s', (_, source, output) => {
    expect(outputOf(evaluate(program(source)))).toBe(`${output}\n${SUCCESS}`);
  });

  it.each([
    ['steps', `while true { ${BALLAST} }`],
    ['steps', `fn f(int n) { ${BALLAST} if n > 0 { f(n - 1); f(n - 1); } } f(60);`],
    ['reading', 'let s = "x" * 9000000; while true { s == s; }'],
    ['output', 'let s = "x" * 100000; while true { print(s); }'],
    ['memory', 'let s = "x"; while true { s = s + s; }'],
    ['source', ' '.repeat(2 ** 20 + 1)],
    ['nesting', nest('unsafe {', '', '}', 5000)],
  ])('declines a program that is over the %s budget', (budget, source) => {
    const { fields, note } = evaluate(program(source));
    expect(fields).toEqual({ exit: SKIPPED, stdout: SKIPPED });
    expect(note).toContain(`over the ${budget} budget`);
  });
});

it('the budgets admit fib(30), which every backend is charged for alike', () => {
  const source = `fn fib(int n) -> int { if n < 2 { return n; } return fib(n - 1) + fib(n - 2); }
    println(fib(30));`;
  expect(outputOf(BACKENDS.jit.evaluate(program(source)))).toBe(`832040\n${SUCCESS}`);
});
