// The program is told that it runs on Windows, and scripts stand in for cmd.exe and taskkill.
import { spawn } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { outcomeOf, PROGRAM, Sandbox } from '../../testing/program.ts';

const ANSWER = `printf 'R\\ta\\tOK\\n'`;

async function runOnWindows(command, scripts, ...flags) {
  const sandbox = new Sandbox({
    'windows.cjs': `Object.defineProperty(process, 'platform', { value: 'win32' });`,
    'vectors.tsv': 'V\ta\tg\top\t00\n',
    'spec.tsv': 'R\ta\tOK\n',
  });
  for (const [name, script] of Object.entries(scripts)) {
    sandbox.write({ [name]: `${name.endsWith('.cmd') ? '' : '#!/bin/sh\n'}${String(script)}\n` });
    chmodSync(join(sandbox.path, name), 0o755);
  }
  const env = {
    PATH: sandbox.path,
    TEMP: sandbox.path,
    PATHEXT: '.exe;.cmd',
    comspec: join(sandbox.path, 'cmd.exe'),
  };
  const run = 'run --vectors vectors.tsv --fields verdict --expected spec=spec.tsv'.split(' ');
  const args = ['-r', './windows.cjs', PROGRAM, ...run, '--eval', `mine=${command}`, ...flags];
  const outcome = await outcomeOf(spawn(process.execPath, args, { cwd: sandbox.path, env }));
  return { ...outcome, sandbox };
}

test('a .cmd program runs through cmd.exe, and its arguments keep their backslashes', async () => {
  const { status, sandbox } = await runOnWindows('mine src\\a.py "b & c"', {
    'mine.cmd': '@echo off',
    'cmd.exe': `printf '%s ' "$@" > line; ${ANSWER}`,
  });
  expect(status).toBe(0);
  expect(sandbox.read('line')).toMatch(/\/c ".*mine\.cmd" "src\\a\.py" "b & c" ".*vectors\.tsv"/);
});

test('a program that cmd.exe cannot find is named', async () => {
  const { status, stdout, stderr } = await runOnWindows('absent', { 'cmd.exe': 'exit 1' });
  expect(status).not.toBe(0);
  expect(stdout + stderr).toContain('absent: no such file or directory');
});

test('a program that hangs is ended with its whole tree', async () => {
  const scripts = {
    'mine.cmd': '@echo off',
    'cmd.exe': 'echo $$ > pid; exec /bin/sleep 60',
    taskkill: 'echo "$@" > killed; kill -9 "$2"',
  };
  const { status, sandbox } = await runOnWindows('mine', scripts, '--timeout', '1');
  expect(status).toBe(1);
  expect(sandbox.read('killed')).toBe(`/pid ${sandbox.read('pid').trim()} /t /f\n`);
});
