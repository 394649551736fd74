import { spawnSync } from 'node:child_process';
import { formatCount } from '../../model/words.ts';
import { packagePath } from '../../host/node/package-root.ts';
import { race, report, ROUNDS, skip, timed } from '../../testing/benchmark.ts';
import { NO_UPSTREAM, scratchCopy, UPSTREAM } from './testing/upstream.ts';

const WORK = "ANLA fuzzing, mutants a second, against upstream's fuzzer";
/** Enough that starting up is a small part. Both are whole commands, and ask two readers. */
const MUTANTS = { ours: 40_000, theirs: 2000 };

function fuzzer(cwd: string, [program, ...args]: string[], proof: string): () => Promise<number> {
  return timed(() => {
    const { stdout, stderr } = spawnSync(program!, args, { cwd, encoding: 'utf8' });
    const output = `${stdout}${stderr}`;
    if (!output.includes(proof)) throw new Error(`${program} did not say ${proof}: ${output}`);
  });
}

if (UPSTREAM === undefined) {
  skip(WORK, NO_UPSTREAM);
} else {
  const cwd = scratchCopy(UPSTREAM);
  const ours = [process.execPath, packagePath('dist', 'lockstep.js'), 'fuzz', 'anla'];
  const theirs = ['python3', 'tools/fuzz_differential.py'];
  const flags = (count: number): string[] => ['-n', String(count), '--seed', '1'];
  const times = await race(
    {
      // Upstream's fuzzer mutates only archives, so ours leaves out the envelopes.
      ours: fuzzer(
        cwd,
        [...ours, ...flags(MUTANTS.ours), '--filter', 'op:verify'],
        `${formatCount(MUTANTS.ours)} mutants in`,
      ),
      theirs: fuzzer(
        cwd,
        [...theirs, ...flags(MUTANTS.theirs)],
        `${MUTANTS.theirs}/${MUTANTS.theirs} mutants`,
      ),
    },
    Math.min(ROUNDS, 2),
  );
  const rate = (name: keyof typeof MUTANTS): number =>
    Math.round((MUTANTS[name] / times[name]) * 1000);
  const detail = `${formatCount(rate('ours'))} against ${formatCount(rate('theirs'))}`;
  report(WORK, rate('ours') / rate('theirs'), '× as many', { atLeast: 5 }, detail);
}
