import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { listFiles } from '../host/node/files.ts';
import { packagePath } from '../host/node/package-root.ts';

const FILES = [
  'README.md',
  'CHANGELOG.md',
  ...['docs', 'templates', '.github', 'scripts', 'src'].flatMap((folder) =>
    listFiles(packagePath(folder)).map((path) => `${folder}/${path}`),
  ),
].filter((path) => !/\.(test\.ts|png)$/.test(path));

const LINES = FILES.flatMap((path) =>
  readFileSync(packagePath(path), 'utf8')
    .split('\n')
    .map((line, index) => `${path}:${index + 1}: ${line}`),
);

// Even with --no, npx looks the name up, and runs a copy that it has downloaded before.
const BY_NAME = /\b(npx|pnpx|bunx|dlx|npm (exec|x|install|i|add))( +-\S*)* +lockstep(?![\w./-])/;

test('nothing that users read or run asks the registry for the name lockstep', () => {
  expect(LINES.filter((line) => BY_NAME.test(line))).toEqual([]);
});

test('no package file of a template depends on that name', () => {
  const packageFile = /^templates\/.*package(-lock)?\.json:.*"lockstep"/;
  expect(LINES.filter((line) => packageFile.test(line))).toEqual([]);
});

test('a workflow that installs Lockstep allows a git URL, as npm 12 requires', () => {
  const steps = LINES.filter((line) => /^(docs|templates)\/.*run: npm (ci|install)/.test(line));
  expect(steps.length).toBeGreaterThan(0);
  expect(steps.filter((line) => !line.includes('--allow-git=root'))).toEqual([]);
});
