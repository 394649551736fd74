import { toHex, utf8 } from '../../../../model/bytes.ts';
import { ACCEPTED, type Intent } from '../../corpus/definition.ts';
import { type Case, named } from '../../qzdf/corpus-kit.ts';
import { MAX_U64 } from '../../values.ts';
import { configuredGenesis } from '../genesis.ts';
import { type Document, SCHEMAS } from '../schemas.ts';
import { member } from './parts.ts';

const DOES_NOT_START: Intent = { parse: 'ok', syntactic: 'INTERNAL', exec: 'INTERNAL' };
const HOLDER = toHex(named('holder', 20));

export function geneses(): Case[] {
  const cases = (texts: Record<string, string>, intent: Intent): Case[] =>
    Object.entries(texts).map(([name, text]) => [`GENESIS_${name}`, utf8(text), intent]);
  return [...cases(starting(), ACCEPTED), ...cases(failing(), DOES_NOT_START)];
}

function starting(): Record<string, string> {
  return {
    CONFIGURED: SCHEMAS.genesis.write(configuredGenesis()),
    TWO_SEATS: seated({}),
    NO_BYTES: '',
    NULL: 'null',
    NO_TIMESTAMP: '{"version":-7,"message":"in the beginning"}',
    NEGATIVE_TIMESTAMP: '{"timestamp":-1}',
    GREATEST_TIMESTAMP: '{"timestamp":9223372036854775807}',
    REPEATED_TIMESTAMP: '{"timestamp":1,"TIME\u017fTAMP":2,"timestamp":null}\n',
    UNKNOWN_MEMBERS: seated({}).replaceAll('{"', '{"extra":[1.5,{}],"'),
    EMPTY_COMMITTEE: '{"timestamp":3,"committee":[],"threshold":-1}',
    ALLOC_PREFIX: alloc(`"0x${HOLDER.toUpperCase()}":${MAX_U64}`),
    ALLOC_SUM_GREATEST: alloc(`"${HOLDER}":${MAX_U64 - 1n},"0x${HOLDER}":1`),
    ALLOC_KEY_REPLACED: alloc(`"${HOLDER}":${MAX_U64},"${HOLDER}":null,"0x${HOLDER}":1`),
    ALLOC_RESET: '{"timestamp":4,"alloc":{"nobody":1},"alloc":null}',
  };
}

function failing(): Record<string, string> {
  return {
    BLANK: ' ',
    THEN_BRACE: '{}}',
    QUOTED_TIMESTAMP: '{"timestamp":"5"}',
    ALLOC_NOT_HEX: alloc(`"${'g'.repeat(40)}":1`),
    ALLOC_KEY_SHORT: alloc(`"${HOLDER.slice(2)}":1`),
    ALLOC_KEY_LONG: alloc(`"${HOLDER}00":0`),
    ALLOC_UPPER_PREFIX: alloc(`"0X${HOLDER}":1`),
    ALLOC_PREFIX_TWICE: alloc(`"0x0x${HOLDER}":1`),
    ALLOC_NEGATIVE: alloc(`"${HOLDER}":-1`),
    ALLOC_SUM_TOO_GREAT: alloc(`"${HOLDER}":${MAX_U64},"${HOLDER.toUpperCase()}":1`),
    ALLOC_AS_ARRAY: '{"alloc":[]}',
    ALLOC_MERGED: '{"alloc":{"nobody":1},"alloc":{}}',
    THRESHOLD_ABOVE: seated({ threshold: 3n }),
    NO_SHARED_KEY: seated({ publicKey: null }),
    UNSORTED: seated({ committee: [member(2), member(1)] }),
    KEY_TWICE: seated({ committee: [member(1), member(1, { node_id: member(2).node_id })] }),
  };
}

function alloc(entries: string): string {
  return `{"timestamp":1700000000,"alloc":{${entries}}}`;
}

function seated(changes: Partial<Document<'genesis'>>): string {
  return SCHEMAS.genesis.write({
    ...SCHEMAS.genesis.zero(),
    timestamp: 2024n,
    committee: [member(1), member(2)],
    threshold: 2n,
    publicKey: named('shared key', 8),
    ...changes,
  });
}
