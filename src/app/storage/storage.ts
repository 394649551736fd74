import { createStore, get, set, type UseStore } from 'idb-keyval';

/** One kept value. A page may be refused storage, so nothing here throws. */
export interface Stored<Value> {
  /** Undefined if there is nothing, or only something in another format. */
  read: () => Promise<Value | undefined>;
  /** Says whether the value was kept. */
  write: (value: Value) => Promise<boolean>;
}

let database: UseStore | undefined;

export function stored<Value>(name: string, format: number): Stored<Value> {
  // In some browsers all local files share one database, as do all the pages of one host.
  const key = `${location.pathname.replace(/index\.html$/, '')} ${name}`;
  const store = (): UseStore => (database ??= createStore('lockstep', 'values'));
  return {
    async read() {
      try {
        const record = await get<{ format?: number; value: Value }>(key, store());
        return record?.format === format ? record.value : undefined;
      } catch {
        return undefined;
      }
    },
    async write(value) {
      try {
        await set(key, { format, value }, store());
        return true;
      } catch {
        return false;
      }
    },
  };
}
