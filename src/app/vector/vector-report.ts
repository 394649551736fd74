import type { Comparison } from '../../core/compare/comparison.ts';
import { escapeMarkdown } from '../../core/report/escape.ts';
import { sightingsOf, type Sighting } from '../../core/suite/sightings.ts';
import type { Panel } from '../../core/tools.ts';
import { bugReport } from '../run/bug-report.ts';
import { browser } from '../run/here.ts';

/** In characters. A longer section would not fit a bug tracker's form. */
const LONGEST_SECTION = 20_000;

/** The bug report on one vector, with what its suite knows about it. */
export function vectorReport(
  comparison: Comparison,
  sightings: readonly Sighting[],
  panels: readonly Panel[] = [],
): string {
  const id = comparison.corpus.id(0);
  const sections = [
    ...sightingsOf(sightings, id)
      .filter(({ engine }) => engine === browser.engine && !comparison.withheld.has(0))
      .map(({ engine, reason }) => section(`Seen before in ${engine}`, reason, paragraphs)),
    ...panels.flatMap((panel) =>
      'text' in panel
        ? section(panel.title, panel.text, panel.kind === 'code' ? code : paragraphs)
        : [],
    ),
    section('The vector', comparison.corpus.line(0), code),
  ];
  return bugReport([comparison], id) + sections.join('');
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
