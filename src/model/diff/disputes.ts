// Who differs from whom on a row, and how.
import { stanceOf } from '../accepts.ts';
import type { Comparison } from '../comparison.ts';
import type { Camp, FieldVerdict } from '../judge.ts';
import { OK, REFUSED, type Field } from '../types.ts';
import { shorten } from '../words.ts';
import { bytesDifference } from './bytes.ts';
import { differenceOf } from './difference.ts';
import { BRIEF, type Difference, type Room } from './lines.ts';

const MOST_NAMED = 3;
const LONGEST_NAME = 60;

export interface Dispute {
  field: Field;
  verdict: FieldVerdict;
  /** What the rivals are compared against. There is none where every answer is malformed. */
  base?: Camp;
  /** The expected columns in `base`. */
  expected: string[];
  rivals: Rival[];
}

export interface Rival extends Camp, Difference {
  /** What it did, where the base did the opposite. */
  stance?: 'accepted' | 'refused';
  /** Its lines show the bytes behind the values. */
  ofArtifacts?: boolean;
}

/** A lone answer can be wrong too, by not being of its type. */
export function isDisputed({ camps, odd }: FieldVerdict): boolean {
  return camps.length > 1 || odd.length > 0;
}

export function expectedAmong(comparison: Comparison, names: readonly string[]): string[] {
  return names.filter((name) => comparison.column(name)?.info.role === 'expected');
}

/** By field, with the one that best explains the row first. */
export function disputesOf(comparison: Comparison, row: number, room = BRIEF): Dispute[] {
  const verdicts = comparison.verdict(row)?.fields ?? [];
  const disputes = verdicts.flatMap((verdict, index) =>
    isDisputed(verdict) ? disputeOf(comparison, row, comparison.typed[index]!, verdict, room) : [],
  );
  // A refusal explains all that follows from it.
  const turned = disputes.flatMap(({ rivals }) =>
    rivals.flatMap(({ stance, columns }) => (stance ? columns : [])),
  );
  for (const dispute of disputes) {
    dispute.rivals = dispute.rivals.filter(
      ({ stance, columns }) => stance ?? columns.some((name) => !turned.includes(name)),
    );
  }
  const rank = ({ rivals }: Dispute): number =>
    rivals.some(({ stance }) => stance) ? 0 : rivals.some((it) => it.ofArtifacts) ? 1 : 2;
  return disputes.sort((a, b) => rank(a) - rank(b));
}

function disputeOf(
  comparison: Comparison,
  row: number,
  field: Field,
  verdict: FieldVerdict,
  room: Room,
): Dispute {
  const { camps, odd } = verdict;
  const isPlatform = (name: string): boolean => comparison.column(name)!.info.platform === true;
  const base =
    camps.find(({ columns }) => expectedAmong(comparison, columns).length > 0) ??
    // In a tie it is the platform that is under test.
    (odd.length === 0 ? camps.find(({ columns }) => !columns.some(isPlatform)) : undefined) ??
    camps.find(({ columns }) => !odd.includes(columns[0]!));
  const artifactOf = (camp?: Camp): Uint8Array | undefined =>
    camp?.columns.map((name) => comparison.column(name)!.artifact(row, field.name)).find(Boolean);
  const rivalOf = (camp: Camp): Rival => {
    const [was, is] = [base, camp].map((it) => it && stanceIn(comparison, field, it.value));
    if (was && is && was !== is) return { ...camp, stance: is, summary: `it ${is}`, lines: [] };
    const [a, b] = field.type === 'token' ? [base, camp].map(artifactOf) : [];
    const behind = a && b && bytesDifference(a, b, room);
    if (behind?.lines.length) return { ...camp, ...behind, ofArtifacts: true };
    return {
      ...camp,
      ...differenceOf(field, base?.value, camp.value, room),
      ...(behind && { summary: behind.summary }),
    };
  };
  const rivals = camps.filter((camp) => camp !== base).map(rivalOf);
  return { field, verdict, base, expected: expectedAmong(comparison, base?.columns ?? []), rivals };
}

function stanceIn({ accepts }: Comparison, field: Field, value: string): Rival['stance'] {
  if (field.name !== accepts.field) return undefined;
  if (accepts.values.length === 0)
    return value === OK ? 'accepted' : value === REFUSED ? 'refused' : undefined;
  return stanceOf(value, accepts) === 'accepts' ? 'accepted' : 'refused';
}

/** Who differs and how, as one sentence without its full stop. */
export function sentenceOn({ field, verdict, base, expected }: Dispute, rival: Rival): string {
  const who = nameList(rival.columns);
  if (!base) return `${who} gave no valid ${field.name}: ${rival.summary}`;
  const isAlone = verdict.odd.length > 0 && verdict.camps.length === 2;
  const whom =
    expected.length > 0 ? nameList(expected) : isAlone ? 'the others' : nameList(base.columns);
  if (rival.stance) {
    const opposite = rival.stance === 'refused' ? 'accepted' : 'refused';
    const says = expected.length === 1 ? 'says' : 'say';
    return expected.length > 0
      ? `${who} ${rival.stance} this input, and ${whom} ${says} that it must be ${opposite}`
      : `${who} ${rival.stance} this input, and ${whom} ${opposite} it`;
  }
  const differs = rival.columns.length === 1 ? 'differs' : 'differ';
  const tie = verdict.odd.length === 0 ? ', with no majority' : '';
  return `${who} ${differs} from ${whom} on ${field.name}${tie}: ${rival.summary}`;
}

export function nameList(names: readonly string[]): string {
  const shown = names.map((name) => shorten(name, LONGEST_NAME));
  if (shown.length > MOST_NAMED)
    shown.splice(MOST_NAMED - 1, Infinity, `${names.length - MOST_NAMED + 1} more`);
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}` : shown.join();
}

/** The different notes that some columns gave, on one line. */
export function noteOf(comparison: Comparison, row: number, names: readonly string[]): string {
  const notes = names.map((name) => comparison.column(name)!.answer(row, [])?.note ?? '');
  return [...new Set(notes)].filter((note) => note !== '' && note !== '-').join('; ');
}

/** What the run does not count as a difference, as a clause, if there is any such thing. */
export function describeIgnored(fields: readonly Field[]): string | undefined {
  const relaxed = fields.filter(({ ignore }) => ignore.length > 0);
  const each = relaxed.map(({ name, ignore }) => `${ignore.join(', ')} in ${name}`);
  return each.length > 0 ? `ignoring ${each.join(' and ')}` : undefined;
}
