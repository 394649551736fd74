// WebKit freezes a page that is left, and a transaction that was open then locks the database for
// every later visit. So each of ours is committed or undone by `pagehide`, and none starts after.
import { createStore, type UseStore } from 'idb-keyval';

let database: UseStore | undefined;
let whileAway: Promise<unknown> | undefined;
const uncommitted = new Set<IDBTransaction>();

function open(): UseStore {
  addEventListener('pagehide', () => {
    whileAway = new Promise((back) => addEventListener('pageshow', back, { once: true })).then(
      () => (whileAway = undefined),
    );
    uncommitted.forEach(undo);
  });
  return createStore('lockstep', 'values');
}

function undo(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // It has started to commit, and will finish by itself.
  }
}

const whilePresent: UseStore = (mode, use) =>
  (database ??= open())(mode, (values) =>
    whileAway ? whileAway.then(() => whilePresent(mode, use)) : use(values),
  );

/** For work that makes all its requests at once. It finishes even if the page is left. */
export const inOneStep: UseStore = (mode, use) =>
  whilePresent(mode, (values) => {
    const result = use(values);
    values.transaction.commit();
    return result;
  });

/** For work that reads and then writes. It is undone if the page is left in between. */
export const inTwoSteps: UseStore = (mode, use) =>
  whilePresent(mode, async (values) => {
    uncommitted.add(values.transaction);
    try {
      return await use(values);
    } finally {
      uncommitted.delete(values.transaction);
    }
  });
