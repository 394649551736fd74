// Which records of a table are its cases, and what each of their members is for.
import { InputError } from '../../model/errors.ts';
import { formatJson, type Json } from '../../model/json.ts';
import type { FieldType } from '../../model/types.ts';
import { own, plural, quote, shorten, suggest } from '../../model/words.ts';
import { ask, NONE, type Choices, type Proposal } from './proposal.ts';
import { isLooseOutput, partOf, plainName, type Part } from './propose-names.ts';
import { countMembers, innerLists, step, type RecordList, type Row } from './propose-shape.ts';
import type { Source } from '../manifest.ts';

const TELLING_ROWS = 5;
const IDS = ['id', 'tcid', 'name', 'example', 'number'];
const GROUPS = ['section', 'category', 'group'];
const TITLES = ['title', 'description', 'name', 'desc', 'comment'];
const REFUSING_WORD = /^(?:invalid|fail(?:ure|ed)?|error|reject(?:ed)?|f \(.*)$/i;
const ACCEPTING_WORD = /^(?:valid|pass(?:ed)?|ok|success|accept(?:ed)?|acceptable|p(?: \(.*)?)$/i;
const HEX = /^(?:0x)?(?:[\da-f]{2})*$/i;

/** The lists that may be the cases. One that only gathers other cases gives way to those. */
export function caseLists(lists: readonly RecordList[]): RecordList[] {
  return lists.flatMap((list) => {
    const inner = innerLists(list);
    const named = inner.filter(isNamedCases);
    if (named.length > 0) return caseLists(named);
    const answering = hasPart(list, 'output') ? [] : inner.filter(isAnswered);
    return answering.length > 0 ? caseLists(answering) : [list];
  });
}

export function isAnswered(list: RecordList): boolean {
  return hasPart(list, 'output') || ownNames(list.rows).some((name) => plainName(name) === 'valid');
}

export function isNamedCases({ name }: RecordList): boolean {
  return name !== undefined && partOf(name) === 'cases';
}

function hasPart({ rows }: RecordList, part: Part): boolean {
  return ownNames(rows).some((name) => partOf(name) === part);
}

function ownNames(rows: readonly Row[]): string[] {
  return [...countMembers(rows.map(({ members }) => members)).keys()];
}

/** `source` says where the tables are. `list` is the one that `choices.each` selects, if it is given. */
export function proposeTable(source: Source, lists: RecordList[], choices: Choices): Proposal {
  const named = lists.filter(isNamedCases);
  const likely = named.length === 1 && lists.filter(isAnswered).every(isNamedCases) ? named : lists;
  if (likely.length > 1) {
    const candidates = lists.map(({ path, rows }) => ({
      value: `${path}[*]`,
      about: `${plural(rows.length, 'record')} with ${shorten(ownNames(rows).join(', '), 60)}`,
    }));
    return ask('each', 'Which records are the cases?', candidates);
  }
  const list = likely[0]!;
  const table = new Table(list.rows);
  const proposal = proposeMembers(source, list, table, choices);
  const others = lists.filter((other) => other !== list).map(({ path }) => path);
  if (others.length > 0) proposal.notes.unshift(`Left out: the records of ${others.join(', ')}.`);
  return { ...proposal, examples: table.names.map((name) => [name, table.example(name)]) };
}

class Table {
  readonly rows: readonly Row[];
  readonly own: string[];
  /** With the members of the enclosing records. */
  readonly names: string[];

  constructor(rows: readonly Row[]) {
    this.rows = rows;
    this.own = ownNames(rows);
    const outer = countMembers([...new Set(rows.map((row) => row.outer))]).keys();
    this.names = [...new Set([...this.own, ...outer])];
  }

  values(name: string, rows = this.rows): Json[] {
    return rows.flatMap((row) => {
      const value = Object.hasOwn(row.members, name) ? row.members[name] : own(row.outer, name);
      return value === undefined ? [] : [value];
    });
  }

  /** The members that the user has named. */
  chosen(text: string): string[] {
    if (this.names.includes(text) || /^[@$]/.test(text)) return [text];
    const names = text.split(',').map((name) => name.trim());
    const unknown = names.find((name) => !this.names.includes(name));
    if (unknown === undefined) return names;
    throw new InputError(`no case has ${quote(unknown)}: ${suggest(unknown, this.names)}`);
  }

  example(name: string): string {
    const values = this.values(name);
    const sample = values.find((value) => value !== '') ?? '';
    return shorten(formatJson(sample), 50);
  }

  candidate(name: string): { value: string; about: string } {
    return { value: name, about: `such as ${this.example(name)}` };
  }
}

function proposeMembers(base: Source, list: RecordList, table: Table, choices: Choices): Proposal {
  const given = (text?: string): string[] | undefined =>
    text === undefined ? undefined : text === NONE ? [] : table.chosen(text);
  const [givenInput, givenOutput] = [given(choices.input), given(choices.output)];
  const taken = new Set([...(givenInput ?? []), ...(givenOutput ?? [])]);
  const free = (names: string[]): string[] => names.filter((name) => !taken.has(name));

  const marks = choices.refuse === NONE ? undefined : refusalMarks(table, free(table.own));
  const refuse = choices.refuse === NONE ? undefined : (choices.refuse ?? marks?.refuse);
  for (const name of marks?.names ?? []) taken.add(name);
  for (const name of table.own) if (choices.refuse?.includes(`@${step(name)}`)) taken.add(name);
  const accepted = marks ? table.rows.filter((row) => !marks.refuses(row)) : table.rows;

  const output = givenOutput ?? outputOf(table, free(table.own), accepted, refuse !== undefined);
  if (!output) {
    const names = free(table.own).filter(
      (name) => partOf(name) !== 'label' && table.values(name).some((it) => it !== ''),
    );
    return ask(
      'output',
      'Which member is the expected output? Several may be named, with commas.',
      [
        ...(names.length > 0 ? names : free(table.own)).map((name) => table.candidate(name)),
        { value: NONE, about: 'the implementations are compared with each other' },
      ],
    );
  }
  const refused = marks ? table.rows.filter(marks.refuses) : [];
  const answered = table.values(output[0] ?? '', refused).filter((it) => it !== '' && it !== null);
  const isMessage = marks?.names.some((name) => partOf(name) === 'refusal');
  if (choices.refuse === undefined && isMessage && answered.length === refused.length) {
    const text = `The cases with ${marks!.names[0]} have an output too. Must they be refused?`;
    return ask('refuse', text, [{ value: marks!.refuse }, { value: NONE }]);
  }
  const anyOf = free(table.own).find((name) => output.length === 1 && name === `${output[0]}s`);
  for (const name of [...output, anyOf ?? []].flat()) taken.add(name);

  const rest = free(table.names).filter((name) => mayBeInput(name, table, accepted));
  const isClear = rest.length === 1 || rest.every((name) => partOf(name) === 'input');
  const input = givenInput ?? (isClear ? rest : []);
  if (input.length === 0) {
    const names = rest.length > 0 ? rest : free(table.names);
    const likely = names.filter((name) => partOf(name) === 'input');
    return ask('input', 'Which member is the input? Several may be named, with commas.', [
      ...names.map((name) => table.candidate(name)),
      ...[...new Set([likely.join(), names.join()])]
        .filter((value) => value.includes(','))
        .map((value) => ({ value, about: 'as a JSON object' })),
    ]);
  }
  for (const name of input) taken.add(name);

  const labels = labelsOf(table, free(table.names));
  for (const name of Object.values(labels)) taken.add(name);
  const inferred = {
    input: typeOf(input, table, table.rows),
    ...(output.length > 0 && { output: typeOf(output, table, accepted) }),
  };
  const source: Source = {
    ...base,
    each: choices.each ?? eachOf(list, table, input),
    ...labels,
    input: reference(input),
    output: reference(output),
    anyOf,
    refuse: refuse === 'true' || refuse,
    either: marks?.either,
  };
  const hex = Object.entries(inferred).filter(
    ([at, type]) => type === 'bytes' && !choices.types?.[at],
  );
  const unused = free(table.own);
  return {
    description: { types: { ...inferred, ...choices.types }, vectors: [source] },
    notes: [
      ...hex.map(([name]) => `The ${name} looks like hex, so its type is bytes and not text.`),
      ...(unused.length > 0 ? [`Not used: ${unused.join(', ')}.`] : []),
    ],
  };
}

function reference(names: string[]): string | string[] | undefined {
  return names.length > 1 ? names : names[0];
}

function eachOf({ path, mixed }: RecordList, table: Table, input: string[]): string | undefined {
  if (!mixed) return path === '$' ? undefined : `${path}[*]`;
  const name = [...input, ...table.own].find((it) => table.rows.every((row) => it in row.members));
  if (name === undefined) return `${path}[?@.*]`;
  return `${path}[?${name.startsWith('@[') ? name : `@${step(name)}`}]`;
}

interface Marks {
  names: string[];
  refuse: string;
  either?: string;
  refuses: (row: Row) => boolean;
}

/** How the table says that a case must be refused, if it does. */
function refusalMarks(table: Table, names: string[]): Marks | undefined {
  const hasOutput = names.some((name) => partOf(name) === 'output');
  const leeway = names.find((name) => partOf(name) === 'leeway');
  const marks = names.flatMap((name): Marks[] => {
    const at = `@${step(name)}`;
    const values = [...new Set(table.values(name))];
    const among = (list: Json[]): Marks[] => [
      {
        names: [name],
        refuse: list.map((value) => `${at} == ${formatJson(value)}`).join(' || '),
        either: values.includes('acceptable') ? `${at} == "acceptable"` : undefined,
        refuses: ({ members }) => list.includes(members[name]!),
      },
    ];
    const spelling = (word: RegExp): Json[] =>
      values.filter((it) => typeof it !== 'object' && word.test(String(it)));
    if (partOf(name) === 'refusal') {
      // NIST's FAIL is a word with no value, which only some cases have.
      const isWord = values.length === 1 && table.values(name).length < table.rows.length;
      const denial = isWord ? /^(?:false|no|0)$/i : /^(?:false|no|0|)$/i;
      const blanks = [null, ...spelling(denial)].filter((it) => values.includes(it));
      const marked = values.filter((value) => !blanks.includes(value));
      if (marked.length === 0) return [];
      if (marked.length === 1 && spelling(/^(?:true|yes|1)$/i).length === 1) return among(marked);
      const refuse = [at, ...blanks.map((value) => `${at} != ${formatJson(value)}`)].join(' && ');
      const refuses = ({ members }: Row): boolean =>
        name in members && !blanks.includes(members[name]!);
      return [{ names: [name], refuse, refuses }];
    }
    const denials = spelling(/^false$/i);
    if (plainName(name) === 'valid' && hasOutput && denials.length > 0) return among(denials);
    const refusals = spelling(REFUSING_WORD);
    const isVerdict = refusals.length + spelling(ACCEPTING_WORD).length === values.length;
    return isVerdict && refusals.length > 0 && partOf(name) !== 'input' ? among(refusals) : [];
  });
  if (marks.length === 0) return undefined;
  return {
    names: [...marks.flatMap((mark) => mark.names), ...(leeway ? [leeway] : [])],
    refuse: marks.map((mark) => mark.refuse).join(' || '),
    either: leeway ? `@${step(leeway)} == true` : marks.find((mark) => mark.either)?.either,
    refuses: (row) => marks.some((mark) => mark.refuses(row)),
  };
}

/** Undefined where the table does not tell. */
function outputOf(
  table: Table,
  names: string[],
  accepted: readonly Row[],
  refuses: boolean,
): string[] | undefined {
  const kept = new Set(accepted);
  const refused = table.rows.filter((row) => !kept.has(row));
  const onlyAccepted = names.filter(
    (name) =>
      refused.length > 0 &&
      partOf(name) !== 'label' &&
      (partOf(name) !== 'input' || table.values(name, accepted).length === accepted.length) &&
      table.values(name, refused).length === 0,
  );
  // Members that every accepted case has and no refused one are the parts of one answer.
  const constant = onlyAccepted.filter(
    (it) => table.values(it, accepted).length === accepted.length,
  );
  const named = names.filter((name) => partOf(name) === 'output');
  if (constant.length > 0 && named.every(isLooseOutput))
    return onlyAccepted.length > 2 ? onlyAccepted : constant;
  if (named.length > 0) return named.length === 1 ? named : undefined;
  const valid = names.filter((name) => plainName(name) === 'valid');
  if (valid.length > 0) return valid;
  return refuses && names.every((name) => partOf(name)) ? [] : undefined;
}

function mayBeInput(name: string, table: Table, accepted: readonly Row[]): boolean {
  if (isLength(name, table)) return false;
  const part = partOf(name);
  if (part !== undefined) return part === 'input';
  const values = table.values(name, accepted);
  // What never varies is about the file.
  const isTooFew =
    table.own.includes(name) && values.length > 0 && table.rows.length < TELLING_ROWS;
  const isFlag = table.own.includes(name) && values.length > 0 && values.length < accepted.length;
  return isTooFew || isFlag || values.some((it) => it !== values[0]);
}

/** Such as NIST's `Len`, where it only counts the bits or bytes of another member. */
function isLength(name: string, { own: names, rows }: Table): boolean {
  const counts = (other: string, perDigit: number): boolean =>
    rows.every(({ members: { [name]: length, [other]: hex } }) => {
      return typeof hex === 'string' && Number(length) === hex.length * perDigit;
    });
  return /len(?:gth)?$/i.test(name) && names.some((it) => counts(it, 4) || counts(it, 0.5));
}

function labelsOf(table: Table, names: string[]): Record<string, string> {
  const find = (wanted: string[], suits: (values: Json[], name: string) => boolean) =>
    wanted
      .flatMap((word) => names.filter((name) => plainName(name) === word))
      .find((name) => {
        const values = table.values(name);
        const isPlain = values.every((it) => typeof it !== 'object' && it !== '');
        return values.length === table.rows.length && isPlain && suits(values, name);
      });
  const id = find(IDS, (values) => new Set(values).size === values.length);
  const group = find(GROUPS, () => true);
  const title = find(TITLES, (_, name) => name !== id && table.own.includes(name));
  return { ...(id && { id }), ...(group && { group }), ...(title && { title }) };
}

function typeOf(names: string[], table: Table, rows: readonly Row[]): FieldType {
  const values = names.length === 1 ? table.values(names[0]!, rows) : [];
  if (values.length === 0 || !values.every((value) => typeof value === 'string')) return 'json';
  const isHex =
    values.every((value) => HEX.test(value)) &&
    values.some((value) => value.length >= 8 && /[a-f]/i.test(value) && /\d/.test(value));
  return isHex ? 'bytes' : 'text';
}
