// In localStorage, because it has to be known before the first paint.
import { readLocal, writeLocal } from '../storage/local.ts';

const KEY = 'lockstep-theme-1';
const root = document.documentElement;

export function restoreTheme(): void {
  const theme = readLocal(KEY);
  if (theme) root.dataset.theme = theme;
}

/** Switching back to what the system prefers follows the system again. */
export function switchTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (root.dataset.theme ?? system) === 'dark' ? 'light' : 'dark';
  if (next === system) delete root.dataset.theme;
  else root.dataset.theme = next;
  writeLocal(KEY, root.dataset.theme ?? '');
}
