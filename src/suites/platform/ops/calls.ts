import { fromHex, fromUtf8 } from '../../../model/bytes.ts';
import { Refusal, type Args } from './ops.ts';
import type { SubtleOp } from './subtle.ts';

/** A call to `crypto.subtle`. Among the arguments, a symbol names the result of an earlier call. */
export type Call = [result: symbol, method: string, ...args: unknown[]];

/** `native` runs this and a snippet prints it, so the two cannot differ. */
export interface Script {
  calls: Call[];
  /** How every input is passed. All but an ArrayBuffer are views into a longer buffer. */
  view: (typeof VIEWS)[number];
  /** Whether the inputs are zeroed as soon as each call has returned its promise. */
  overwrite: boolean;
}

const VIEWS = ['Uint8Array', 'DataView', 'Uint16Array', 'ArrayBuffer'] as const;
const BYTE_MEMBERS = new Set(
  `additionalData associatedData context counter customization info iv label nonce salt
  secretValue`.split(/\s+/),
);

/** A key or a JWK is given as JSON with these members, in this order. 0 to 2 index an exponent. */
export const MEMBERS =
  `type extractable usages algorithm name hash namedCurve length modulusLength publicExponent 0 1 2
  kty crv alg use key_ops ext k x y n e d p q dp dq qi`.split(/\s+/);

const [KEY, OTHER, MADE, RESULT] = [
  Symbol('key'),
  Symbol('other'),
  Symbol('made'),
  Symbol('result'),
];

const words = (text: string): string[] => text.split(' ').filter(Boolean);
const isExtractable = (flags: string): boolean => words(flags).includes('extractable');

function objectOf(text: string, part: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(text);
    if (value?.constructor === Object) return value as Record<string, unknown>;
  } catch {
    // Refused below, like any JSON that is no object.
  }
  throw new Refusal(`the payload's ${part} is not a JSON object`);
}

function algorithmOf(text: string): Record<string, unknown> {
  const members = Object.entries(objectOf(text, 'algorithm')).map(([name, value]) => {
    if (!BYTE_MEMBERS.has(name)) return [name, value];
    if (typeof value === 'string' && /^([\da-f]{2})*$/i.test(value)) return [name, fromHex(value)];
    throw new Refusal(`the algorithm's ${name} is not hex`);
  });
  return Object.fromEntries(members) as Record<string, unknown>;
}

function importing(args: Args<'import-key'>, result = KEY): Call {
  const { algorithm, format, key, usages, flags } = args;
  const data = format === 'jwk' ? objectOf(fromUtf8(key), 'key') : key;
  const rest = [algorithmOf(algorithm), isExtractable(flags), words(usages)];
  return [result, 'importKey', format, data, ...rest];
}

function using(method: string, args: Args<'import-key'>, ...rest: unknown[]): Call[] {
  return [importing(args), [RESULT, method, algorithmOf(args.algorithm), KEY, ...rest]];
}

function deriving(method: string, args: Omit<Args<'derive-bits'>, 'length'>, ...rest: unknown[]) {
  const { peerAlgorithm: algorithm, peerFormat: format, peer: key } = args;
  if (format === '') return using(method, args, ...rest);
  const usages = format === 'pkcs8' ? 'deriveBits' : '';
  return [
    importing(args),
    importing({ algorithm, format, key, usages, flags: 'extractable' }, OTHER),
    [RESULT, method, { ...algorithmOf(args.algorithm), public: OTHER }, KEY, ...rest] as Call,
  ];
}

/** The last call makes a key: it is exported if it may be, and is otherwise the result itself. */
function thenExporting(calls: Call[], { innerFormat, flags }: Record<string, unknown>): Call[] {
  if (!isExtractable(flags as string)) return calls;
  const [, ...last] = calls.at(-1)!;
  return [...calls.slice(0, -1), [MADE, ...last], [RESULT, 'exportKey', innerFormat, MADE]];
}

function innerOf(args: Args<'derive-key'> | Args<'unwrap-key'>): unknown[] {
  return [algorithmOf(args.innerAlgorithm), isExtractable(args.flags), words(args.innerUsages)];
}

