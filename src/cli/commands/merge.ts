import type { Command } from 'commander';
import { gated } from '../../report/gated.ts';
import { joinRuns } from '../../report/join.ts';
import { wholeRuns } from '../../report/merge.ts';
import type { Run } from '../../report/report.ts';
import { addScoreFlags } from '../run/score-flags.ts';
import { withExample } from '../support/arguments.ts';
import { readReportAt } from '../support/report-file.ts';
import { addReportFlags, writeReport, type ReportFlags } from '../support/write-report.ts';

export function defineMerge(program: Command): void {
  const command = program
    .command('merge')
    .description('join the JSON reports of one corpus: shards, and runs in different environments')
    .argument('<report...>')
    .action(merge);
  withExample(
    addReportFlags(addScoreFlags(command), 'json'),
    'merge shard-1.json shard-2.json --format markdown',
  );
}

async function merge(files: string[], flags: ReportFlags): Promise<void> {
  const run = wholeRun(files);
  await writeReport({ ...run, comparisons: gated(run.comparisons, flags.gate) }, flags);
}

function wholeRun(files: string[]): Run {
  return joinRuns(wholeRuns(files.map((file) => ({ file, report: readReportAt(file) }))));
}
