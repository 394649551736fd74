import { toHex } from '../../../model/bytes.ts';
import type { Args, Op } from '../ops/ops.ts';
import { pkcs8 } from '../ops/der.ts';
import { SUBTLE_LINES } from './snippet-calls.ts';
import { decoderOptions } from '../ops/text.ts';
import { TEXT_LINES } from './text-snippets.ts';
import { numberSnippets } from './number-snippets.ts';
import { streamSnippets } from './stream-snippets.ts';
import { urlSnippets } from './url-snippets.ts';

const HEX = 'const hex = (s) => Uint8Array.from(s.match(/../g) ?? [], (b) => parseInt(b, 16));';

/** Only JSON's own quoting, so that a payload cannot add code to what a visitor pastes. */
function js(value: unknown): string {
  if (value instanceof Uint8Array) return `hex("${toHex(value)}")`;
  if (typeof value !== 'object' || Array.isArray(value)) return JSON.stringify(value);
  const members = Object.entries(value!).map(([name, member]) => `${name}: ${js(member)}`);
  return `{ ${members.join(', ')} }`;
}

function importing(key: Uint8Array, algorithm: unknown, usages: string[], format = 'raw'): string {
  return `await crypto.subtle.importKey(${[format, key, algorithm, false, usages].map(js).join(', ')})`;
}

/** The key for a method, and then the call with that key as its second argument. */
function keyed(key: string, method: string, algorithm: unknown, ...rest: unknown[]): string[] {
  const call = `await crypto.subtle.${method}(${[js(algorithm), 'key', ...rest.map(js)].join(', ')})`;
  return [`const key = ${key};`, method === 'verify' ? `${call};` : `new Uint8Array(${call});`];
}

function aes(method: string, key: Uint8Array, algorithm: Algorithm, data: Uint8Array): string[] {
  return keyed(importing(key, algorithm.name, [method]), method, algorithm, data);
}

function gcm(method: string, { key, iv, aad, tagBits, data }: Args<'aes-gcm-encrypt'>): string[] {
  const algorithm = { name: 'AES-GCM', iv, additionalData: aad, tagLength: tagBits };
  return aes(method, key, algorithm, data);
}

function cbc(method: string, { key, iv, data }: Args<'aes-cbc-encrypt'>): string[] {
  const algorithm = { name: 'AES-CBC', iv };
  return aes(method, key, algorithm, data);
}

function decompressing(format: string, input: Uint8Array): string[] {
  return [
    `const stream = new Response(${js(input)}).body.pipeThrough(new DecompressionStream(${js(format)}));`,
    'new Uint8Array(await new Response(stream).arrayBuffer());',
  ];
}

const LINES: { [Name in Op]: (args: Args<Name>) => string[] } = {
  ...SUBTLE_LINES,
  digest: ({ hash, message }) => [
    `new Uint8Array(await crypto.subtle.digest(${js(hash)}, ${js(message)}));`,
  ],
  'hmac-sign': ({ hash, key, message }) =>
    keyed(importing(key, { name: 'HMAC', hash }, ['sign']), 'sign', 'HMAC', message),
  'hmac-verify': ({ hash, key, message, tagBits, tag }) =>
    hash === `SHA-${tagBits}`
      ? keyed(importing(key, { name: 'HMAC', hash }, ['verify']), 'verify', 'HMAC', tag, message)
      : LINES['hmac-sign']({ hash, key, message }),
  hkdf: ({ key, bits, ...rest }) =>
    keyed(importing(key, 'HKDF', ['deriveBits']), 'deriveBits', { name: 'HKDF', ...rest }, bits),
  pbkdf2: ({ password, bits, ...rest }) =>
    keyed(
      importing(password, 'PBKDF2', ['deriveBits']),
      'deriveBits',
      { name: 'PBKDF2', ...rest },
      bits,
    ),
  'aes-gcm-encrypt': (args) => gcm('encrypt', args),
  'aes-gcm-decrypt': (args) => gcm('decrypt', args),
  'aes-cbc-encrypt': (args) => cbc('encrypt', args),
  'aes-cbc-decrypt': (args) => cbc('decrypt', args),
  'ed25519-sign': ({ seed, message }) =>
    keyed(
      importing(pkcs8('Ed25519', seed), 'Ed25519', ['sign'], 'pkcs8'),
      'sign',
      'Ed25519',
      message,
    ),
  'ed25519-verify': ({ key, message, signature }) =>
    keyed(importing(key, 'Ed25519', ['verify']), 'verify', 'Ed25519', signature, message),
  'x25519-import': ({ key }) => [`${importing(key, 'X25519', [])};`],
  x25519: ({ secret, key }) => [
    `const ours = ${importing(pkcs8('X25519', secret), 'X25519', ['deriveBits'], 'pkcs8')};`,
    `const theirs = ${importing(key, 'X25519', [])};`,
    'new Uint8Array(await crypto.subtle.deriveBits({ name: "X25519", public: theirs }, ours, 256));',
  ],
  'ecdsa-import': ({ curve, key }) => [
    `${importing(key, { name: 'ECDSA', namedCurve: curve }, ['verify'])};`,
  ],
  'ecdsa-verify': ({ curve, hash, key, message, signature }) => {
    const imported = importing(key, { name: 'ECDSA', namedCurve: curve }, ['verify']);
    return keyed(imported, 'verify', { name: 'ECDSA', hash }, signature, message);
  },
  ...TEXT_LINES,
  decode: ({ encoding, options, earlier, head, input }) => [
    `const decoder = new TextDecoder(${js(encoding)}, ${js(decoderOptions(options))});`,
    ...(earlier.length > 0 ? [`try { decoder.decode(${js(earlier)}); } catch {}`] : []),
    `${head.length > 0 ? `decoder.decode(${js(head)}, { stream: true }) + ` : ''}decoder.decode(${js(input)});`,
  ],
  deflate: ({ input }) => decompressing('deflate', input),
  'deflate-raw': ({ input }) => decompressing('deflate-raw', input),
  gzip: ({ input }) => decompressing('gzip', input),
  json: ({ input }) => [
    `const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(${js(input)});`,
    'JSON.stringify(JSON.parse(text));',
  ],
  ...streamSnippets,
  ...urlSnippets,
  ...numberSnippets,
};

/** The calls that `native` makes, for a console. The last line is the result. */
export function snippet<Name extends Op>(op: Name, args: Args<Name>): string {
  const code = LINES[op](args).join('\n');
  return /\bhex\b/.test(code) ? `${HEX}\n${code}` : code;
}
