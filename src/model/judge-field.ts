import { stanceOf, type Accepts } from './accepts.ts';
import { ANY, EITHER, SKIPPED } from './vector.ts';
import type { ColumnInfo } from './column.ts';

/** The columns that gave one value. */
export interface Camp {
  value: string;
  columns: string[];
}

export interface FieldVerdict {
  field: string;
  /** The compared answers: the expected camp or the largest first. Two camps are a disagreement. */
  camps: Camp[];
  /** The columns that are wrong. */
  odd: string[];
  /** The columns that nothing shows to be right or wrong: in a tie, or alone. */
  undecided: string[];
  /** The columns that said `SKIPPED`. */
  declined: string[];
  /** The columns whose answer an exception pins. */
  pinned: string[];
  /** A recording allows any answer, so nothing was compared. */
  any: boolean;
  /** Why the field is NOT COMPARED, if it is. */
  shortfall?: string;
}

/** A column that answered the row, or whose silence an exception pins. */
export interface Speaker {
  info: ColumnInfo;
  /** By field, with `''` where it has none. */
  values: readonly string[];
  isPinned: (field: string) => boolean;
}

export interface Rules {
  fields: readonly string[];
  accepts: Accepts;
  minLive: number;
  /** A skipped field fails nothing while two other columns compare it. */
  allowSkips: boolean;
}

export function judgeField(index: number, speakers: Speaker[], rules: Rules): FieldVerdict {
  const field = rules.fields[index]!;
  const verdict: FieldVerdict = {
    field,
    camps: [],
    odd: [],
    undecided: [],
    declined: [],
    pinned: [],
    any: false,
  };
  const demand = demandOf(speakers, rules);
  const isVerdict = demand?.accepts.field === field;
  const compared: Speaker[] = [];
  let [answers, live] = [0, 0];
  let skipper: string | undefined;
  let waived = false;
  for (const speaker of speakers) {
    const { name, kind, role, platform } = speaker.info;
    const value = speaker.values[index];
    if (value === SKIPPED) verdict.declined.push(name);
    if (speaker.isPinned(field)) verdict.pinned.push(name);
    else if (value === ANY) verdict.any = true;
    else if (demand && !isVerdict && role !== 'expected' && !demand.needsOutput(speaker, index)) {
      if (value === SKIPPED) verdict.declined.pop();
      waived = true;
      continue;
    } else if (value === SKIPPED) {
      if (role !== 'expected' && !platform && !rules.allowSkips) skipper ??= name;
      continue;
    } else if (value) compared.push(speaker);
    else continue;
    answers++;
    if (kind === 'live') live++;
  }
  if (verdict.any || demand?.value === ANY) return { ...verdict, any: true };

  const expected = compared.filter(({ info }) => info.role === 'expected');
  const subjects = compared.filter(({ info }) => info.role !== 'expected');
  if (expected.length > 0) holdToExpected(verdict, index, expected, subjects);
  else vote(verdict, index, subjects);

  const [first] = verdict.camps;
  if (skipper !== undefined) verdict.shortfall = `${skipper} skipped, and no exception pins that`;
  else if (waived && subjects.length === 0) return verdict;
  else if (answers === 0) verdict.shortfall = 'no answers';
  else if (!first) verdict.shortfall = 'only pinned answers';
  else if (answers === 1) verdict.shortfall = `only ${first.columns[0]} answered`;
  else if (live < rules.minLive)
    verdict.shortfall = `${live} of the ${rules.minLive} live answers required`;
  return verdict;
}

interface Demand {
  accepts: Accepts;
  value: string;
  needsOutput: (speaker: Speaker, index: number) => boolean;
}

/** What an expected column that speaks only of acceptance and refusal says of this row. */
function demandOf(speakers: Speaker[], { fields }: Rules): Demand | undefined {
  for (const { info, values, isPinned } of speakers) {
    const { accepts } = info;
    const at = accepts ? fields.indexOf(accepts.field) : -1;
    const value = values[at];
    if (!accepts || !value || isPinned(accepts.field)) continue;
    const mustRefuse = value !== EITHER && stanceOf(value, accepts) === 'refuses';
    // A refusal has no output to compare, unless the corpus spells one out.
    const needsOutput = (speaker: Speaker, index: number): boolean => {
      if (mustRefuse) return Boolean(values[index]);
      return stanceOf(speaker.values[at] ?? '', accepts) !== 'refuses';
    };
    return { accepts, value, needsOutput };
  }
  return undefined;
}

function holdToExpected(
  verdict: FieldVerdict,
  index: number,
  expected: Speaker[],
  subjects: Speaker[],
): void {
  const allows = ({ info: { accepts }, values }: Speaker, other: Speaker): boolean => {
    const [wanted, given] = [values[index]!, other.values[index]!];
    if (accepts?.field !== verdict.field) return wanted === given;
    return wanted === EITHER || stanceOf(wanted, accepts) === stanceOf(given, accepts);
  };
  if (!expected.every((a) => expected.every((b) => allows(a, b) || allows(b, a)))) {
    verdict.camps = campsOf([...expected, ...subjects], index);
    verdict.undecided = namesOf([...expected, ...subjects]);
    return;
  }
  const wrong = subjects.filter((subject) => !expected.every((it) => allows(it, subject)));
  const right = subjects.filter((subject) => !wrong.includes(subject));
  verdict.camps = [
    { value: expected[0]!.values[index]!, columns: namesOf([...expected, ...right]) },
    ...campsOf(wrong, index),
  ];
  verdict.odd = namesOf(wrong);
}

function vote(verdict: FieldVerdict, index: number, voters: Speaker[]): void {
  verdict.camps = campsOf(voters, index);
  const [largest, ...others] = verdict.camps;
  const size = largest?.columns.length ?? 0;
  if (size > 1 && others.every(({ columns }) => columns.length < size)) {
    verdict.odd = others.flatMap(({ columns }) => columns);
  } else verdict.undecided = namesOf(voters);
}

/** The largest first. */
function campsOf(speakers: Speaker[], index: number): Camp[] {
  const camps: Camp[] = [];
  for (const { info, values } of speakers) {
    const value = values[index]!;
    const camp = camps.find((candidate) => candidate.value === value);
    if (camp) camp.columns.push(info.name);
    else camps.push({ value, columns: [info.name] });
  }
  return camps.sort((a, b) => b.columns.length - a.columns.length);
}

function namesOf(speakers: Speaker[]): string[] {
  return speakers.map(({ info }) => info.name);
}
