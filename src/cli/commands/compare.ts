import { Option, type Command } from 'commander';
import { CHANGE_KINDS, CHANGE_NAMES, changesBetween, type Change } from '../../report/changes.ts';
import { printable, toJson } from '../../model/escape.ts';
import { lossesBetween, type Loss } from '../../report/losses.ts';
import { describePasses } from '../../report/standings.ts';
import type { Report } from '../../formats/report.ts';
import { plural, quote, shorten } from '../../model/words.ts';
import { withExample } from '../support/arguments.ts';
import { failIf } from '../support/exit.ts';
import { emit, emitLines } from '../support/output.ts';
import { readReportAt } from '../support/report-file.ts';

const CHANGES_FORMAT = 1;

export function defineCompare(program: Command): void {
  const command = program
    .command('compare')
    .description('list what changed between two JSON reports; a regression or a lost check fails')
    .argument('<old>')
    .argument('<new>')
    .addOption(
      new Option('--format <format>', 'the kind of list').choices(['text', 'json']).default('text'),
    )
    .action(compare);
  withExample(command, 'compare main.json branch.json');
}

async function compare(
  olderPath: string,
  newerPath: string,
  { format }: { format: string },
): Promise<void> {
  const older = readReportAt(olderPath, { withoutNotes: true });
  const newer = readReportAt(newerPath, { withoutNotes: true });
  const changes = changesBetween(older, newer);
  const gone = lossesBetween(older, newer);
  failIf(gone.length > 0 || changes.some(({ kind }) => kind === 'regression'));
  if (format === 'json') return emit(jsonList(changes, gone));
  const lines = CHANGE_KINDS.flatMap((kind) => {
    const ofKind = changes.filter((change) => change.kind === kind);
    return ofKind.length > 0
      ? [`${plural(ofKind.length, ...CHANGE_NAMES[kind])}:`, ...ofKind.flatMap(describe)]
      : [];
  });
  if (gone.length > 0) {
    lines.push(
      'No longer checked:',
      ...gone.map((loss) => `  ${loss.suite}: ${describeLoss(loss)}`),
    );
  }
  const scores = scoreChanges(older, newer);
  if (scores.length > 0) lines.push('Scores:', ...scores);
  await emitLines(lines.length > 0 ? lines.map(printable) : ['No changes.']);
}

/** A change at a time, because the whole may be longer than the longest string. */
function* jsonList(changes: Change[], gone: Loss[]): Generator<string> {
  yield `{"format":${CHANGES_FORMAT},"changes":[`;
  for (const [index, change] of changes.entries())
    yield `${index > 0 ? ',' : ''}\n${toJson(change)}`;
  yield `\n],"gone":${toJson(gone)}}\n`;
}

function scoreChanges(older: Report, newer: Report): string[] {
  return newer.suites.flatMap(({ id, implementations }) => {
    const earlier = older.suites.find((it) => it.id === id)?.implementations;
    return implementations.flatMap(({ name, role, score }) => {
      const was = earlier?.find((it) => it.name === name)?.score;
      if (!was || !score || role === 'expected') return [];
      const [before, after] = [was, score].map(describePasses);
      return before === after ? [] : `  ${id} ${name}: ${before} -> ${after}`;
    });
  });
}

function describeLoss(loss: Loss): string {
  if (loss.kind === 'suite') return 'the suite has gone';
  if (!('ids' in loss)) return `the ${loss.kind} ${quote(loss.name)} has gone`;
  const vectors = plural(loss.ids.length, 'vector');
  if (loss.kind === 'vectors') return `the corpus has lost ${vectors}`;
  return `${loss.name} no longer answers ${vectors}, such as ${quote(loss.ids[0]!)}`;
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
