const SLICE_MS = 8;
/** Few, because one step may judge a row of 30 columns. */
const STEPS_PER_CLOCK_READING = 16;

/** Lets the browser paint and take input. A timer would be throttled in a background tab. */
export function yieldToBrowser(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Calls `step` until it returns false, without ever holding the page's thread for long. */
export async function inSlices(step: () => boolean, signal?: AbortSignal): Promise<void> {
  let deadline = performance.now() + SLICE_MS;
  for (let count = 1; step(); count++) {
    if (count % STEPS_PER_CLOCK_READING !== 0 || performance.now() < deadline) continue;
    await yieldToBrowser();
    signal?.throwIfAborted();
    deadline = performance.now() + SLICE_MS;
  }
}

/** Runs a generator that yields after each small step, in slices, and gives what it returns. */
export async function drain<Result>(
  steps: Generator<void, Result>,
  signal?: AbortSignal,
): Promise<Result> {
  let last!: IteratorResult<void, Result>;
  await inSlices(() => !(last = steps.next()).done, signal);
  return last.value as Result;
}
