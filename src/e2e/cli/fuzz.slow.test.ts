import { expect, test } from 'vitest';
import { lengthModule, lengthSuite } from '../../testing/length-suite.ts';
import { Sandbox } from '../../testing/program.ts';

test.each([
  ['crashes', 'process.exit(3)'],
  ['hangs', 'for (;;);'],
])('a module that %s is a divergence', async (word, fault) => {
  const implementations = [
    { name: 'js', module: 'js.mjs' },
    { name: 'mine', module: 'mine.mjs' },
  ];
  const files = { 'mine.mjs': lengthModule(`if (payload.join() !== '171') ${fault}`) };
  const sandbox = new Sandbox(lengthSuite(60, { implementations }, files));
  const flags = ['-n', '1', '--filter', 'v1', '--timeout', '4'];
  const { status, stdout } = await sandbox.lockstep('fuzz', 'suite', '--seed', '1', ...flags);
  expect(status).toBe(1);
  expect(stdout).toContain(`a column ${word}`);
  expect(stdout).toContain('length: 1 divergence\n');
});
