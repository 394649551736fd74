import { concatBytes, fromHex, fromUtf8, utf8 } from '../../../../model/bytes.ts';
import { illFormed } from '../../corpus/definition.ts';
import { filled } from '../../corpus/kit.ts';
import type { Case } from '../../qzdf/corpus-kit.ts';
import { toCb58 } from '../json/scalars.ts';
import type { Content } from '../wire.ts';
import {
  advance,
  grant,
  GRANT,
  member,
  register,
  REGISTER,
  request,
  revoke,
  unsigned,
  WELL_FORMED,
} from './parts.ts';

/**
 * Each payload is built so that a reader which differs from Go changes the verdict. Where the point
 * is the decoded value, the subject is the hash of the value that Go reads.
 */
export function jsonCases(): Case[] {
  return [documents(), names(), numbers(), arrays(), ids(), byteStrings(), lists()].flatMap(
    ({ accepted, refused }) => [
      ...Object.entries(accepted).map(([name, wire]): Case => [`JSON_${name}`, wire, WELL_FORMED]),
      ...Object.entries(refused).map(([name, wire]): Case => [`JSON_${name}`, wire, illFormed()]),
    ],
  );
}

type Topic = Record<'accepted' | 'refused', Record<string, Uint8Array>>;

/** A revoke has no rules of its own, so its verdict is the reader's alone. */
function document(text: string | Uint8Array): Uint8Array {
  return unsigned(revoke(), { payload: typeof text === 'string' ? utf8(text) : text });
}

function rewritten(content: Content, old: string | RegExp, text: string): Uint8Array {
  const before = fromUtf8(content.payload);
  const after = before.replace(old, () => text);
  if (after === before) throw new Error(`the payload has no ${String(old)}`);
  return unsigned(content, { payload: utf8(after) });
}

/** The content with more members after those that it has. */
function followedBy(content: Content, members: string): Uint8Array {
  return rewritten(content, /}$/, `,${members}}`);
}

function documents(): Topic {
  const badUtf8 = concatBytes([utf8('{"reason":"'), fromHex('e282c080eda0807f'), utf8('"}')]);
  return {
    accepted: {
      NULL: document('null'),
      WHITESPACE: document(' \t{\r\n"reason" : null } \n'),
      NULL_THEN_BRACE: document('null}'),
      BRACKET_THEN_JUNK: document('{} ]\0 not JSON'),
      BAD_UTF8: document(badUtf8),
      LONE_SURROGATE: document('{"reason":"\\ud800\\u0000\\/"}'),
    },
    refused: {
      NO_BYTES: document(''),
      ARRAY_DOCUMENT: document('[]'),
      BYTE_ORDER_MARK: document('\ufeff{}'),
      FORM_FEED: document('{\f}'),
      NULL_THEN_LETTER: document('nullx'),
      THEN_COMMA: document('{},'),
      THEN_DOCUMENT: document('{}{}'),
      COMMA_BEFORE_BRACE: document('{"reason":"",}'),
      RAW_TAB: document('{"reason":"\t"}'),
      BAD_ESCAPE: document('{"reason":"\\x41"}'),
      NUMBER_FOR_STRING: document('{"reason":1}'),
    },
  };
}

function names(): Topic {
  return {
    accepted: {
      NAME_MIXED_CASE: rewritten(register(), 'digest', 'DiGeSt'),
      NAME_ESCAPED: rewritten(register(), 'size', '\\u0073i\\u005Ae'),
      NAME_LONG_S: rewritten(register(), 'size', '\u017fize'),
      NAME_KELVIN: rewritten(request(), 'callback', 'callbac\u212a'),
      LAST_SPELLING_WINS: followedBy(register({ size: 0n }), '"SIZE":1'),
      NULL_KEEPS_NUMBER: followedBy(register(), '"size":null'),
    },
    refused: {
      NAME_UNKNOWN: followedBy(register(), '"note":null'),
      NAME_PROTOTYPE: document('{"__proto__":null}'),
      NAME_DOTLESS_I: rewritten(register(), 'size', 's\u0131ze'),
      NAME_LIGATURE: rewritten(register(), 'digest', 'dige\ufb06'),
      NAME_UNKNOWN_IN_MEMBER: rewritten(advance(), '"weight"', '"publicKey":null,"weight"'),
      LAST_VALUE_LOSES: followedBy(register(), '"Size":0'),
      OVERWRITTEN_FAULT: rewritten(register(), '"size"', '"size":"big","size"'),
    },
  };
}

function numbers(): Topic {
  return {
    accepted: {
      MINUS_ZERO_SIGNED: followedBy(register(), '"level":-0'),
      BEYOND_A_DOUBLE: unsigned(advance({ epoch: 2n ** 53n + 1n })),
    },
    refused: {
      MINUS_ZERO_UNSIGNED: followedBy(register(), '"type":-0'),
      FRACTION: followedBy(register(), '"size":1.0'),
      EXPONENT: followedBy(register(), '"size":1e2'),
      LEADING_ZERO: followedBy(register(), '"size":01'),
      QUOTED_NUMBER: followedBy(register(), '"size":"1"'),
      PAST_U8: followedBy(register(), '"type":256'),
      PAST_U32: followedBy(register(), '"size":4294967297'),
      PAST_I64: followedBy(register(), '"level":9223372036854775808'),
      PAST_U64: followedBy(advance(), '"epoch":18446744073709551617'),
    },
  };
}

