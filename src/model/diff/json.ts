import { exactDecimal, formatJson, isJsonObject, JsonNumber, type Json } from '../json.ts';
import { own, shorten } from '../words.ts';
import { omission, plainText, type Difference, type DiffLine, type Room } from './lines.ts';
import { spell } from './spell.ts';
import { markedLine, markWords } from './words.ts';

const LONGEST_NAME = 40;
const MOST_STEPS = 12;

type Step = string | number;

/** What each side has at one path, if anything. */
interface Change {
  path: Step[];
  values: [Json | undefined, Json | undefined];
}

export function jsonDifference(base: Json, other: Json, room: Room): Difference {
  const most = room.lines >> 1;
  const changes = changesOf(base, other, most + 1);
  const [first] = changes;
  if (!first) return { summary: 'the values are equal as JSON', lines: [] };
  const [was, is] = first.values.map(kindOf);
  const how = !is ? 'which is missing' : !was ? 'which is extra' : `${is} against ${was}`;
  const lines = changes.slice(0, most).flatMap((change) => linesOf(change, room));
  return {
    summary: `first difference at ${formatPath(first.path)}${was === is ? '' : `, ${how}`}`,
    lines: changes.length > most ? [...lines, omission()] : lines,
  };
}

function changesOf(base: Json, other: Json, most: number): Change[] {
  const changes: Change[] = [];
  const path: Step[] = [];
  const enter = (step: Step, a: Json | undefined, b: Json | undefined): void => {
    if (changes.length === most) return;
    path.push(step);
    compare(a, b);
    path.pop();
  };
  const compare = (a: Json | undefined, b: Json | undefined): void => {
    if (Array.isArray(a) && Array.isArray(b)) {
      // Without their common end, an inserted element is one change and shifts no other.
      const [lengthA, lengthB] = a.length === b.length ? [a.length, b.length] : unshared(a, b);
      for (let at = 0; at < Math.max(lengthA, lengthB); at++)
        enter(at, at < lengthA ? a[at] : undefined, at < lengthB ? b[at] : undefined);
    } else if (isJsonObject(a) && isJsonObject(b)) {
      for (const name in a) enter(name, a[name], own(b, name));
      for (const name in b) if (!Object.hasOwn(a, name)) enter(name, undefined, b[name]);
    } else if (a === undefined || !equal(a, b)) changes.push({ path: [...path], values: [a, b] });
  };
  compare(base, other);
  return changes;
}

/** The lengths of two lists less their common end, which never reaches into their common start. */
function unshared(a: Json[], b: Json[]): [number, number] {
  const shortest = Math.min(a.length, b.length);
  let [head, tail] = [0, 0];
  while (head < shortest && equal(a[head]!, b[head])) head++;
  while (head + tail < shortest && equal(a.at(-1 - tail)!, b.at(-1 - tail))) tail++;
  return [a.length - tail, b.length - tail];
}

function equal(a: Json, b: Json | undefined): boolean {
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((it, at) => equal(it, b[at]));
  if (!isJsonObject(a)) return a === b || (decimalOf(a) ?? NaN) === decimalOf(b);
  if (!isJsonObject(b) || Object.keys(a).length !== Object.keys(b).length) return false;
  return Object.entries(a).every(([name, member]) => equal(member, own(b, name)));
}

function decimalOf(value: Json | undefined): string | undefined {
  if (value instanceof JsonNumber) return exactDecimal(value.text);
  return typeof value === 'number' ? exactDecimal(String(value)) : undefined;
}

function kindOf(value: Json | undefined): string | undefined {
  if (value === undefined) return undefined;
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'a list';
  if (isJsonObject(value)) return 'an object';
  return value instanceof JsonNumber ? 'a number' : `a ${typeof value}`;
}

function linesOf({ path, values }: Change, { characters }: Room): DiffLine[] {
  const texts = values.map((value) => (value === undefined ? '' : formatJson(value)));
  return markWords(texts[0]!, texts[1]!).map((marks, side) => ({
    sign: side === 0 ? '-' : '+',
    place: formatPath(path),
    spans: texts[side]
      ? markedLine(texts[side], marks, characters)
      : [{ text: '⟨absent⟩', symbol: true }],
  }));
}

/** As a JSONPath. A deep one loses its middle. */
function formatPath(path: Step[]): string {
  const steps = path.map((step) => {
    if (typeof step === 'number') return `[${step}]`;
    const name = shorten(step, LONGEST_NAME);
    return /^[a-z_]\w*$/i.test(name) ? `.${name}` : `[${plainText(spell(JSON.stringify(name)))}]`;
  });
  if (steps.length > MOST_STEPS) steps.splice(MOST_STEPS / 2, steps.length - MOST_STEPS, '…');
  return `$${steps.join('')}`;
}