const CALLS: { [Name in SubtleOp]: (args: Args<Name>) => Call[] } = {
  hash: ({ algorithm, message }) => [[RESULT, 'digest', algorithmOf(algorithm), message]],
  'import-key': (args) => [importing(args, RESULT)],
  'export-key': (args) => {
    const [first, second] = words(args.as);
    if (!second) return [importing(args), [RESULT, 'exportKey', first, KEY]];
    return [
      importing(args),
      [MADE, 'exportKey', first, KEY],
      [OTHER, 'importKey', first, MADE, algorithmOf(args.algorithm), true, words(args.usages)],
      [RESULT, 'exportKey', second, OTHER],
    ];
  },
  sign: (args) => using('sign', args, args.message),
  verify: (args) => using('verify', args, args.signature, args.message),
  'sign-verify': ({ algorithm, check, pkcs8, spki, message }) => [
    [KEY, 'importKey', 'pkcs8', pkcs8, algorithmOf(algorithm), false, ['sign']],
    [OTHER, 'importKey', 'spki', spki, algorithmOf(check), false, ['verify']],
    [MADE, 'sign', algorithmOf(algorithm), KEY, message],
    [RESULT, 'verify', algorithmOf(check), OTHER, MADE, message],
  ],
  encrypt: (args) => using('encrypt', args, args.data),
  decrypt: (args) => using('decrypt', args, args.data),
  'encrypt-decrypt': ({ algorithm, check, pkcs8, spki, data }) => [
    [KEY, 'importKey', 'spki', spki, algorithmOf(algorithm), false, ['encrypt']],
    [OTHER, 'importKey', 'pkcs8', pkcs8, algorithmOf(check), false, ['decrypt']],
    [MADE, 'encrypt', algorithmOf(algorithm), KEY, data],
    [RESULT, 'decrypt', algorithmOf(check), OTHER, MADE],
  ],
  'wrap-key': (args) => {
    const { innerAlgorithm: algorithm, innerFormat: format, innerUsages: usages, flags } = args;
    return [
      importing(args),
      importing({ algorithm, format, key: args.data, usages, flags }, OTHER),
      [RESULT, 'wrapKey', format, OTHER, KEY, algorithmOf(args.algorithm)],
    ];
  },
  'unwrap-key': (args) => {
    const wrapped = [args.innerFormat, args.data, KEY, algorithmOf(args.algorithm)];
    const unwrap: Call = [RESULT, 'unwrapKey', ...wrapped, ...innerOf(args)];
    return thenExporting([importing(args), unwrap], args);
  },
  'derive-bits': (args) => {
    if (!/^(null|\d{0,6})$/.test(args.length)) {
      throw new Refusal("the payload's length is not null, nothing or up to 6 digits");
    }
    const length = args.length === 'null' ? null : Number(args.length);
    return deriving('deriveBits', args, ...(args.length === '' ? [] : [length]));
  },
  // The flag is for the derived key: HKDF and PBKDF2 have no extractable keys.
  'derive-key': (args) =>
    thenExporting(deriving('deriveKey', { ...args, flags: '' }, ...innerOf(args)), args),
  decapsulate: (args) => using('decapsulateBits', args, args.data),
};

export function scriptOf<Name extends SubtleOp>(op: Name, args: Args<Name>): Script {
  const flags = words((args as { flags?: string }).flags ?? '');
  return {
    calls: CALLS[op](args),
    view: VIEWS.find((view) => flags.includes(view)) ?? 'Uint8Array',
    overwrite: flags.includes('overwrite'),
  };
}

/** What the last call gives: a key or a JWK is an `object`. */
export function resultKind({ calls }: Script): 'boolean' | 'bytes' | 'object' {
  const [, method, format] = calls.at(-1)!;
  if (method === 'verify') return 'boolean';
  const givesKey = ['importKey', 'unwrapKey', 'deriveKey'].includes(method);
  return givesKey || (method === 'exportKey' && format === 'jwk') ? 'object' : 'bytes';
}
