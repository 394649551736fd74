// npm run bench -- [WORD...] [--outside NAME=PATH_OR_URL]... [--rounds N]
// Runs each src/**/*.bench.ts whose path holds one of the words, and prints a Markdown table.
import { spawnSync } from 'node:child_process';
import { cpus, totalmem, type } from 'node:os';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { listFiles } from '../src/host/node/files.ts';
import { OPTIONS } from '../src/testing/benchmark.ts';
import { workerRuntimeForEsbuild } from './worker-runtime.ts';

const BUNDLE = '.bench/current.mjs';

const { positionals: words } = parseArgs({ options: OPTIONS, allowPositionals: true });
const scripts = listFiles('src').filter(
  (path) =>
    path.endsWith('.bench.ts') && (words.length === 0 || words.some((word) => path.includes(word))),
);
if (scripts.length === 0) throw new Error(`no benchmark's path holds ${words.join(' or ')}`);

const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${memory}, ${type()}, Node ${process.versions.node}\n`,
);
console.log('| Work | Figure | Target | Measured |\n| --- | --- | --- | --- |');
for (const script of scripts) {
  // Bundled as the product is: tsx wraps every closure to keep its name, which slows hot loops.
  await build({
    entryPoints: [`src/${script}`],
    outfile: BUNDLE,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
    plugins: [workerRuntimeForEsbuild],
  });
  const args = ['--expose-gc', BUNDLE, ...process.argv.slice(2)];
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
