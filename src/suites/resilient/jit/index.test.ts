import { afterEach, expect, it, vi } from 'vitest';
import { SUCCESS, outputOf, program } from '../testing/run.ts';
import { evaluate } from './index.ts';

afterEach(() => void vi.unstubAllGlobals());

it('falls back before anything has run, so that nothing is printed twice', () => {
  const answer = evaluate(program('println("once"); let a = if true { 1 } else { "" }; a + 1;'));
  expect(answer.note).toBe(
    'fell back to vm: the type of an operand of `+` is known only at run time',
  );
  expect(outputOf(answer)).toBe(`once\n${SUCCESS}`);
});

it('does not hide an engine that refuses its module', () => {
  const Module = function (): never {
    throw new Error('refused by the engine');
  };
  vi.stubGlobal('WebAssembly', { Module, Instance: WebAssembly.Instance });
  expect(() => evaluate(program('println(1);'))).toThrow('refused by the engine');
});

it('says so where there is no WebAssembly', () => {
  vi.stubGlobal('WebAssembly', undefined);
  expect(evaluate(program('1')).note).toBe('fell back to vm: this engine has no WebAssembly');
});

it('leaves a recursive function with a large frame to vm', () => {
  const source = `fn f(int n) { ${'let a = n;'.repeat(100)} if n > 0 { f(n - 1); } } f(255);`;
  expect(evaluate(program(source)).note).toBe('fell back to vm: its frames may not fit the stack');
});

it('calls the host for no arithmetic, call or branch', () => {
  const called = new Set<string>();
  const { Instance, Module } = WebAssembly;
  type Host = Record<string, (...args: unknown[]) => unknown>;
  const Watched = function (module: WebAssembly.Module, { host }: { host: Host }): unknown {
    const entries = Object.entries(host).map(([name, helper]) => [
      name,
      (...args: unknown[]) => called.add(name) && helper(...args),
    ]);
    return new Instance(module, { host: Object.fromEntries(entries) as Host });
  };
  vi.stubGlobal('WebAssembly', { Module, Instance: Watched });
  const answer = evaluate(
    program(`fn f(int n) { match n % 3 { 0 => 1, _ if 7.5 % 2.0 > 1.0 => n / 2 + f(n - 1), _ => 0 } }
      let total = 0;
      while true { total = total + f(5); if total > 9 { break; } }
      print(total);`),
  );
  expect(outputOf(answer)).toBe(`10${SUCCESS}`);
  expect([...called]).toEqual(['intText', 'write']);
});
