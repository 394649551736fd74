import { Option, type Command } from 'commander';
import { junitReport } from '../../report/junit.ts';
import { markdownReport } from '../../report/markdown.ts';
import type { OutlineOptions } from '../../report/outline.ts';
import { jsonReport, type Run } from '../../report/report.ts';
import { textReport } from '../../report/text.ts';
import type { LocalRun } from '../../pack/local-run.ts';
import { publishedComparison } from '../../pack/publish.ts';
import type { Redactor } from '../../pack/redactor.ts';
import type { Comparison } from '../../model/comparison.ts';
import type { ScoreFlags } from '../run/score-flags.ts';
import { failIf } from './exit.ts';
import { htmlReport } from './html-report.ts';
import { emit, type Content } from './output.ts';
import { stdoutPalette, warn } from './terminal.ts';
import { writeBadges } from './write-badges.ts';

const FORMATS = ['text', 'json', 'junit', 'markdown', 'html'] as const;

export interface ReportFlags extends ScoreFlags {
  format: (typeof FORMATS)[number];
  out?: string;
  verbose?: boolean;
}

export interface ReportContext extends OutlineOptions {
  /** Their tools label the bytes in an HTML report. */
  runs?: LocalRun[];
}

export function addReportFlags(command: Command, format: ReportFlags['format']): Command {
  return command
    .addOption(
      new Option('--format <format>', 'the kind of report').choices(FORMATS).default(format),
    )
    .option('--out <file>', 'write the report there, and not to stdout')
    .option('-v, --verbose', 'print every row, and shorten no list');
}

const MOST_ERRORS_SHOWN = 10;

/** The text report on stdout is for the person who ran it. Any other may be published. */
export function isPublished({ format, out = '-' }: { format: string; out?: string }): boolean {
  return format !== 'text' || out !== '-';
}

/** Tells stderr of the errors that the published form does not give in full. */
export function publish(comparison: Comparison, redactor: Redactor): Comparison {
  const told = new Set<string>();
  return publishedComparison(comparison, redactor, (error) => {
    if (told.size === MOST_ERRORS_SHOWN || told.has(error)) return;
    told.add(error);
    warn(error);
  });
}

/** Writes the report and any badges, and sets the exit status from the run. */
export async function writeReport(
  run: Run,
  flags: ReportFlags,
  context: ReportContext = {},
): Promise<void> {
  failIf(run.comparisons.some((comparison) => comparison.failed()));
  await emit(await render(run, flags, { ...context, verbose: flags.verbose }), flags.out);
  if (flags.badges !== undefined) await writeBadges(flags.badges, run.comparisons);
}

async function render(
  run: Run,
  { format, out }: ReportFlags,
  context: ReportContext,
): Promise<Content> {
  switch (format) {
    case 'text':
      return textReport(run, {
        ...context,
        palette: out === undefined ? stdoutPalette() : undefined,
      });
    case 'json':
      return jsonReport(run);
    case 'junit':
      return junitReport(run, context);
    case 'markdown':
      return markdownReport(run, context);
    case 'html':
      return htmlReport(run, context.runs ?? []);
  }
}
