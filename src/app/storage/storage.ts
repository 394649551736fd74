// What the page keeps in IndexedDB: the database `lockstep`, with the store `values`. A key is the
// page's path and a name: `history`, `snapshot <digest>`, `added <run id>`, `running <tab>` or
// `crashes`. Each value is `{ format, value }`.
import { del, get, keys, promisifyRequest, set } from 'idb-keyval';
import { inOneStep, inTwoSteps } from './database.ts';

/** One kept value. A page may be refused storage, so nothing here throws. */
export interface Stored<Value> {
  /** Undefined if there is nothing, or only something in another format. */
  read: () => Promise<Value | undefined>;
  /** Says whether the value was kept. */
  write: (value: Value) => Promise<boolean>;
  remove: () => Promise<void>;
}

interface Versioned<Value> {
  format?: number;
  value: Value;
}

/** In some browsers all local files share one database, as do all the pages of one host. */
const keyOf = (name: string): string => `${location.pathname.replace(/index\.html$/, '')} ${name}`;

function valueOf<Value>(record: Versioned<Value> | undefined, format: number): Value | undefined {
  return record?.format === format ? record.value : undefined;
}

function namesUnder(prefix: string, all: string[]): string[] {
  const start = keyOf(prefix);
  return all.filter((key) => key.startsWith(start)).map((key) => key.slice(start.length));
}

export function stored<Value>(name: string, format: number): Stored<Value> {
  const key = keyOf(name);
  return {
    async read() {
      try {
        return valueOf(await get<Versioned<Value>>(key, inOneStep), format);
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
  try {
    return namesUnder(prefix, await keys<string>(inOneStep));
  } catch {
    return [];
  }
}

/** The kept values of one format, with no other tab at work on them. */
export interface Transaction {
  read: <Value>(name: string) => Promise<Value | undefined>;
  under: (prefix: string) => Promise<string[]>;
  /** Undefined removes it. */
  write: (name: string, value: unknown) => void;
}

/**
 * For every change to what several tabs share. All of it is kept, or else none and the result is
 * undefined. `work` may wait for nothing but its transaction.
 */
export async function transact<Result>(
  format: number,
  work: (transaction: Transaction) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await inTwoSteps('readwrite', async (values) => {
      const result = await work({
        read: async (name) => valueOf(await promisifyRequest(values.get(keyOf(name))), format),
        under: async (prefix) =>
          namesUnder(prefix, (await promisifyRequest(values.getAllKeys())) as string[]),
        write(name, value) {
          if (value === undefined) values.delete(keyOf(name));
          else values.put({ format, value }, keyOf(name));
        },
      }).catch((error) => {
        values.transaction.abort();
        throw error;
      });
      await promisifyRequest(values.transaction);
      return result;
    });
  } catch {
    return undefined;
  }
}
