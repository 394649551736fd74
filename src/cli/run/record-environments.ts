// `record --browser`: rewrites the file that a suite names as its `environments`.
import { environmentLines } from '../../formats/environments-file.ts';
import { InputError } from '../../model/errors.ts';
import { plural } from '../../model/words.ts';
import { publishedComparison } from '../../pack/publish.ts';
import { Redactor } from '../../pack/redactor.ts';
import { ROLE } from '../../pack/suite-inputs.ts';
import { claimOutput } from '../support/claim.ts';
import { emitLines, writeWhole } from '../support/output.ts';
import { isNodeAlone, runInEnvironments, type EnvironmentFlags } from './environments.ts';
import { inPage } from './in-browser.ts';
import { executeHere, planRuns } from './open-runs.ts';

export async function recordEnvironments(suites: string[], flags: EnvironmentFlags): Promise<void> {
  const all = await planRuns(suites, flags, isNodeAlone(flags) ? 'node' : undefined);
  const planned = all.filter(({ run }) => suites.length > 0 || run.suite!.manifest.environments);
  const files: string[] = [];
  for (const { run } of planned) {
    const { id, environments } = run.suite!.manifest;
    if (environments === undefined)
      throw new InputError(`--browser: the suite.json of ${id} names no file as "environments"`);
    files.push(run.suite!.pathOf(environments));
    await run.protectImports();
    claimOutput(files.at(-1), [ROLE.environments]);
  }
  await runInEnvironments(planned, flags);
  for (const [at, it] of planned.entries()) {
    const hosted = inPage(it.plan).map(({ column }) => column.name);
    const run = publishedComparison(await executeHere(it), new Redactor([it.run.spec]));
    const ran = run.liveColumns.filter(
      ({ info }) => info.implementation !== undefined || hosted.includes(info.name),
    );
    // Beside a column that stands for the platform, the others answer alike everywhere.
    const platforms = ran.filter(({ info }) => info.platform);
    const columns = platforms.length > 0 ? platforms : ran;
    const unstarted = columns.find((column) =>
      run.corpus.ids.some((_, row) => {
        const cell = column.cell(row);
        return cell.state === 'error' && cell.cause === 'unstartable';
      }),
    );
    if (unstarted || columns.length === 0) {
      const cause = unstarted ? `${unstarted.name} could not start` : 'no column runs in a page';
      throw new InputError(`${cause}, so it is left as it was`, { file: files[at]! });
    }
    await writeWhole(files[at]!, `${[...environmentLines(run, columns)].join('\n')}\n`, [
      ROLE.environments,
    ]);
    const names = columns.map(({ name }) => name).join(', ');
    await emitLines([`${run.id}: recorded ${names} on ${plural(run.corpus.size, 'vector')}`]);
  }
}
