// Mutating and shrinking an input of the type json, which must stay JSON.
import { fromUtf8, utf8 } from '../../model/bytes.ts';
import { formatJson, isJsonObject, JsonNumber, parseJson, type Json } from '../../model/json.ts';
import type { Random } from '../../model/random.ts';
import { mutateText } from './generic.ts';

const EDGE_NUMBERS = [
  '0',
  '-0',
  '1',
  '-1',
  '1.0',
  '0.5',
  '1e2',
  '2147483648',
  '9007199254740993',
  '1e400',
];
const EDGE_VALUES: Json[] = [
  null,
  true,
  false,
  '',
  [],
  {},
  ...EDGE_NUMBERS.map((it) => new JsonNumber(it)),
];
const EDGE_NAMES = ['', '0', '__proto__', 'constructor', 'length'];

/** A value within a document, and the document with another value there, or with none. */
interface Place {
  value: Json;
  put: (value: Json | undefined) => Json | undefined;
}

/** Outermost first. */
function* placesIn(document: Json): Generator<Place> {
  const queue: Place[] = [{ value: document, put: (value) => value }];
  for (const place of queue) {
    yield place;
    const { value, put } = place;
    const members = membersOf(value);
    for (const [at, [name, member]] of members.entries()) {
      const putMember = (other: Json | undefined): Json | undefined => {
        const entries =
          other === undefined ? members.toSpliced(at, 1) : members.with(at, [name, other]);
        return put(
          Array.isArray(value) ? entries.map(([, it]) => it) : Object.fromEntries(entries),
        );
      };
      queue.push({ value: member, put: putMember });
    }
  }
}

function membersOf(value: Json): [string, Json][] {
  return Array.isArray(value) || isJsonObject(value) ? Object.entries(value) : [];
}

/** Undefined if the payload is not JSON. */
function documentIn(payload: Uint8Array): Json | undefined {
  try {
    return parseJson(fromUtf8(payload));
  } catch {
    return undefined;
  }
}

export function mutateJson(payload: Uint8Array, random: Random, donor: Uint8Array): Uint8Array {
  const document = documentIn(payload) ?? null;
  const { value, put } = random.pick([...placesIn(document)]);
  const borrowed = random.pick([...placesIn(documentIn(donor) ?? null)]).value;
  const other = random.oneIn(2) ? borrowed : random.pick(EDGE_VALUES);
  const grown = (): Json => {
    if (typeof value === 'string') return fromUtf8(mutateText(utf8(value), random, donor));
    if (typeof value === 'number') return value + random.pick([1, -1, 0.5]);
    if (Array.isArray(value)) return value.toSpliced(random.between(0, value.length), 0, other);
    if (!isJsonObject(value)) return [value];
    const named = isJsonObject(borrowed) && membersOf(borrowed).length > 0;
    const member = named
      ? random.pick(membersOf(borrowed))
      : ([random.pick(EDGE_NAMES), other] as const);
    return Object.fromEntries([...membersOf(value), member]);
  };
  const edit = random.pick([grown, grown, (): Json => other, (): undefined => undefined]);
  return utf8(formatJson(put(edit()) ?? null));
}

/** The documents that are one step smaller, the largest steps first. */
export function* smallerJson(payload: Uint8Array): Generator<Uint8Array> {
  for (const { value, put } of placesIn(documentIn(payload) ?? null)) {
    const characters = typeof value === 'string' ? Array.from(value) : [];
    const half = characters.length >> 1;
    const parts = [
      characters.slice(0, half),
      characters.slice(half),
      characters.slice(1),
      characters.slice(0, -1),
    ];
    const shorter = characters.length > 0 ? parts.map((part) => part.join('')) : [];
    for (const other of [undefined, 0, ...membersOf(value).map(([, it]) => it), ...shorter]) {
      const document = put(other);
      if (document !== undefined) yield utf8(formatJson(document));
    }
  }
}
