import { parse, TomlDate } from 'smol-toml';

export default function decode(bytes) {
  const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  return tagged(parse(text, { integersAsBigInt: true }));
}

const TYPES = { string: 'string', bigint: 'integer', number: 'float', boolean: 'bool' };

function tagged(value) {
  if (Array.isArray(value)) return value.map(tagged);
  if (value instanceof TomlDate) return { type: typeOfDate(value), value: value.toISOString() };
  if (typeof value === 'object')
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, tagged(item)]));
  return { type: TYPES[typeof value], value: Object.is(value, -0) ? '-0' : String(value) };
}

function typeOfDate(date) {
  if (date.isDate()) return 'date-local';
  if (date.isTime()) return 'time-local';
  return date.isLocal() ? 'datetime-local' : 'datetime';
}
