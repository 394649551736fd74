import { constants } from 'node:buffer';
import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lengthSuite } from '../../testing/length-suite.ts';
import { Sandbox } from '../../testing/program.ts';

const LIMIT = 16 * 1024 * 1024;
const SLOW = 300_000;

test('a golden file may have 16 MiB, and no more', { timeout: SLOW }, async () => {
  const sandbox = new Sandbox({
    'cases/a.txt': 'a',
    'cases/a.expected': Buffer.alloc(LIMIT, 'a'),
    'tool.cjs': `console.log('R\\ta\\t' + '61'.repeat(${LIMIT}) + '\\t-')`,
  });
  const run = () => sandbox.lockstep('run', '--vectors', 'cases', '--eval', 'tool=node tool.cjs');
  expect(await run()).toMatchObject({ status: 0 });
  sandbox.write({ 'cases/a.expected': Buffer.alloc(LIMIT + 1) });
  expect(await run()).toMatchObject({ status: 2, stderr: expect.stringContaining('16 MiB') });
});

test(
  'merge and compare read a report longer than the longest string',
  { timeout: SLOW },
  async () => {
    const implementations = 'abcdefghi'.split('').map((name) => ({ name, module: 'js.mjs' }));
    const module = `export const evaluate = () => ({ fields: { out: 'ab'.repeat(${LIMIT}) } });`;
    const sandbox = new Sandbox(
      lengthSuite(2, { fields: ['out'], implementations }, { 'js.mjs': module }),
    );
    expect(
      await sandbox.lockstep('run', 'suite', '--timeout', '120', '--format', 'json', '--out', 'a'),
    ).toMatchObject({
      status: 0,
    });
    expect(statSync(`${sandbox.path}/a`).size).toBeGreaterThan(constants.MAX_STRING_LENGTH);
    expect(await sandbox.lockstep('merge', 'a', '--out', 'b')).toMatchObject({ status: 0 });
    expect(await sandbox.lockstep('compare', 'a', 'b')).toMatchObject({ stdout: 'No changes.\n' });
  },
);
