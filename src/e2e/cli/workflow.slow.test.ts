// The shell steps of the workflow from `init`, against a repository on this disk.
import { spawn } from 'node:child_process';
import { chmodSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { load } from 'js-yaml';
import { expect, test } from 'vitest';
import { isInstalled, outcomeOf, PROGRAM, Sandbox } from '../../testing/program.ts';

test.skipIf(process.platform === 'win32' || !isInstalled('git'))(
  'it publishes whoever fails, keeps each new report, and fails only on its gate',
  async () => {
    const sandbox = new Sandbox();
    const shell = (script, folder, env = {}) =>
      outcomeOf(
        spawn('bash', ['-eo', 'pipefail', '-c', script], {
          cwd: join(sandbox.path, folder),
          env: { ...process.env, ...env },
        }),
      );
    await sandbox.lockstep('init', 'origin');
    const { env, jobs } = load(sandbox.read('origin/.github/workflows/conformance.yml'));
    await shell('git init -b main', 'origin');

    let pushes = 0;
    /** Gives the names of the steps that failed. */
    const push = async (gate) => {
      const run = `run-${++pushes}`;
      const commit = 'git -c user.name=test -c user.email=test@example.com commit';
      await shell(`git add -A; ${commit} --allow-empty -m change`, 'origin');
      const failed = [];
      for (const job of ['check', 'keep']) {
        const [folder, temp] = [`${run}/${job}`, `${run}/${job}-temp`];
        await shell(`git clone origin ${folder}`, '.');
        mkdirSync(join(sandbox.path, temp));
        const bin = `${folder}/node_modules/.bin/lockstep`;
        if (job === 'check') {
          sandbox.write({ [bin]: `#!/bin/sh\nexec "${process.execPath}" "${PROGRAM}" "$@"` });
          chmodSync(join(sandbox.path, bin), 0o755);
        } else {
          sandbox.write({ [`${temp}/report.json`]: sandbox.read(`${run}/check/site/report.json`) });
        }
        for (const step of jobs[job].steps.filter(({ name }) => name)) {
          const { status } = await shell(step.run, folder, {
            ...env,
            GATE: gate ?? env.GATE,
            RUNNER_TEMP: join(sandbox.path, temp),
            GITHUB_STEP_SUMMARY: join(sandbox.path, run, 'summary.md'),
            GITHUB_SHA: `${pushes}`.repeat(40),
          });
          if (status !== 0) failed.push(step.name);
        }
      }
      return failed;
    };

    expect(await push()).toEqual([]);
    sandbox.write({ 'origin/digits.mjs': 'export function evaluate() { throw new Error("no"); }' });
    expect(await push('shift')).toEqual([]);
    expect(sandbox.read('run-2/summary.md')).toContain('Gate: only shift decides');
    expect(await push('')).toEqual(['Gate']);
    expect(await push('')).toEqual(['Gate']);

    expect(sandbox.read('run-4/check/site/badges/origin/digits.svg')).toContain('passes 0 of');
    const [, block] = /<script type="text\/plain" id="[^"]+">([\w+/=]+)</.exec(
      sandbox.read('run-4/check/site/index.html'),
    );
    const { history } = JSON.parse(gunzipSync(Buffer.from(block, 'base64'))).suite;
    expect(history.map(({ label }) => label.at(-1))).toEqual(['1', '2', '3']);
    const { stdout } = await shell(`git ls-tree --name-only ${env.REPORTS}`, 'origin');
    expect(stdout.trim().split('\n')).toHaveLength(3);
    // What is published is uploaded before the gate can end the job.
    expect(jobs.check.steps.at(-1).name).toBe('Gate');
  },
  240_000,
);
