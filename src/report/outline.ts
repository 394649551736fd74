import type { ColumnInfo } from '../model/column.ts';
import type { Comparison } from '../model/comparison.ts';
import { findingsOf, type Group } from './findings.ts';
import { STATUSES, type Counts } from '../model/status.ts';
import { formatPlace } from '../model/errors.ts';
import { formatCount, plural, shorten } from '../model/words.ts';
import { describeIgnored } from '../model/diff/disputes.ts';
import { disagreementOn, type Disagreement } from './disagreement.ts';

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

export interface Case extends Disagreement {
  id: string;
  replay?: string;
}

/** How much is spelled out before the rest is only counted. */
const MOST = { entries: 40, kinds: 12, ids: 25, cases: 5, caseLines: 160 };
const ALL = {
  entries: Infinity,
  kinds: Infinity,
  ids: Infinity,
  cases: Infinity,
  caseLines: Infinity,
};

export function outline(comparison: Comparison, options: OutlineOptions): Section[] {
  const { corpus, unmatchedPins } = comparison;
  const most = options.verbose ? ALL : MOST;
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
  const entries = (
    groups: Group[],
    toEntry: (group: Group) => Entry,
    room = most.entries,
  ): Entry[] => {
    const rest = groups.slice(room).flatMap(({ rows }) => rows);
    const others = { summary: plural(groups.length - room, 'more kind'), rows: rest };
    return [...groups.slice(0, room).map(toEntry), ...(rest.length > 0 ? [listed(others)] : [])];
  };

  const findings = findingsOf(comparison);
  const kinds = findings.disagreements.toSorted((a, b) => b.rows.length - a.rows.length);
  const examples = examplesOf(kinds.slice(0, most.kinds), most, (row) =>
    caseOf(comparison, row, options),
  );
  const detailed = (group: Group): Entry => {
    const cases = examples.get(group)!;
    const rest = group.rows.slice(cases.length);
    const ids = `${cases.length > 0 ? 'and alike: ' : ''}${idList(rest)}`;
    return { ...counted(group), cases, ...(rest.length > 0 && { ids }) };
  };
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
    { heading: 'DISAGREEMENTS', tone: 'bad', entries: entries(kinds, detailed, most.kinds) },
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

/** Each group gets one example before any gets a second, until the report is long enough. */
function examplesOf(
  groups: Group[],
  most: typeof MOST,
  toCase: (row: number) => Case,
): Map<Group, Case[]> {
  const examples = new Map(groups.map((group): [Group, Case[]] => [group, []]));
  let lines = 0;
  for (let turn = 0, open = groups; turn < most.cases && open.length > 0; turn++) {
    for (const group of open) {
      if (lines >= most.caseLines) return examples;
      const example = toCase(group.rows[turn]!);
      examples.get(group)!.push(example);
      lines += example.diffs.reduce(
        (sum, diff) => sum + diff.lines.length + 2,
        example.table.length + 3,
      );
    }
    open = open.filter(({ rows }) => rows.length > turn + 1);
  }
  return examples;
}

export function caseOf(comparison: Comparison, row: number, options: OutlineOptions): Case {
  const id = comparison.corpus.id(row);
  const replay = options.replay?.(comparison, id);
  return { id, ...disagreementOn(comparison, row, options.verbose), replay };
}

export function describeColumn(info: ColumnInfo): string {
  const { kind, version, source, environment, implementation } = info;
  return [kind, `version ${version}`, source, implementation && environment && `in ${environment}`]
    .filter(Boolean)
    .join(', ');
}

export function describeScope({ corpus, fields, typed, setup }: Comparison): string {
  const { filter, shard } = setup.selection ?? {};
  return [
    plural(corpus.size, 'vector'),
    ...(filter ? [`filter ${filter.join(' ')}`] : []),
    ...(shard ? [`shard ${shard.index}/${shard.count}`] : []),
    `fields ${fields.join(', ')}`,
    describeIgnored(typed),
  ]
    .filter(Boolean)
    .join('; ');
}

/** `known` and `open` are never folded into `pass`. */
export function describeCounts(counts: Counts): string {
  return STATUSES.filter((status) => status === 'pass' || counts[status] > 0)
    .map((status) => `${formatCount(counts[status])} ${status}`)
    .join(', ');
}
