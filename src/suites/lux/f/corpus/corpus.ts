import { concatBytes, utf8 } from '../../../../model/bytes.ts';
import { type Corpus, MALFORMED } from '../../corpus/definition.ts';
import { NONE, patched, type Patches } from '../../corpus/kit.ts';
import { type Case, define, defineIdentity, withSlack } from '../../qzdf/corpus-kit.ts';
import { contentMessage, transactionMessages } from '../wire.ts';
import { admission } from './admission.ts';
import { geneses } from './geneses.ts';
import { jsonCases } from './json.ts';
import { revoke, unsigned } from './parts.ts';
import { syntax } from './syntax.ts';

export const fCorpus: Corpus = () => [
  ...defineIdentity('F'),
  ...define('F', 'tx', [...admission(), ...syntax(), ...jsonCases(), ...encodings()]),
  ...define('F', 'genesis', geneses()),
];

function encodings(): Case[] {
  const content = revoke({}, { scheme: utf8('any') });
  const plain = unsigned(content);
  const first = contentMessage.encode(content);
  const second = plain.subarray(first.length);
  const edited = (patches: Patches): Uint8Array => patched(transactionMessages, plain, patches);
  const wires: Record<string, Uint8Array> = {
    NOTHING: NONE,
    HEADER_CUT: plain.subarray(0, 15),
    SIZE_BELOW_HEADER: edited({ 'ZAP size': 15 }),
    SIZE_PAST_END: edited({ 'ZAP size': 2 ** 32 - 1 }),
    MAGIC: edited({ 'ZAP magic': 0 }),
    VERSION_1: edited({ 'ZAP version': 1 }),
    VERSION_3: edited({ 'ZAP version': 3 }),
    FLAGS: edited({ 'ZAP flags': 2 }),
    ROOT_MOVED: edited({ 'ZAP root': 17 }),
    FIELDS_CUT: concatBytes([edited({ 'ZAP size': 85 }).subarray(0, 85), second]),
    SLACK: concatBytes([withSlack(first, 1), second]),
    OVERLAP: edited({ 'payload (pointer)': 8 }),
    PAYLOAD_PAST_END: edited({ 'payload (length)': (length) => length + 1 }),
    REORDERED: edited({ 'payload (pointer)': 8, 'scheme (pointer)': 16 + content.payload.length }),
    AUTH_ABSENT: first,
    AUTH_FIRST: concatBytes([second, first]),
    AUTH_TWICE: concatBytes([plain, second]),
    AUTH_MAGIC: edited({ 'auth (ZAP magic)': 0 }),
    AUTH_VERSION_1: edited({ 'auth (ZAP version)': 1 }),
    AUTH_SLACK: concatBytes([first, withSlack(second, 4)]),
    EMPTY_FIELD_WITH_POINTER: edited({ 'auth.publicKey (pointer)': 16 }),
    NULL_FIELD_WITH_LENGTH: edited({ 'auth.signature (length)': 1 }),
  };
  return Object.entries(wires).map(([name, wire]) => [`WIRE_${name}`, wire, MALFORMED]);
}
