const STORAGE_PATIENCE_MS = 3000;

let isStorageStuck = false;

/** Waits for storage, but not for ever: a run matters more than its record. */
export function unlessStuck(work: Promise<unknown>): Promise<void> {
  if (isStorageStuck) return Promise.resolve();
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      isStorageStuck = true;
      resolve();
    }, STORAGE_PATIENCE_MS);
    void work.finally(() => {
      clearTimeout(timer);
      isStorageStuck = false;
      resolve();
    });
  });
}
