import type { Command } from 'commander';
import { InputError } from '../../model/errors.ts';
import type { Timeouts } from '../../engine/evaluator.ts';
import type { ImplementationEntry } from '../../formats/manifest.ts';
import type { PackedSuite } from '../../engine/packed.ts';
import { liveColumn, suiteCorpus } from '../../engine/suite.ts';
import { plural } from '../../model/words.ts';
import { packSuite } from '../../pack/pack-suite.ts';
import { noteImports } from '../run/plan-inputs.ts';
import { answerLines, fillColumn, warnOfErrors } from '../support/answers.ts';
import { timeoutOption, withExample } from '../support/arguments.ts';
import { failIf } from '../support/exit.ts';
import { claimOutput } from '../support/claim.ts';
import { emit } from '../support/output.ts';
import { pageOf } from '../support/page.ts';
import { SuiteHost } from '../support/suite-host.ts';
import { warn } from '../support/terminal.ts';

interface BuildFlags {
  out: string;
  hosted?: boolean;
  timeout: Timeouts;
}

export function defineBuild(program: Command): void {
  const command = program
    .command('build')
    .description('compile suites into one offline HTML file')
    .argument('[suite...]', 'built-in ids or suite folders (default: every built-in suite)')
    .requiredOption('--out <file>', 'the page')
    .option('--hosted', "use Lockstep's service worker, which must be served beside the page")
    .addOption(timeoutOption())
    .action(build);
  withExample(command, 'build my-suite --out index.html');
}

async function build(names: string[], { out, hosted, timeout }: BuildFlags): Promise<void> {
  const hosts = SuiteHost.all(names);
  if (hosts.length === 0) throw new InputError('there is no suite to build');
  for (const host of hosts) await noteImports(host);
  claimOutput(out);
  const suites: PackedSuite[] = [];
  for (const host of hosts) {
    for (const notice of host.suite.notices ?? []) warn(notice);
    suites.push(await packSuite(host.suite, (entry) => recordOnce(host, entry, timeout)));
  }
  const page = pageOf({ suites, hosted, timeouts: timeout });
  await emit(page, out);
  const vectors = suites.reduce((total, { vectorCount }) => total + vectorCount, 0);
  const size = plural(Buffer.byteLength(page), 'byte');
  warn(`wrote ${out}: ${plural(suites.length, 'suite')}, ${plural(vectors, 'vector')}, ${size}`);
}

/** A page cannot start a process. What the command fails to answer is an error in the page too. */
async function recordOnce(
  host: SuiteHost,
  entry: ImplementationEntry,
  timeout: Timeouts,
): Promise<string> {
  const corpus = suiteCorpus(host.suite);
  const column = liveColumn(entry, corpus.size);
  await fillColumn(host, entry, { corpus, column }, { artifacts: true, timeout });
  const errors = warnOfErrors(column, corpus);
  failIf(errors > 0);
  if (errors > 0) warn(`the page will show ${plural(errors, 'error')} for ${entry.name}`);
  return [...answerLines(column, corpus, host.suite, { marks: false })].join('');
}
