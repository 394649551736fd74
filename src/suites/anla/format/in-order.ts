const MAX_TASKS = 512;
const MAX_BYTES = 256 * 2 ** 20;

/** Work that is under way, and roughly how much memory it holds. */
export interface Task {
  bytes: number;
  done: Promise<unknown>;
}

/**
 * Starts each item in turn and lets the tasks overlap, since waiting for one digest at a time
 * costs more than the digests do. It still fails as a plain loop would: with the error of the
 * earliest item, whether `start` threw it or the task did.
 */
export async function overlapInOrder<T>(
  items: Iterable<T>,
  start: (item: T) => Task | undefined,
  { oneByOne = false } = {},
): Promise<void> {
  let running: Promise<unknown>[] = [];
  let bytes = 0;
  try {
    for (const item of items) {
      const task = start(item);
      if (!task) continue;
      running.push(task.done);
      bytes += task.bytes;
      if (oneByOne || running.length >= MAX_TASKS || bytes >= MAX_BYTES) {
        const batch = running;
        running = [];
        bytes = 0;
        await settle(batch);
      }
    }
  } finally {
    // A failure here belongs to an earlier item, so it rightly replaces one thrown by `start`.
    await settle(running);
  }
}

async function settle(tasks: Promise<unknown>[]): Promise<void> {
  for (const result of await Promise.allSettled(tasks)) {
    if (result.status === 'rejected') throw result.reason;
  }
}
