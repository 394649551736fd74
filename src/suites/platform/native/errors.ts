import { messageOf } from '../../../model/errors.ts';
import { Unsupported } from '../ops/ops.ts';

export function nameOf(error: unknown): string | undefined {
  return (error as Partial<Error> | undefined)?.name;
}

/** As a console would show it. */
export function spell(error: unknown): string {
  return `${nameOf(error)}: ${messageOf(error)}`;
}

/** Runs a step that is given no untrusted input, so that a failure can only mean a lack. */
export function needing<Value>(feature: string, step: () => Value): Value {
  try {
    return step();
  } catch (error) {
    throw lack(feature, error);
  }
}

export function lack(feature: string, error: unknown): Unsupported {
  return new Unsupported(`this platform lacks ${feature} (${spell(error)})`);
}
