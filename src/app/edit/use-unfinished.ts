import { create } from 'zustand';

/** Text that stands for no bytes yet, such as half a byte or JSON with an open bracket. */
export interface Unfinished {
  text: string;
  problem: string;
}

const useTexts = create<Record<string, Unfinished | undefined>>(() => ({}));

/** Like `useState`, but it outlives the view. */
export function useUnfinished(key: string): [Unfinished | undefined, (to?: Unfinished) => void] {
  return [useTexts((texts) => texts[key]), (to) => useTexts.setState({ [key]: to })];
}
