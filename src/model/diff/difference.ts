import { fromUtf8 } from '../bytes.ts';
import { isJsonObject, parseJson } from '../json.ts';
import { allowedValues, ANY_OF, bytesOfValue, canonical, MALFORMED, MEMBERS } from '../types.ts';
import { NO_VALUE, REFUSED, satisfies, valueOfBytes, type Field } from '../types.ts';
import { formatCount } from '../words.ts';
import { bytesDifference } from './bytes.ts';
import { jsonDifference } from './json.ts';
import { BRIEF, type Difference, type DiffLine, type Room } from './lines.ts';
import { textOf } from './spell.ts';
import { subtleDifference, textDifference } from './text.ts';
import { briefValue, bytesOfTokens, contentOf, textOfValue } from './values.ts';
import { commonStart, markedLine, markWords } from './words.ts';

/** Tokens up to this long are told apart at a glance. */
const SHORT_TOKEN = 24;
/** Fewer bytes of hex are readable by chance. */
const SHORTEST_PROSE = 8;

/** How `other` differs from `base`. Without a `base`, what is wrong with it alone. */
export function differenceOf(
  field: Field,
  base: string | undefined,
  other: string,
  room = BRIEF,
): Difference {
  const { type, ignore } = field;
  if (type === 'token' && base !== undefined) return tokenDifference(base, other, room);
  const allowed = base?.startsWith(ANY_OF) ? allowedValues(base) : [];
  if (allowed.length > 0 && allowed[0] !== base) {
    const { summary, lines } = differenceOf(field, nearest(field, allowed, other), other, room);
    const count = formatCount(allowed.length);
    return { summary: `${summary} (against the nearest of ${count} allowed values)`, lines };
  }

  const whole = (summary: string): Difference => ({
    summary,
    lines: [base, other].flatMap((value, side): DiffLine[] => {
      if (value === undefined) return [];
      const spans = [{ text: briefValue(type, value, room.characters), marked: side === 1 }];
      return [{ sign: side === 0 ? '-' : '+', place: '', spans }];
    }),
  });
  const isNothing = (value?: string): boolean =>
    value === REFUSED || (value === NO_VALUE && type !== 'bytes');
  if (isNothing(other)) return whole('there is no value');
  const fault = faultOf(field, other);
  if (fault) {
    const [wanted, given] = [base ?? '', other].map((value) => contentOf(type, value));
    if (type === 'text' && wanted && given)
      return { summary: fault, lines: bytesDifference(wanted, given, room).lines };
    return whole(fault + (base === undefined ? '' : adviceOn(field, base, other)));
  }
  if (base === undefined || isNothing(base)) return whole('there should be no value');

  const isPartial = type === 'json' && base.startsWith(MEMBERS);
  const wanted = isPartial ? base.slice(MEMBERS.length) : base;
  if (faultOf(field, wanted)) return whole(`the value that it is held to is not ${type}`);
  if (type === 'text')
    return textDifference(textOfValue(wanted)!, textOfValue(other)!, room, { ignore });
  if (type === 'bytes') return bytesDifference(bytesOfValue(wanted)!, bytesOfValue(other)!, room);
  const [a, b] = [parseJson(wanted), parseJson(other)];
  if (isPartial && isJsonObject(a) && isJsonObject(b))
    for (const name of Object.keys(b)) if (!Object.hasOwn(a, name)) delete b[name];
  return jsonDifference(a, b, room);
}

/** Why a value is not of its field's type, if it is not. */
function faultOf({ type }: Field, value: string): string | undefined {
  const isMalformed = value.startsWith(MALFORMED);
  if (type === 'bytes') return bytesOfValue(value) ? undefined : 'the answer is not hex';
  const text = isMalformed ? textOf(contentOf(type, value) ?? Uint8Array.of(0xff)) : value;
  if (text === undefined) return 'the answer is not UTF-8';
  if (type === 'text' && !isMalformed)
    return textOfValue(value) === undefined ? 'the answer is not a JSON string literal' : undefined;
  try {
    if (type === 'json') parseJson(text);
    return isMalformed ? 'the answer is malformed' : undefined;
  } catch (error) {
    const { message } = error as Error;
    if (message === 'a member is repeated') return 'the answer repeats a member';
    return `the answer is ${message.startsWith('nested over') ? message : 'not JSON'}`;
  }
}

/** For a column whose answer is right but for the way in which it is printed. */
function adviceOn(field: Field, base: string, other: string): string {
  if (field.type === 'bytes') {
    const wanted = bytesOfValue(base);
    return wanted && fromUtf8(wanted).trim() === other.trim()
      ? '; it printed the text itself, and must print its bytes in hex, with any final newline'
      : '';
  }
  const bytes = bytesOfValue(other);
  if (!bytes || !satisfies(field, base, valueOfBytes(field.type, bytes))) return '';
  return `; it printed the right answer in hex, and must print it as ${field.type === 'json' ? 'JSON' : 'such a literal'}`;
}

function nearest(field: Field, allowed: string[], other: string): string {
  const given = canonical(field, other) ?? other;
  const scores = allowed.map((value) => commonStart(canonical(field, value) ?? value, given));
  return allowed[scores.indexOf(scores.reduce((a, b) => Math.max(a, b)))]!;
}

function tokenDifference(a: string, b: string, room: Room): Difference {
  const [bytesA, bytesB] = bytesOfTokens([a, b]) ?? [];
  if (bytesA && bytesB) {
    const asText = Math.max(bytesA.length, bytesB.length) >= SHORTEST_PROSE;
    return bytesDifference(bytesA, bytesB, room, asText);
  }
  const lines = markWords(a, b).map((marks, side): DiffLine => ({
    sign: side === 0 ? '-' : '+',
    place: '',
    spans: markedLine(side === 0 ? a : b, marks, room.characters),
  }));
  const where =
    isShortToken(a) && isShortToken(b)
      ? `${b} against ${a}`
      : `first difference at character ${formatCount(commonStart(a, b) + 1)}`;
  return { summary: subtleDifference(a, b) ?? where, lines };
}

export function isShortToken(value: string): boolean {
  return value.length <= SHORT_TOKEN && /^[!-~]+$/.test(value);
}
