import type { Comparison } from '../../model/comparison.ts';
import { escapeMarkdown } from '../../model/escape.ts';
import { markdownReport } from '../../report/markdown.ts';
import { sightingsOf } from '../../model/sightings.ts';
import type { Panel } from '../../model/tools.ts';
import { UNLINKED } from '../links/packed-param.ts';
import { bugReport, publicLink } from '../run/bug-report.ts';
import { browser, environment } from '../run/here.ts';
import type { LoadedRun } from '../run/store.ts';
import { lacksInput } from './values.ts';

/** In characters. A longer section would not fit a bug tracker's form. */
const LONGEST_SECTION = 20_000;

/** The bug report on one vector, with what its suite knows about it. */
export function vectorReport(
  { id: suite, origin, recordedIn = environment, loaded: { sightings } }: LoadedRun,
  comparison: Comparison,
  panels: readonly Panel[] = [],
  carried?: string,
): string {
  const id = comparison.corpus.id(0);
  const withheld = comparison.withheld.get(0);
  const sections = [
    ...sightingsOf(sightings, id)
      .filter(({ engine, reason }) => engine === browser.engine && reason !== withheld)
      .map(({ engine, reason }) => section(`Seen before in ${engine}`, reason, paragraphs)),
    ...panels.flatMap((panel) =>
      'text' in panel
        ? section(panel.title, panel.text, panel.kind === 'code' ? code : paragraphs)
        : [],
    ),
    lacksInput(comparison) ? '' : section('The vector', comparison.corpus.line(0), code),
    carried ? linkSection(suite, id, carried) : '',
  ];
  if (withheld !== undefined) return crashHead(id, withheld) + sections.join('');
  const head =
    origin === 'page'
      ? bugReport([comparison], id)
      : markdownReport({ environment: recordedIn, comparisons: [comparison], title: id });
  return head + sections.join('');
}

function linkSection(suite: string, vector: string, carried: string): string {
  const body =
    carried === UNLINKED
      ? 'This row is too large for a link. Attach the file that **Save as a page** writes.'
      : code([publicLink({ suite, vector, params: { case: carried } })]);
  return `\n### Link\n\n${body}\n`;
}

/** A withheld vector fails no run, so the usual report would call it a pass. */
function crashHead(id: string, reason: string): string {
  const where = `Lockstep ${environment.lockstep} on ${environment.runtime} withheld this vector.`;
  return `# ${escapeMarkdown(id)}: known to crash this engine\n\n${paragraphs([where, reason])}\n`;
}

function section(title: string, text: string, format: (lines: string[]) => string): string {
  if (text.length > LONGEST_SECTION) return '';
  return `\n### ${escapeMarkdown(title)}\n\n${format(text.split(/\r\n?|\n/))}\n`;
}

function paragraphs(lines: string[]): string {
  return lines.map(escapeMarkdown).join('\n\n');
}

/** An indented block, because no text can close one. */
function code(lines: string[]): string {
  return lines.map((line) => `    ${line}`).join('\n');
}
