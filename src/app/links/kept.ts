import { useEffect, useState } from 'react';
import { useEntry } from './navigation.ts';

const kept = new Map<string, unknown>();

/** State that Back and Forward bring back, such as what was unfolded. `name` is unique in its view. */
export function useKept<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const key = `${useEntry()} ${name}`;
  const [value, setValue] = useState(() => (kept.has(key) ? (kept.get(key) as Value) : initial));
  useEffect(() => void kept.set(key, value), [key, value]);
  return [value, setValue];
}
