export { extensionOf, withoutExtension } from './golden-layout.ts';

/** With `/`, and without `.` or a `..` that can be resolved. */
export function normalPath(path: string): string {
  const steps: string[] = [];
  for (const step of path.split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return (path.startsWith('/') ? '/' : '') + steps.join('/');
}

/** With its last `/`, so it is empty for a name alone. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function isOutside(path: string): boolean {
  return /^(?:\.\.\/|\/|[a-z]:\/)/i.test(path);
}
