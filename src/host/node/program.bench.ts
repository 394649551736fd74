import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { race, reportCost, timed } from '../../testing/benchmark.ts';
import { scratchDirectory } from './cleanup.ts';
import { packagePath } from './package-root.ts';

const CASES = 2000;
const jobs = String(availableParallelism());
const { path: cwd } = scratchDirectory();
mkdirSync(join(cwd, 'golden'));
const inputs = Array.from({ length: CASES }, (_, index) => {
  for (const ending of ['txt', 'expected.txt'])
    writeFileSync(join(cwd, 'golden', `${index}.${ending}`), `case ${index}\n`);
  return `golden/${index}.txt\n`;
});

function run(ending: string, [command, ...args]: string[], input = ''): void {
  const { status, stdout, stderr } = spawnSync(command!, args, { cwd, input, encoding: 'utf8' });
  if (status !== 0 || !stdout.includes(ending)) throw new Error(stdout + stderr);
}

const lockstep = [process.execPath, packagePath('dist', 'lockstep.js'), 'run', '--jobs', jobs];
const through = (program: string): (() => Promise<number>) =>
  timed(() => run('PASS (2,000 pass', [...lockstep, '--vectors', 'golden', '--program', program]));
const { xargs, stdin, file } = await race({
  xargs: timed(() => run('case 1999', ['xargs', '-P', jobs, '-n', '1', 'cat'], inputs.join(''))),
  stdin: through('cat=cat'),
  file: through('cat=cat {file}'),
});
reportCost('`run` of 2,000 cases through `cat`, against `xargs -P`', stdin, xargs, 2);
reportCost('The same through `cat {file}`', file, xargs, 2);
