import { del, get, keys, set, update } from 'idb-keyval';
import { inOneStep, inTwoSteps } from './database.ts';

/** One kept value. A page may be refused storage, so nothing here throws. */
export interface Stored<Value> {
  /** Undefined if there is nothing, or only something in another format. */
  read: () => Promise<Value | undefined>;
  /** Says whether the value was kept. */
  write: (value: Value) => Promise<boolean>;
  /** In one step, whatever other tabs do. Gives the new value if it was kept. */
  update: (change: (value: Value | undefined) => Value) => Promise<Value | undefined>;
  remove: () => Promise<void>;
}

interface Versioned<Value> {
  format?: number;
  value: Value;
}

/** In some browsers all local files share one database, as do all the pages of one host. */
const keyOf = (name: string): string => `${location.pathname.replace(/index\.html$/, '')} ${name}`;

export function stored<Value>(name: string, format: number): Stored<Value> {
  const key = keyOf(name);
  const valueOf = (record?: Versioned<Value>): Value | undefined =>
    record?.format === format ? record.value : undefined;
  return {
    async read() {
      try {
        return valueOf(await get<Versioned<Value>>(key, inOneStep));
      } catch {
        return undefined;
      }
    },
    async write(value) {
      try {
        await set(key, { format, value }, inOneStep);
        return true;
      } catch {
        return false;
      }
    },
    async update(change) {
      let value: Value | undefined;
      try {
        await update<Versioned<Value>>(
          key,
          (old) => ({ format, value: (value = change(valueOf(old))) }),
          inTwoSteps,
        );
        return value;
      } catch {
        return undefined;
      }
    },
    async remove() {
      try {
        await del(key, inOneStep);
      } catch {
        // Then it was never kept.
      }
    },
  };
}

/** What follows `prefix` in the name of each value that has it. */
export async function storedUnder(prefix: string): Promise<string[]> {
  const start = keyOf(prefix);
  try {
    const all = await keys<string>(inOneStep);
    return all.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
  } catch {
    return [];
  }
}
