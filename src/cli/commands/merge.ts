import type { Command } from 'commander';
import { runFromReport } from '../../core/report/from-report.ts';
import { mergeShards } from '../../core/report/merge.ts';
import { readReport } from '../../core/report/read-report.ts';
import { readInputFile } from '../../pack/files.ts';
import { withExample } from '../support/arguments.ts';
import { addReportFlags, writeReport, type ReportFlags } from '../support/write-report.ts';

export function defineMerge(program: Command): void {
  const command = program
    .command('merge')
    .description('join the JSON reports of every shard into the report of the whole run')
    .argument('<report...>')
    .action(merge);
  withExample(addReportFlags(command, 'json'), 'merge shard-1.json shard-2.json --format markdown');
}

async function merge(files: string[], flags: ReportFlags): Promise<void> {
  const shards = files.map((file) => ({ file, report: readReport(readInputFile(file)) }));
  await writeReport(runFromReport(mergeShards(shards)), flags);
}
