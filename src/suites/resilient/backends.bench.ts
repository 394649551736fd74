import { race, reportCost, reportSpeed, timed } from '../../testing/benchmark.ts';
import { COMPILED } from './jit/notes.ts';
import { BACKENDS, outputOf, program } from './testing/run.ts';

const FIB_30 = 832_040;
const FIBONACCI = program(`fn fib(int n) -> int {
  if n < 2 { return n; }
  return fib(n - 1) + fib(n - 2);
}
println(fib(30));`);

function fib(n: number): number {
  return n < 2 ? n : fib(n - 1) + fib(n - 2);
}

/** From source text to answer, so parsing and compiling count. */
function on(name: keyof typeof BACKENDS): () => Promise<number> {
  return timed(() => {
    const answer = BACKENDS[name].evaluate(FIBONACCI);
    const isRight = outputOf(answer)?.startsWith(`${FIB_30}\n`);
    if (!isRight || (name === 'jit' && answer.note !== COMPILED)) {
      throw new Error(`${name} gave ${outputOf(answer)}: ${answer.note}`);
    }
  });
}

const { plain, jit, vm, tree } = await race({
  plain: timed(() => {
    if (fib(30) !== FIB_30) throw new Error('the plain function is wrong');
  }),
  jit: on('jit'),
  vm: on('vm'),
  tree: on('tree'),
});
reportCost('Resilient `fib(30)` on `jit`, against plain JavaScript', jit, plain, 3);
reportSpeed('Resilient `fib(30)` on `jit`, against `vm`', jit, vm, 10);
reportSpeed('Resilient `fib(30)` on `vm`, against `tree`', vm, tree, 1);
