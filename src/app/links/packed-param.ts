// Bytes as a param of a link: deflated, with a check, and within limits that every browser keeps.
// A param is `1.` and unpadded base64url of a check and a raw deflate stream. A check is the first
// 4 bytes of a SHA-256, here of the stream.
import { sha256 } from '@noble/hashes/sha2.js';
import { deflateSync, Inflate } from 'fflate';
import { concatBytes, equalBytes, fromBase64, toBase64 } from '../../model/bytes.ts';
import { InputError } from '../../model/errors.ts';
import { formatCount } from '../../model/words.ts';

const FORMAT = '1';
/** Every browser opens a link of twice this length. */
const LONGEST_PARAM = 500_000;
const MOST_CARRIED_BYTES = 1 << 20;
const CHECK_BYTES = 4;
/** Deflate gives at most 1,032 bytes for one, which bounds how far a step can overshoot. */
const INFLATE_STEP = 1024;

/** The param of what no link can hold. */
export const UNLINKED = 'too-large';

/** Undefined if no link can hold it. */
export function packParam(content: Uint8Array): string | undefined {
  if (content.length > MOST_CARRIED_BYTES) return undefined;
  const body = deflateSync(content);
  const param = `${FORMAT}.${toBase64Url(concatBytes([checkOf(body), body]))}`;
  return param.length <= LONGEST_PARAM ? param : undefined;
}

/** Gives exactly the bytes that were packed, or throws an `InputError` that says why not. */
export function unpackParam(param: string): Uint8Array {
  return inflate(checkedBody(param));
}

function checkedBody(param: string): Uint8Array {
  if (param === UNLINKED) throw new InputError('it was too large to be put in a link');
  if (param.length > LONGEST_PARAM) {
    throw new InputError(`it is past the limit of ${formatCount(LONGEST_PARAM)} characters`);
  }
  const [, format, text = ''] = /^(\d{1,4})\.([\w-]+)$/.exec(param) ?? [];
  if (format === undefined || text.length % 4 === 1) throw damaged();
  if (format !== FORMAT) {
    throw new InputError(`it is in format ${format}, and this release reads format ${FORMAT}`);
  }
  const bytes = fromBase64(text.replaceAll('-', '+').replaceAll('_', '/'));
  const body = bytes.subarray(CHECK_BYTES);
  if (!equalBytes(checkOf(body), bytes.subarray(0, CHECK_BYTES))) throw damaged();
  return body;
}

function inflate(body: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate((part) => {
    parts.push(part);
    size += part.length;
  });
  for (let start = 0; start < body.length; start += INFLATE_STEP) {
    const end = start + INFLATE_STEP;
    try {
      stream.push(body.subarray(start, end), end >= body.length);
    } catch {
      throw damaged();
    }
    if (size > MOST_CARRIED_BYTES)
      throw new InputError('it unpacks to more than the limit of 1 MiB');
  }
  return concatBytes(parts);
}

export function damaged(): InputError {
  return new InputError('it is damaged or cut short');
}

export function checkOf(bytes: Uint8Array): Uint8Array {
  return sha256(bytes).subarray(0, CHECK_BYTES);
}

export function toBase64Url(bytes: Uint8Array): string {
  return toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}
