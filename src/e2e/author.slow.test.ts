import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describeInBrowsers } from '../testing/browsers.ts';
import { installFrom, packTarball } from '../testing/package.ts';
import { isInstalled, notPassing, Sandbox } from '../testing/program.ts';
import { addImplementations, compileToWasi, switchOn } from '../testing/starter-suite.ts';

const INSTALL_TIMEOUT_MS = 900_000;

function once<Result>(work: () => Promise<Result>) {
  let result: Promise<Result> | undefined;
  return () => (result ??= work());
}

/** The installed program's page of the starter suite, with a bug that only one vector meets. */
const pageWithBug = once(async () => {
  const sandbox = new Sandbox();
  await installFrom(await packTarball(sandbox), sandbox);
  const lockstep = async (...args: string[]) =>
    (await sandbox.exec('npx', '--no', 'lockstep', ...args)).status;
  expect(await lockstep('init', 'suite')).toBe(0);
  const { $schema } = JSON.parse(sandbox.read('suite/suite.json'));
  for (const path of [$schema, '.gitignore', '.github/workflows/conformance.yml']) {
    expect(existsSync(join(sandbox.path, 'suite', path)), path).toBe(true);
  }
  expect(await lockstep('run', 'suite')).toBe(0);

  const planted = sandbox.read('suite/shift.ts').replace('[0, 1, 3, 4, 6]', '[0, 1, 3, 4, 5, 6]');
  sandbox.write({
    'suite/shift.ts': planted,
    'suite/imported.ts': `export { evaluate } from 'a-package';`,
    'node_modules/a-package/package.json': '{ "exports": "./index.mjs" }',
    'node_modules/a-package/index.mjs': sandbox.read('suite/digits.mjs'),
  });
  const command = ['npx', '--no', 'lockstep', 'eval', '.', '--impl', 'digits'];
  addImplementations(sandbox, { name: 'npm', module: 'imported.ts' }, { name: 'command', command });
  expect(await lockstep('build', 'suite', '--out', 'site/index.html')).toBe(0);
  return sandbox.read('site/index.html');
});

const pageWithWasi = once(async () => {
  const sandbox = new Sandbox();
  await sandbox.lockstep('init', 'suite');
  await compileToWasi(sandbox);
  switchOn(sandbox, 'go-wasi');
  const { suite } = await sandbox.run('suite', '--min-live', '3');
  await sandbox.lockstep('build', 'suite', '--out', 'page.html');
  return { inProgram: suite, html: sandbox.read('page.html') };
});

const pageOfGoldenFolders = once(async () => {
  const sandbox = new Sandbox({
    'suite/tests/decode/y_word.txt': 'MY======',
    'suite/tests/decode/n_lower.txt': 'my======',
    'suite/encode/right.txt': 'f',
    'suite/encode/right.expected.txt': 'MY======',
    'suite/encode/wrong.txt': 'fo',
    'suite/encode/wrong.expected.txt': 'MZXR====',
  });
  await sandbox.lockstep('init', 'suite');
  const manifest = JSON.parse(sandbox.read('suite/suite.json'));
  manifest.vectors.push('tests', 'encode');
  manifest.implementations.at(-1).covers = ['encode-*', 'decode-*', 'refuse-*'];
  sandbox.write({
    'suite/suite.json': JSON.stringify(manifest),
    ...Object.fromEntries(
      ['suite/shift.ts', 'suite/digits.mjs', 'suite/expected.tsv'].map((path) => [
        path,
        sandbox.read(path).replaceAll('REFUSED', 'MALFORMED'),
      ]),
    ),
  });
  await sandbox.lockstep('build', 'suite', '--out', 'page.html');
  return sandbox.read('page.html');
});

test.skipIf(!isInstalled('go'))('Go compiled to WASI runs in the program', async () => {
  const { inProgram } = await pageWithWasi();
  expect([inProgram.counts.pass, notPassing(inProgram)]).toEqual([18, {}]);
});

describeInBrowsers("an author's page", (page) => {
  test(
    'from the tarball, shows exactly the row of a planted bug in red',
    async () => {
      await page.openHtml(await pageWithBug(), '#/suite?tab=vectors');
      const [suite] = (await page.report()).suites;
      expect([suite.counts.pass, notPassing(suite)]).toEqual([17, { 'refuse-five-pads': 'fail' }]);
      expect(suite.implementations.map(({ name, kind }) => `${name} ${kind}`)).toEqual([
        'shift live',
        'digits live',
        'rfc recorded',
        'npm live',
        'command recorded',
      ]);
      await page.shows('encode-f', '.grid');
      expect(await page.texts('.grid tr[data-status=fail] th')).toEqual(['refuse-five-pads']);
    },
    INSTALL_TIMEOUT_MS,
  );

  test.skipIf(!isInstalled('go'))('runs Go compiled to WASI', async () => {
    await page.openHtml((await pageWithWasi()).html);
    const [suite] = (await page.report()).suites;
    expect([suite.counts.pass, notPassing(suite)]).toEqual([18, {}]);
    expect(suite.implementations.at(-1)).toMatchObject({ name: 'go-wasi', kind: 'live' });
    expect(suite.rows.at(-1).answers['go-wasi'].note).toContain('illegal base32 data');
  });

  test('holds golden folders, and shows both sides of a wrong output', async () => {
    await page.openHtml(await pageOfGoldenFolders(), '#/suite/wrong');
    const [suite] = (await page.report()).suites;
    expect([suite.counts.pass, notPassing(suite)]).toEqual([21, { wrong: 'fail' }]);
    await page.shows(/first difference/i);
  });
});
