import { Option, type Command } from 'commander';
import {
  CHANGE_KINDS,
  CHANGE_NAMES,
  changesBetween,
  type Change,
} from '../../core/report/changes.ts';
import { printable } from '../../core/report/escape.ts';
import { readReport } from '../../core/report/read-report.ts';
import { plural, shorten } from '../../core/words.ts';
import { readInputFile } from '../../pack/files.ts';
import { withExample } from '../support/arguments.ts';
import { failIf } from '../support/exit.ts';
import { emitLines } from '../support/output.ts';

const CHANGES_FORMAT = 1;

export function defineCompare(program: Command): void {
  const command = program
    .command('compare')
    .description('list what changed between two JSON reports; a regression fails')
    .argument('<old>')
    .argument('<new>')
    .addOption(
      new Option('--format <format>', 'the kind of list').choices(['text', 'json']).default('text'),
    )
    .action(compare);
  withExample(command, 'compare main.json branch.json');
}

async function compare(
  older: string,
  newer: string,
  { format }: { format: string },
): Promise<void> {
  const changes = changesBetween(
    readReport(readInputFile(older)),
    readReport(readInputFile(newer)),
  );
  failIf(changes.some(({ kind }) => kind === 'regression'));
  if (format === 'json')
    return emitLines([JSON.stringify({ format: CHANGES_FORMAT, changes }, null, 2)]);
  const lines = CHANGE_KINDS.flatMap((kind) => {
    const ofKind = changes.filter((change) => change.kind === kind);
    return ofKind.length > 0
      ? [`${plural(ofKind.length, ...CHANGE_NAMES[kind])}:`, ...ofKind.flatMap(describe)]
      : [];
  });
  await emitLines(lines.length > 0 ? lines.map(printable) : ['No changes.']);
}

function describe({ suite, id, before, after, answers }: Change): string[] {
  const statuses = [...new Set([before, after])].filter(Boolean).join(' -> ');
  return [
    `  ${suite} ${id}: ${statuses}`,
    ...answers.map((answer) => {
      const values = [answer.before, answer.after].map((value) => shorten(value, 80)).join(' -> ');
      return `    ${answer.column} ${answer.field}: ${values}`;
    }),
  ];
}
