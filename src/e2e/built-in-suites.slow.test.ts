import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { builtInSuiteIds } from '../pack/folder.ts';
import { packagePath } from '../host/node/package-root.ts';
import { Sandbox } from '../testing/program.ts';

const isSource = (path) => !/^(target|\.venv|node_modules)$/.test(basename(path));

describe.each(builtInSuiteIds())('%s', (id) => {
  test('gives the same rows as a copy under another id, which also builds', async () => {
    const sandbox = new Sandbox();
    const copy = (from, to) =>
      cpSync(packagePath(from), join(sandbox.path, to), { recursive: true, filter: isSource });
    mkdirSync(join(sandbox.path, 'src'));
    for (const path of ['node_modules', 'src/model', 'src/formats'])
      symlinkSync(packagePath(path), join(sandbox.path, path));
    copy(`vectors/${id}`, 'vectors/twin');
    copy(`src/suites/${id}`, 'src/suites/twin');
    const manifest = JSON.parse(
      sandbox.read('vectors/twin/suite.json').replaceAll(`suites/${id}/`, 'suites/twin/'),
    );
    sandbox.write({ 'vectors/twin/suite.json': JSON.stringify({ ...manifest, id: 'twin' }) });

    const { report } = await sandbox.run(id, 'vectors/twin', '--shard', '1/5');
    const statuses = report.suites.map(({ rows }) => rows.map((row) => [row.id, row.status]));
    expect(statuses[0].length).toBeGreaterThan(0);
    expect(statuses[1]).toEqual(statuses[0]);
    expect((await sandbox.lockstep('build', 'vectors/twin', '--out', 'twin.html')).status).toBe(0);
    expect(sandbox.read('twin.html')).toContain('"suites":[{"id":"twin"');
  });
});
