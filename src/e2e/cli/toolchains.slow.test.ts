import { expect, test } from 'vitest';
import { FIXTURES, LENGTH_FILES, lengthCorpus } from '../../testing/length-suite.ts';
import { isInstalled, Sandbox } from '../../testing/program.ts';
import { switchOn } from '../../testing/starter-suite.ts';

test.skipIf(!isInstalled('python3') || !isInstalled('go'))(
  'a wrong answer in Python and a crash in Go are named, and nothing else is',
  async () => {
    const sandbox = new Sandbox(lengthCorpus(600));
    await sandbox.exec(
      'go',
      '-C',
      `${FIXTURES}/crash`,
      'build',
      '-buildvcs=false',
      '-o',
      `${sandbox.path}/crash`,
    );
    const flags = [
      ...LENGTH_FILES,
      '--eval',
      `python=python3 '${FIXTURES}/wrong.py'`,
      '--eval',
      'go=./crash',
    ];
    const { status, stdout } = await sandbox.lockstep('run', ...flags);
    expect(new Set(stdout.match(/\bv\d+\b/g))).toEqual(new Set(['v7', 'v333']));
    expect(stdout).toMatch(
      /NOT ANSWERED\n {2}go: exited with status 2 \(1 vector\)\n {4}v333\n[^]*planted crash/,
    );
    expect(stdout).toMatch(/corpus, go ≠ python on length \(1 vector\)\n {4}v7\n/);
    expect(stdout).toContain('RESULT: FAIL (598 pass, 1 fail, 1 error)');
    expect(status).toBe(1);
  },
);

for (const [name, program] of Object.entries({ python: 'python3', go: 'go' })) {
  test.skipIf(!isInstalled(program))(
    `init's evaluator for ${program} agrees, and times itself`,
    async () => {
      const sandbox = new Sandbox();
      await sandbox.lockstep('init', 'suite');
      switchOn(sandbox, name);
      const { status, suite } = await sandbox.run('suite', '--min-live', '3');
      expect([status, suite.counts.pass]).toEqual([0, 18]);
      const timed = await sandbox.lockstep(
        'eval',
        'suite',
        '--impl',
        name,
        'suite/vectors.tsv',
        '3',
      );
      expect(timed.stderr).toMatch(new RegExp(`^B\t${name}\t18\t3\t\\d`, 'm'));
    },
  );
}
