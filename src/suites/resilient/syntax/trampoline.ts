/**
 * A recursive computation whose frames live on the heap. A worker's stack holds about 6,000 plain
 * frames, which a long sum or a chain of `else if` would exhaust.
 */
export type Task<T> = Generator<Task<unknown>, T, unknown>;

/** `yield* descend(task)` is a call that takes no stack. Every cycle of calls needs one. */
export function* descend<T>(task: Task<T>): Task<T> {
  return (yield task) as T;
}

/** An exception ends the whole computation: the waiting tasks cannot catch it. */
export function complete<T>(task: Task<T>): T {
  const waiting: Task<unknown>[] = [task];
  let result: unknown;
  for (let current = waiting.at(-1); current; current = waiting.at(-1)) {
    const next = current.next(result);
    if (next.done) {
      result = next.value;
      waiting.pop();
    } else {
      waiting.push(next.value);
    }
  }
  return result as T;
}