function arrays(): Topic {
  const short = register({ digest: filled(0, 32).fill(9, 0, 2) });
  const merged = register({ digest: filled(0, 32).fill(REGISTER.digest[0]!, 0, 1).with(1, 9) });
  const selector = (tail: string): Uint8Array =>
    followedBy(request(), `"selector":[1,2,3,${tail}]`);
  // The payload's object and the selector's array are two of the levels.
  const nestedTo = (depth: number): Uint8Array =>
    selector(`4,${'['.repeat(depth - 2)}${']'.repeat(depth - 2)}`);
  return {
    accepted: {
      ARRAY_SHORT: rewritten(short, /\[.*]/, '[9,9]'),
      ARRAY_MERGED: followedBy({ ...register(), subject: merged.subject }, '"digest":[null,9]'),
      ARRAY_KEPT_BY_NULL: followedBy(register(), '"digest":null'),
      ARRAY_SURPLUS: rewritten(register(), ']', ',-1.5e999,"x",{"y":[true]}]'),
      DEEPEST: nestedTo(10_000),
    },
    refused: {
      TOO_DEEP: nestedTo(10_001),
      ARRAY_CLEARED: followedBy(register(), '"digest":[]'),
      ARRAY_ELEMENT_256: selector('256'),
      ARRAY_SURPLUS_UNGRAMMATICAL: selector('4,05'),
      ARRAY_AS_BASE64: followedBy(request(), '"selector":"AQIDBA=="'),
    },
  };
}

function ids(): Topic {
  const address = toCb58(GRANT.grantee);
  const grantee = (json: string): Uint8Array => followedBy(grant(), `"grantee":${json}`);
  const node = (json: string): Uint8Array =>
    rewritten(advance(), '"public_key"', `"node_id":${json},"public_key"`);
  const escaped = `\\u00${address.charCodeAt(0).toString(16)}${address.slice(1)}`;
  return {
    accepted: {
      ADDRESS_EMPTY: grantee('""'),
      ADDRESS_WORD_NULL: grantee('"null"'),
      ADDRESS_NULL: grantee('null'),
      NODE_KEPT_BY_EMPTY: node('""'),
      NODE_KEPT_BY_WORD_NULL: node('"null"'),
      NODE_KEPT_BY_NULL: node('null'),
    },
    refused: {
      ADDRESS_CHECKSUM: grantee(`"${address.slice(0, -2)}11"`),
      ADDRESS_LEADING_ONE: grantee(`"1${address}"`),
      ADDRESS_SHORT: grantee(`"${toCb58(filled(1, 19))}"`),
      ADDRESS_LONG: grantee(`"${toCb58(filled(1, 32))}"`),
      ADDRESS_ESCAPED: grantee(`"${escaped}"`),
      ADDRESS_NUMBER: grantee('1234'),
      ADDRESS_ARRAY: grantee(`[${GRANT.grantee.join()}]`),
      NODE_WITHOUT_PREFIX: rewritten(advance(), 'NodeID-', ''),
      NODE_PREFIX_CASE: rewritten(advance(), 'NodeID-', 'nodeid-'),
      NODE_PREFIX_ONLY: node('"NodeID-"'),
      NODE_PREFIX_AND_NULL: node('"NodeID-null"'),
    },
  };
}

function byteStrings(): Topic {
  const sharedKey = (json: string): Uint8Array => rewritten(advance(), '"+/+/AQ=="', json);
  return {
    accepted: {
      BASE64_LINE_BREAKS: sharedKey('"\\n+/+/A\\rQ=\\n=\\r\\n"'),
      BASE64_ESCAPED: sharedKey('"\\u002b\\/+/AQ=="'),
      BASE64_SPARE_BITS: sharedKey('"+/+/Af=="'),
      BYTES_AS_ARRAY: sharedKey('[251,255,191,1]'),
      BYTES_HIDDEN_TAIL: followedBy(
        advance(),
        '"publicKey":[251],"publicKey":[null,null,null,null]',
      ),
    },
    refused: {
      BASE64_UNPADDED: sharedKey('"+/+/AQ"'),
      BASE64_SPACE: sharedKey('"+/+/ AQ=="'),
      BASE64_URL_SAFE: sharedKey('"-_-_AQ=="'),
      BASE64_AFTER_PADDING: sharedKey('"+w==/78B"'),
      BYTES_AS_NUMBER: followedBy(advance(), '"publicKey":1'),
      BYTES_RESET_BY_NULL: followedBy(advance(), '"publicKey":null'),
    },
  };
}

function lists(): Topic {
  const heavier = advance({ committee: [member(1), member(2, { weight: 99n })] });
  const original = { ...advance(), subject: heavier.subject };
  return {
    accepted: {
      LIST_MERGED: followedBy(original, '"committee":[null,{"weight":99}]'),
      LIST_HIDDEN_TAIL: followedBy(advance(), '"committee":[{}],"committee":[{},{}]'),
    },
    refused: {
      LIST_CLEARED: followedBy(advance(), '"committee":[],"committee":[{},{}]'),
      LIST_RESET_BY_NULL: followedBy(advance(), '"committee":null,"committee":[{},{}]'),
      LIST_AS_OBJECT: followedBy(advance(), '"committee":{}'),
    },
  };
}
