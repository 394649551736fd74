// Plain JavaScript, because it runs before anything that could read TypeScript is installed.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  // The caller builds next, so the `prepare` script would only do that twice.
  execSync('npm ci --ignore-scripts --include=dev', { stdio: 'inherit' });
}
