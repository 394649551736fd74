import { expect, it } from 'vitest';
import { seededRandom } from '../../model/random.ts';
import { COMPILED } from './jit/notes.ts';
import { BACKENDS, SUCCESS, outputOf, program } from './testing/run.ts';
import { generateProgram } from './tools/generate.ts';

const PROGRAMS = Number(process.env.RESILIENT_PROGRAMS ?? 150);

it(`the backends agree on ${PROGRAMS} generated programs`, { timeout: PROGRAMS * 200 }, () => {
  let [succeeded, compiled] = [0, 0];
  for (let seed = 0; seed < PROGRAMS; seed++) {
    const source = generateProgram(seededRandom(seed));
    const [tree, vm, jit] = Object.values(BACKENDS).map(({ evaluate }) =>
      evaluate(program(source)),
    );
    expect(tree!.note, source).toMatch(/^$|^run-time error/);
    expect([vm!.fields, jit!.fields], `seed ${seed}:\n${source}`).toEqual([
      tree!.fields,
      tree!.fields,
    ]);
    if (tree!.fields.exit === '0') succeeded++;
    if (jit!.note!.startsWith(COMPILED)) compiled++;
  }
  // Agreement would say little if most programs stopped early, or ran on vm twice.
  expect(succeeded / PROGRAMS).toBeGreaterThan(0.6);
  expect(compiled / PROGRAMS).toBeGreaterThan(0.6);
});

/** Upstream's behaviour here is an accident, so no golden output holds the backends together. */
it.each([
  ['fn f() { 1 + len("a" + if true { return 7; }) } println(1 + f());', '8'],
  [
    `let i = 0;
     println(100 + if true {
       while i < 5 {
         i = i + 1;
         let kept = i;
         fn get() { kept }
         print(i * match i { 2 => { continue; } 4 => { break; } _ => 10 });
       }
       i
     });`,
    '1030104',
  ],
  [
    'let i = 0; while i < 3 { i = i + 1; while if i == 2 { break; } else { 0 } { } } println(i);',
    '2',
  ],
])('the backends leave an unfinished expression alike: %#', (source, output) => {
  for (const { evaluate } of Object.values(BACKENDS)) {
    expect(outputOf(evaluate(program(source)))).toBe(`${output}\n${SUCCESS}`);
  }
});
