// In localStorage, because it has to be known before the first paint.
const KEY = 'lockstep-theme-1';
const root = document.documentElement;

export function restoreTheme(): void {
  try {
    const theme = localStorage.getItem(KEY);
    if (theme) root.dataset.theme = theme;
  } catch {
    // Storage is refused, so the system's choice stands.
  }
}

/** Switching back to what the system prefers follows the system again. */
export function switchTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (root.dataset.theme ?? system) === 'dark' ? 'light' : 'dark';
  if (next === system) delete root.dataset.theme;
  else root.dataset.theme = next;
  try {
    localStorage.setItem(KEY, root.dataset.theme ?? '');
  } catch {
    // The choice then lasts for this visit.
  }
}
