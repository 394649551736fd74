import { canonical, satisfies, type Field } from './types.ts';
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
  typed: readonly Field[];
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
  let lacked = false;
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
      if (platform) lacked = true;
      continue;
    } else if (value) compared.push(speaker);
    else continue;
    answers++;
    if (kind === 'live') live++;
  }
  if (verdict.any || demand?.value === ANY) return { ...verdict, any: true };

  const slot = { ...rules.typed[index]!, index };
  const expected = compared.filter(({ info }) => info.role === 'expected');
  const subjects = compared.filter(({ info }) => info.role !== 'expected');
  if (expected.length > 0) holdToExpected(verdict, slot, expected, subjects);
  else vote(verdict, slot, subjects);

  const [first] = verdict.camps;
  if (skipper !== undefined) verdict.shortfall = `${skipper} skipped, and no exception pins that`;
  else if (waived && subjects.length === 0) return verdict;
  else if (lacked && expected.length > 0 && subjects.length === 0) return verdict;
  else if (answers === 0) verdict.shortfall = 'no answers';
  else if (!first) verdict.shortfall = 'only pinned answers';
  else if (answers === 1) verdict.shortfall = `only ${first.columns[0]} answered`;
  else if (live < rules.minLive)
    verdict.shortfall = `${live} of the ${rules.minLive} live answers required`;
  return verdict;
}

/** A field, and where its value is among a speaker's. */
interface Slot extends Field {
  index: number;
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
  slot: Slot,
  expected: Speaker[],
  subjects: Speaker[],
): void {
  const { index } = slot;
  const allows = ({ info: { accepts }, values }: Speaker, other: Speaker): boolean => {
    const [wanted, given] = [values[index]!, other.values[index]!];
    if (accepts?.field !== verdict.field) return satisfies(slot, wanted, given);
    return wanted === EITHER || stanceOf(wanted, accepts) === stanceOf(given, accepts);
  };
  if (!expected.every((a) => expected.every((b) => a === b || allows(a, b) || allows(b, a)))) {
    verdict.camps = campsOf([...expected, ...subjects], slot);
    verdict.undecided = namesOf([...expected, ...subjects]);
    return;
  }
  const wrong = subjects.filter((subject) => !expected.every((it) => allows(it, subject)));
  const right = subjects.filter((subject) => !wrong.includes(subject));
  verdict.camps = [
    { value: expected[0]!.values[index]!, columns: namesOf([...expected, ...right]) },
    ...campsOf(wrong, slot),
  ];
  verdict.odd = namesOf(wrong);
}

/** A value that is not of its type is wrong, however many columns give it. */
function vote(verdict: FieldVerdict, slot: Slot, speakers: Speaker[]): void {
  const wrong = speakers.filter(({ values }) => canonical(slot, values[slot.index]!) === undefined);
  const voters = speakers.filter((speaker) => !wrong.includes(speaker));
  const camps = campsOf(voters, slot);
  const [largest, ...others] = camps;
  const size = largest?.columns.length ?? 0;
  const hasMajority = size > 1 && others.every(({ columns }) => columns.length < size);
  verdict.camps = [...camps, ...campsOf(wrong, slot)];
  verdict.odd = [
    ...(hasMajority ? others.flatMap(({ columns }) => columns) : []),
    ...namesOf(wrong),
  ];
  if (!hasMajority) verdict.undecided = namesOf(voters);
}

/** The largest first. */
function campsOf(speakers: Speaker[], slot: Slot): Camp[] {
  const camps = new Map<unknown, Camp>();
  for (const speaker of speakers) {
    const value = speaker.values[slot.index]!;
    const key = canonical(slot, value) ?? speaker;
    if (!camps.has(key)) camps.set(key, { value, columns: [] });
    camps.get(key)!.columns.push(speaker.info.name);
  }
  return [...camps.values()].sort((a, b) => b.columns.length - a.columns.length);
}

function namesOf(speakers: Speaker[]): string[] {
  return speakers.map(({ info }) => info.name);
}
