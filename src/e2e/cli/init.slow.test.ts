import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Sandbox } from '../../testing/program.ts';
import { addImplementations } from '../../testing/starter-suite.ts';

async function started() {
  const sandbox = new Sandbox();
  expect((await sandbox.lockstep('init', 'suite')).status).toBe(0);
  return sandbox;
}

describe('init', () => {
  test('writes a suite that passes, named after its folder', async () => {
    const sandbox = new Sandbox();
    await sandbox.lockstep('init', 'specs/my codec');
    const { status, suite } = await sandbox.run('specs/my codec');
    expect([status, suite.id, suite.counts.pass]).toEqual([0, 'my-codec', 18]);
    expect(suite.implementations.map(({ kind }) => kind)).toEqual(['live', 'live', 'recorded']);
  });

  test('writes nothing where it would replace a file', async () => {
    const sandbox = new Sandbox({ 'vectors.tsv': 'mine' });
    const { status, stderr } = await sandbox.lockstep('init', '.');
    expect([status, stderr]).toEqual([2, expect.stringContaining('already has vectors.tsv')]);
    expect(readdirSync(sandbox.path)).toEqual(['vectors.tsv']);
    expect(sandbox.read('vectors.tsv')).toBe('mine');
    expect((await sandbox.lockstep('init', 'vectors.tsv')).status).toBe(2);
  });

  test("keeps a project's own README", async () => {
    const sandbox = new Sandbox({ 'README.md': 'mine' });
    const { status, stdout } = await sandbox.lockstep('init', '.');
    expect([status, stdout]).toEqual([0, expect.stringMatching(/kept +README.md/)]);
    expect(sandbox.read('README.md')).toBe('mine');
  });
});

describe('build names the mistake in', () => {
  test.each([
    ['shift.ts', '\nlet x: = 1;', 'shift.ts:2: Unexpected "="'],
    ['shift.ts', 'export default () => 1;', 'shift.ts: it must export a function by the name'],
    ['shift.ts', 'export * from "absent";', 'Could not resolve "absent": install the package'],
    ['suite.json', '{\n"fields": [\n"a",\n]\n}', 'suite.json:4: not JSON: value expected'],
    ['suite.json', '{"implementations":[{"command":"a b"}]}', 'command: must be a list of words'],
    ['w.wasm', 'package main', 'w.wasm: not WebAssembly'],
  ])('%s: %j', async (file, text, message) => {
    const sandbox = await started();
    addImplementations(sandbox, { name: 'wasi', wasi: 'w.wasm' });
    sandbox.write({ [`suite/${file}`]: text });
    const { status, stderr } = await sandbox.lockstep('build', 'suite', '--out', 'page.html');
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(readdirSync(sandbox.path)).toEqual(['suite']);
  });
});
