import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { builtInSuiteIds } from '../pack/folder.ts';
import { packagePath } from '../host/node/package-root.ts';
import { lengthSuite } from '../testing/length-suite.ts';
import { installFrom, packTarball } from '../testing/package.ts';
import { Sandbox } from '../testing/program.ts';

const INSTALLED = 'node_modules/.bin/lockstep';
const INSTALL_TIMEOUT_MS = 900_000;

async function expectWorkingProgram(sandbox) {
  const { stdout } = await sandbox.exec(INSTALLED, 'run', '--shard', '1/10', '--format', 'json');
  const { suites } = JSON.parse(stdout);
  expect(suites.map(({ id }) => id)).toEqual(builtInSuiteIds());
  for (const { counts } of suites) expect([counts.pass > 0, counts.error]).toEqual([true, 0]);
  expect((await sandbox.exec(INSTALLED, 'run', 'suite')).status).toBe(0);
}

test(
  'installed from the tarball, the program runs and the API can be imported with its types',
  async () => {
    const use = `import type { Status } from 'lockstep';
    import { openSuite } from 'lockstep/node';
    const { suites } = await openSuite('suite').run({ filter: ['v1'] });
    const status: Status = suites[0].rows[0].status;
    // @ts-expect-error A status is no number.
    const wrong: number = status;`;
    const sandbox = new Sandbox({ ...lengthSuite(2), 'use.mts': use });
    await installFrom(await packTarball(sandbox), sandbox);
    await expectWorkingProgram(sandbox);

    const imported = await sandbox.exec(
      'node',
      '-e',
      `import('lockstep').then((core) => console.log(core.SKIPPED))`,
    );
    expect(imported.stdout).toBe('SKIPPED\n');
    const tsc = packagePath('node_modules/typescript/bin/tsc');
    expect(
      await sandbox.exec('node', tsc, '--noEmit', '--strict', '--module', 'nodenext', 'use.mts'),
    ).toMatchObject({ status: 0, stdout: '' });
    for (const id of builtInSuiteIds()) {
      expect(
        existsSync(join(sandbox.path, 'node_modules/lockstep/vectors', id, 'references')),
      ).toBe(false);
    }
  },
  INSTALL_TIMEOUT_MS,
);

test.skipIf(!existsSync(packagePath('.git')))(
  'installed from a git URL, the program runs',
  async () => {
    // A repository of the files as they are now, so that the test needs no commit.
    const origin = new Sandbox();
    const listed = await origin.exec(
      'git',
      '-C',
      packagePath(),
      'ls-files',
      '-z',
      '--cached',
      '--others',
      '--exclude-standard',
    );
    for (const path of listed.stdout
      .split('\0')
      .filter((name) => name && existsSync(packagePath(name)))) {
      cpSync(packagePath(path), join(origin.path, path));
    }
    await origin.exec('git', 'init');
    await origin.exec('git', 'add', '.');
    await origin.exec(
      'git',
      '-c',
      'user.name=test',
      '-c',
      'user.email=test@example.com',
      'commit',
      '-m',
      'Test',
    );

    const sandbox = new Sandbox(lengthSuite(2));
    await installFrom(`git+file://${origin.path}`, sandbox);
    await expectWorkingProgram(sandbox);
  },
  INSTALL_TIMEOUT_MS,
);
