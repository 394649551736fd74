import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../host/node/package-root.ts';
import { bundleSuite } from '../pack/bundle.ts';
import { openSuite } from '../pack/folder.ts';
import { evaluator, lengthSuite } from '../testing/length-suite.ts';
import { notPassing, Sandbox } from '../testing/program.ts';

const SKIPPER = `import { SKIPPED } from 'lockstep';
export const evaluate = ({ payload: { length } }) =>
  ({ fields: { verdict: 'OK', length: length === 1 ? SKIPPED : String(length) } });`;

/** A suite beside the built package. */
function project(): Sandbox {
  const implementations = [
    { name: 'js', module: 'js.mjs' },
    { name: 'spec', recording: 'expected.tsv', command: evaluator() },
  ];
  const sandbox = new Sandbox(lengthSuite(3, { implementations }, { 'js.mjs': SKIPPER }));
  mkdirSync(join(sandbox.path, 'node_modules'));
  symlinkSync(packagePath(), join(sandbox.path, 'node_modules', 'lockstep'), 'junction');
  return sandbox;
}

test('a script gets the report of the program, and only the documented names', async () => {
  const sandbox = project();
  const script = `import * as core from 'lockstep';
    import * as node from 'lockstep/node';
    const suite = node.openSuite('suite');
    const report = await suite.run({ filter: ['!v2'], live: ['spec'] });
    const changes = core.changesBetween(report, await suite.run());
    const refusal = await suite.run({ filter: ['none'] }).catch(({ message }) => message);
    const names = Object.keys({ ...core, ...node }).join(' ');
    console.log(JSON.stringify({ id: suite.id, report, changes, refusal, names }));`;
  const [{ stdout, ...ending }, { report }] = await Promise.all([
    sandbox.exec(process.execPath, '--input-type=module', '--eval', script),
    sandbox.run('suite', '--filter', '!v2', '--live', 'spec'),
  ]);
  expect(ending).toEqual({ status: 0, stderr: '' });
  expect(notPassing(report.suites[0])).toEqual({ v1: 'unchecked' });
  expect(JSON.parse(stdout)).toEqual({
    id: 'length',
    report,
    changes: [{ kind: 'added', suite: 'length', id: 'v2', after: 'pass', answers: [] }],
    refusal: expect.stringContaining('none'),
    names: 'ANY EITHER SKIPPED changesBetween readReport openSuite',
  });
});

test('a module that imports a constant brings little else into a page', async () => {
  const code = await bundleSuite(openSuite(join(project().path, 'suite')), 'page');
  expect(code).toContain('SKIPPED');
  expect(code.length).toBeLessThan(5000);
});
