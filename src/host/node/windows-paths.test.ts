import { expect, test, vi } from 'vitest';
import { diskFiles, sourceFolder } from './files.ts';

vi.mock('node:path', async (original) => (await original()).win32);
vi.mock('node:fs', () => ({
  readdirSync: () => ['valid', 'valid\\deep', 'valid\\deep\\a.toml', 'valid\\deep0.toml'],
  statSync: (path) => ({ isDirectory: () => !path.endsWith('.toml') }),
  readFileSync: (path) => Buffer.from(path),
}));

test('on Windows, the paths that become ids have the same slashes and order as elsewhere', () => {
  const paths = ['valid/deep/a.toml', 'valid/deep0.toml'];
  expect(diskFiles().list('C:\\tests')).toEqual(paths);
  expect(sourceFolder('C:\\suite').list('a\\b')).toEqual(paths.map((path) => `a/b/${path}`));
});
