import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Sandbox } from '../../testing/program.ts';
import { scoredSuite } from '../../testing/scored-suite.ts';

test.each([[['run', 'suite']], [['build', 'suite', '--out', 'page.html']]])(
  '%j fails by its gate alone, and writes badges either way',
  async (command) => {
    const sandbox = new Sandbox(scoredSuite([1]));
    const statusWith = async (...flags) => (await sandbox.lockstep(...command, ...flags)).status;
    expect(await statusWith('--gate', 'strong')).toBe(0);
    expect(await statusWith('--gate', 'strong', '--gate', 'weak', '--badges', 'b')).toBe(1);
    expect(JSON.parse(sandbox.read('b/echo/weak.json'))).toEqual({
      schemaVersion: 1,
      label: 'weak',
      message: 'passes 5 of 6',
      color: 'orange',
    });
    const program = 'mark=node -e "fs.writeFileSync(`ran`,``)"';
    const extra = command[0] === 'run' ? ['--program', program] : [];
    expect(await statusWith('--gate', 'nobody', ...extra)).toBe(2);
    expect(existsSync(join(sandbox.path, 'ran'))).toBe(false);
  },
);

test('merge keeps the gate or takes another, and scores the whole', async () => {
  const sandbox = new Sandbox(scoredSuite([1, 2]));
  for (const n of [1, 2]) {
    const { stdout } = await sandbox.run('suite', '--gate', 'strong', '--shard', `${n}/2`);
    sandbox.write({ [`${n}.json`]: stdout });
  }
  const { status, stdout } = await sandbox.lockstep('merge', '1.json', '2.json');
  const [{ gate, implementations }] = JSON.parse(stdout).suites;
  expect([status, gate]).toEqual([0, ['strong']]);
  expect(implementations[0].score).toMatchObject({ pass: 4, fail: 2 });
  expect((await sandbox.lockstep('merge', '1.json', '2.json', '--gate', 'weak')).status).toBe(1);
  const shard = await sandbox.lockstep('build', 'suite', '--out', 'p.html', '--history', '1.json');
  expect([shard.status, shard.stderr]).toEqual([2, expect.stringContaining('one shard')]);
});

test("a badge goes with its column, and nobody else's file does", async () => {
  const sandbox = new Sandbox({ ...scoredSuite([]), 'b/echo/logo.svg': '<svg/>' });
  await sandbox.lockstep('run', 'suite', '--badges', 'b');
  sandbox.write(scoredSuite([], 'renamed'));
  await sandbox.lockstep('run', 'suite', '--badges', 'b');
  expect(readdirSync(join(sandbox.path, 'b/echo')).sort().join(' ')).toBe(
    'logo.svg renamed.json renamed.svg strong.json strong.svg',
  );

  const { report } = await sandbox.run('suite');
  report.suites[0].id = 'odd';
  sandbox.write({ 'r.json': JSON.stringify(report).replaceAll('renamed', '../<a&b>') });
  await sandbox.lockstep('merge', 'r.json', '--badges', 'b');
  const file = readdirSync(join(sandbox.path, 'b/odd')).find((it) => /~.*svg$/.test(it));
  expect(sandbox.read(`b/odd/${file}`)).toContain('../&lt;a&amp;b&gt;');
  expect(sandbox.read(`b/odd/${file}`)).not.toContain('<a&');
});
