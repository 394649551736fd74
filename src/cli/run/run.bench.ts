import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatCount } from '../../model/words.ts';
import { scratchDirectory } from '../../host/node/cleanup.ts';
import { packagePath } from '../../host/node/package-root.ts';
import { planRun } from '../../engine/plan.ts';
import { amend } from '../../engine/spec.ts';
import { diskFiles } from '../../host/node/files.ts';
import { Comparison } from '../../model/comparison.ts';
import { scoreSections } from '../../report/text-scores.ts';
import { race, report, reportCost, timed } from '../../testing/benchmark.ts';
import { FILES, RECORDINGS, writeLargeCorpus } from '../../testing/large-corpus.ts';

const SPLIT = `let columns = 0;
for (const path of process.argv.slice(2)) {
  for (const line of require('fs').readFileSync(path, 'utf8').split('\\n')) columns += line.split('\\t').length;
}
console.log(columns);`;
const PEAK = `process.on('exit', () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  console.error(JSON.stringify([maxRSS * 1024, (userCPUTime + systemCPUTime) / 1000]));
});`;

for (const [size, mostTime, mostMemory] of [
  [100_000, 2.5, undefined],
  [1_000_000, 3, 4],
] as const) {
  const { path: cwd } = scratchDirectory();
  const bytes = writeLargeCorpus(cwd, size);
  writeFileSync(join(cwd, 'split.cjs'), SPLIT);
  writeFileSync(join(cwd, 'peak.cjs'), PEAK);
  const node = (...args: string[]): { stdout: string; stderr: string } =>
    spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });

  let [peak, cpu] = [0, Infinity];
  const flags = RECORDINGS.flatMap((name) => ['--expected', `${name}=${name}.tsv`]);
  const { ours, split } = await race({
    split: timed(() => node('split.cjs', ...FILES)),
    ours: timed(() => {
      const program = packagePath('dist', 'lockstep.js');
      const { stdout, stderr } = node(
        '-r',
        './peak.cjs',
        program,
        'run',
        '--vectors',
        FILES[0]!,
        ...flags,
      );
      if (!stdout.includes(`PASS (${formatCount(size)} pass)`)) throw new Error(stdout + stderr);
      const [memory, ms] = JSON.parse(stderr) as [number, number];
      [peak, cpu] = [Math.max(peak, memory), Math.min(cpu, ms)];
    }),
  });
  const work = `\`run\` on ${formatCount(size)} vectors with three recordings`;
  reportCost(`${work}, against splitting the files`, ours, split, mostTime);
  if (mostMemory === undefined) continue;
  const megabytes = `${Math.round(peak / 1e6)} MB against ${Math.round(bytes / 1e6)} MB`;
  report(
    `${work}: peak memory`,
    peak / bytes,
    "× the files' size",
    { atMost: mostMemory },
    megabytes,
  );
  const scoring = await scoringCpu(cwd);
  reportCost(`${work}: CPU time with scores, against without`, cpu, cpu - scoring, 1.1);
}

/** In milliseconds, for the one cold pass that a run makes. It judges the rows in any case. */
async function scoringCpu(directory: string): Promise<number> {
  const files = diskFiles(directory);
  const spec = amend(undefined, {
    vectors: [{ kind: 'file', files, path: FILES[0]! }],
    columns: RECORDINGS.map((name) => ({ name, recordings: [{ files, path: `${name}.tsv` }] })),
  });
  const comparison = new Comparison((await planRun(spec)).setup());
  comparison.counts();
  globalThis.gc?.();
  const start = process.cpuUsage();
  scoreSections(comparison);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}
