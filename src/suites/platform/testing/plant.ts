import { expect, vi } from 'vitest';
import { planRun } from '../../../engine/plan.ts';
import { readCases } from '../../../engine/cases.ts';
import { Comparison } from '../../../model/comparison.ts';
import { messageOf } from '../../../model/errors.ts';
import { failsRun, type Status } from '../../../model/status.ts';
import { openSuite } from '../../../pack/folder.ts';
import { suiteSpec } from '../../../testing/corpus.ts';

/** Puts a defect into the runtime, and gives the function that takes it out again. */
export type Defect = () => () => void;

/** Replaces a global, a method or a static function with what `change` makes of the real one. */
export function patch<Owner extends object, Key extends keyof Owner>(
  owner: Owner,
  key: Key,
  change: (real: Owner[Key]) => unknown,
): Defect {
  return () => redefine(owner, key, { value: change(owner[key]), writable: true });
}

/** Replaces a getter, a setter or both. `change` is given the real ones. */
export function patchAccessor(
  owner: object,
  key: PropertyKey,
  change: (real: PropertyDescriptor) => PropertyDescriptor,
): Defect {
  return () => {
    const real = Object.getOwnPropertyDescriptor(owner, key)!;
    return redefine(owner, key, { ...real, ...change(real) });
  };
}

function redefine(owner: object, key: PropertyKey, planted: PropertyDescriptor): () => void {
  const real = Object.getOwnPropertyDescriptor(owner, key);
  Object.defineProperty(owner, key, { ...planted, configurable: true });
  return () =>
    real ? Object.defineProperty(owner, key, real) : Reflect.deleteProperty(owner, key);
}

const whole = suiteSpec(openSuite('platform'));
const columns = whole.columns.filter(({ name }) => name !== 'portable');
const spec = { ...whole, columns, exceptions: () => [] };
const cases = await readCases(spec, {});

/** Runs `native` in this process, and judges it against the recordings as a real run would. */
async function statuses(rows: RegExp, defect?: Defect): Promise<Map<string, Status>> {
  const plan = await planRun(spec, { cases });
  const comparison = new Comparison(plan.setup());
  const column = comparison.column('native')!;
  const chosen = plan.corpus.ids.flatMap((id, row) =>
    rows.test(id) ? [{ row, vector: plan.corpus.vector(row) }] : [],
  );
  // A fresh module has no memory of its probes, so a defect that breaks one hides as it really would.
  vi.resetModules();
  const { evaluate } = await import('../native.ts');
  const restore = defect?.();
  try {
    for (const { row, vector } of chosen) {
      await evaluate(vector).then(
        ({ fields }) => column.setValues(row, [fields.verdict!, fields.output!], ''),
        (error: unknown) => column.setError(row, messageOf(error), 'crash'),
      );
    }
  } finally {
    restore?.();
  }
  return new Map(chosen.map(({ row, vector }) => [vector.id, comparison.status(row)!]));
}

const withoutDefect = new Map<string, Map<string, Status>>();

/** Asserts that the defect turns a passing row red, among the ids that match. Gives those rows. */
export async function expectCaught(rows: RegExp, defect: Defect): Promise<string[]> {
  const before = withoutDefect.get(`${rows}`) ?? (await statuses(rows));
  withoutDefect.set(`${rows}`, before);
  const caught = [...(await statuses(rows, defect))]
    .filter(([id, status]) => before.get(id) === 'pass' && failsRun(status))
    .map(([id]) => id);
  expect(caught, `no passing row of ${rows} turned red`).not.toEqual([]);
  return caught;
}
