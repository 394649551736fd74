import type { ColumnInfo } from '../model/column.ts';
import type { Comparison } from '../model/comparison.ts';
import { findingsOf, type Group } from './findings.ts';
import { STATUSES, type Counts } from '../model/status.ts';
import { formatPlace } from '../model/errors.ts';
import { formatCount, plural, shorten } from '../model/words.ts';
import { answerTable, differenceRemarks } from './disagreement.ts';

export interface OutlineOptions {
  /** Shorten nothing, and list every row. */
  verbose?: boolean;
  /** A command, or a link, that shows one vector again. */
  replay?: (comparison: Comparison, id: string) => string;
}

/** What the text and Markdown reports say, in order, before either gives it a form. */
export interface Section {
  heading: string;
  tone: 'bad' | 'warn' | 'plain';
  entries: Entry[];
}

export interface Entry {
  summary: string;
  ids?: string;
  /** Lines that a program wrote. */
  quoted?: string[];
  cases?: Case[];
}

export interface Case {
  id: string;
  /** Rows of field, implementation, value and note. */
  table: string[][];
  remarks: string[];
  replay?: string;
}

/** How much is spelled out before the rest is only counted. */
const MOST = { entries: 40, ids: 25, cases: 5 };

export function outline(comparison: Comparison, options: OutlineOptions): Section[] {
  const { corpus, unmatchedPins } = comparison;
  const most = options.verbose ? { entries: Infinity, ids: Infinity, cases: Infinity } : MOST;
  const idList = (rows: number[]): string => {
    const shown = rows.slice(0, most.ids).map((row) => shorten(corpus.id(row), 200));
    const more = rows.length - shown.length;
    return shown.join(', ') + (more > 0 ? ` and ${formatCount(more)} more` : '');
  };
  const counted = ({ summary, rows }: Group): Entry => ({
    summary: `${summary} (${plural(rows.length, 'vector')})`,
  });
  const listed = (group: Group): Entry => ({
    ...counted(group),
    ids: idList(group.rows),
    quoted: group.detail?.split('\n'),
  });
  const detailed = (group: Group): Entry => ({
    ...counted(group),
    cases: group.rows.slice(0, most.cases).map((row) => caseOf(comparison, row, options)),
    ...(group.rows.length > most.cases && {
      ids: `and alike: ${idList(group.rows.slice(most.cases))}`,
    }),
  });
  const entries = (groups: Group[], toEntry: (group: Group) => Entry): Entry[] => {
    const rest = groups.slice(most.entries).flatMap(({ rows }) => rows);
    const others = { summary: `${plural(groups.length - most.entries, 'more kind')}`, rows: rest };
    return [
      ...groups.slice(0, most.entries).map(toEntry),
      ...(rest.length > 0 ? [listed(others)] : []),
    ];
  };

  const findings = findingsOf(comparison);
  const unmatched = unmatchedPins.map(({ implementation, id, place }) => ({
    summary: `${implementation}: ${id} matches no vector${place ? ` (${formatPlace(place)})` : ''}`,
  }));
  const stale = [...entries(findings.stalePins, listed), ...unmatched];
  const faults = comparison.runFaults().map((summary) => ({ summary }));
  const sections: Section[] = [
    { heading: 'NOT ANSWERED', tone: 'bad', entries: entries(findings.notAnswered, listed) },
    { heading: 'NOT COMPARED', tone: 'bad', entries: entries(findings.notCompared, listed) },
    { heading: 'DECLINED FIELDS', tone: 'warn', entries: entries(findings.declined, listed) },
    { heading: 'WITHHELD', tone: 'warn', entries: entries(findings.withheld, listed) },
    { heading: 'DISAGREEMENTS', tone: 'bad', entries: entries(findings.disagreements, detailed) },
    { heading: 'EXCEPTIONS THAT NO LONGER HOLD', tone: 'bad', entries: stale },
    {
      heading: 'KNOWN EXCEPTIONS',
      tone: 'warn',
      entries: options.verbose ? findings.known.map(listed) : [],
    },
    { heading: 'BY PAIR OF IMPLEMENTATIONS', tone: 'plain', entries: findings.pairs.map(counted) },
    { heading: 'NO EVIDENCE', tone: 'bad', entries: faults },
  ];
  return sections.filter((section) => section.entries.length > 0);
}

export function caseOf(comparison: Comparison, row: number, { replay }: OutlineOptions): Case {
  const id = comparison.corpus.id(row);
  const verdict = comparison.verdict(row)!;
  return {
    id,
    table: answerTable(comparison, row, verdict),
    remarks: differenceRemarks(comparison, row, verdict),
    replay: replay?.(comparison, id),
  };
}

export function describeColumn({ kind, version, source }: ColumnInfo): string {
  return [kind, `version ${version}`, source].filter(Boolean).join(', ');
}

export function describeScope({ corpus, fields, setup }: Comparison): string {
  const { filter, shard } = setup.selection ?? {};
  return [
    plural(corpus.size, 'vector'),
    ...(filter ? [`filter ${filter.join(' ')}`] : []),
    ...(shard ? [`shard ${shard.index}/${shard.count}`] : []),
    `fields ${fields.join(', ')}`,
  ].join('; ');
}

/** `known` and `open` are never folded into `pass`. */
export function describeCounts(counts: Counts): string {
  return STATUSES.filter((status) => status === 'pass' || counts[status] > 0)
    .map((status) => `${formatCount(counts[status])} ${status}`)
    .join(', ');
}
