import { Refusal } from '../ops/ops.ts';

/** noble throws an Error or a RangeError for a bad value. A TypeError is a mistake of ours. */
export function refusing<Value>(call: () => Value): Value {
  try {
    return call();
  } catch (error) {
    const isRefusal = error instanceof Error && !(error instanceof TypeError);
    throw isRefusal ? new Refusal(error.message) : error;
  }
}

export function demand(holds: boolean, otherwise: string): void {
  if (!holds) throw new Refusal(otherwise);
}
