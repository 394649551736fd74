import { create } from 'zustand';

/** Word of something that happened to a visitor's files. It stays until it is dismissed. */
export interface Notice {
  text: string;
  /** Too many to name in the text. */
  paths?: string[];
  undo?: () => Promise<void>;
}

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

export function notify(notice: Notice): void {
  useNotices.setState(({ notices }) => ({ notices: [notice, ...notices] }));
}

export function dismiss(notice: Notice): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((it) => it !== notice) }));
}
