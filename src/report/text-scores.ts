import type { Comparison } from '../model/comparison.ts';
import { printable } from '../model/escape.ts';
import { formatCount, plural, shorten } from '../model/words.ts';
import { alignColumns } from './align.ts';
import { describeMisses, describePasses, fractionOf, missesOf, percentOf } from './standings.ts';
import { standingsOf, weakest, type GroupScores, type Standings } from './standings.ts';

const WIDTH = 100;
const MOST_GROUPS = 40;
const MOST_GROUPS_IN_A_LINE = 3;
const LONGEST_GROUP = 40;

/** The lines under each heading, with the ranking last. */
export function scoreSections(comparison: Comparison, verbose = false): [string, string[]][] {
  const standings = standingsOf(comparison);
  if (standings.ranking.length === 0 || comparison.corpus.size === 0) return [];
  const table = standings.ranking.map(({ rank, column, score }) => [
    `${rank}.`,
    column.name,
    `passes ${describePasses(score)}`,
    percentOf(score).padStart(6),
    describeMisses(score, comparison.corpus.size),
  ]);
  const sections: [string, string[]][] = [
    ['PASSES BY GROUP', groupLines(standings, verbose)],
    ['SCORES', alignColumns(table)],
  ];
  return sections.filter(([, lines]) => lines.length > 0);
}

function groupLines(standings: Standings, verbose: boolean): string[] {
  const { ranking, groups } = standings;
  if (groups.length < 2) return [];
  const names = ranking.map(({ column }) => column.name);
  if (verbose)
    return tablesOf(names, groups, Infinity).flatMap((it, at) => (at ? ['', ...it] : it));

  const flawed = groups.filter(({ scores }) => scores.some((score) => missesOf(score) > 0));
  if (flawed.length === 0)
    return [`Nothing is missed in any of the ${plural(groups.length, 'group')}.`];
  const shown = weakest(groups.length > MOST_GROUPS ? flawed : groups, MOST_GROUPS);
  const [table, ...overflow] = tablesOf(names, shown, LONGEST_GROUP);
  if (overflow.length > 0) return [...weakestOfEach(standings), '-v shows every group.'];
  if (shown.length === groups.length) return table!;
  const rest = plural(groups.length - shown.length, 'more group');
  const misses = flawed.length > shown.length ? formatCount(flawed.length - shown.length) : 'none';
  return [...table!, `and ${rest}, ${misses} with a miss. -v shows every group.`];
}

/** Groups by implementations, in as many tables as it takes to fit a terminal. */
function tablesOf(names: string[], groups: GroupScores[], longest: number): string[][] {
  const widthOf = (cells: string[]): number =>
    2 + cells.reduce((most, cell) => Math.max(most, printable(cell).length), 0);
  const labels = ['', ...groups.map(({ name }) => shorten(name, longest))];
  const tables: string[][][] = [];
  let room = 0;
  for (const [at, name] of names.entries()) {
    const cells = [name, ...groups.map(({ scores }) => fractionOf(scores[at]!))];
    if (widthOf(cells) > room) {
      tables.push(labels.map((label) => [label]));
      room = WIDTH - widthOf(labels);
    }
    room -= widthOf(cells);
    tables.at(-1)!.forEach((row, index) => row.push(cells[index]!));
  }
  return tables.map(alignColumns);
}

function weakestOfEach({ ranking, groups }: Standings): string[] {
  const table = ranking.map(({ column }, at) => {
    const flawed = groups
      .map(({ name, scores }) => ({ name, score: scores[at]! }))
      .filter(({ score }) => missesOf(score) > 0)
      .sort((a, b) => missesOf(b.score) - missesOf(a.score));
    const named = flawed
      .slice(0, MOST_GROUPS_IN_A_LINE)
      .map(({ name, score }) => `${shorten(name, LONGEST_GROUP)} ${fractionOf(score)}`);
    const more = flawed.length - named.length;
    const rest = more > 0 ? `, and misses in ${formatCount(more)} more` : '';
    return [column.name, named.length > 0 ? named.join(', ') + rest : 'no misses'];
  });
  return alignColumns(table);
}
