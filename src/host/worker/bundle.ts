import type { Implementation } from '../../model/vector.ts';
import type { SuiteBundle } from './protocol.ts';

export function suiteBundle(): SuiteBundle {
  const { lockstepSuite } = globalThis as { lockstepSuite?: SuiteBundle };
  if (!lockstepSuite) throw new Error('this worker holds no suite');
  return lockstepSuite;
}

export async function loadImplementation(name: string): Promise<Implementation> {
  const { evaluate } = (await suiteBundle().implementations.get(name)?.()) ?? {};
  if (typeof evaluate !== 'function') throw new Error('the module exports no `evaluate` function');
  return { evaluate };
}
