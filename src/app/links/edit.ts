// The `edit` param of a link: edited bytes as data. docs/page.md gives the format.
import { sha256 } from '@noble/hashes/sha2.js';
import { deflateSync, Inflate } from 'fflate';
import {
  concatBytes,
  equalBytes,
  firstDifference,
  fromBase64,
  fromUtf8,
  toBase64,
  utf8,
} from '../../model/bytes.ts';
import { InputError } from '../../model/errors.ts';
import type { Vector } from '../../model/vector.ts';
import { formatCount } from '../../model/words.ts';
import type { Route } from './route.ts';

const FORMAT = '1';
/** Every browser opens a link of twice this length. */
const LONGEST_PARAM = 500_000;
const MOST_CARRIED_BYTES = 1 << 20;
/** A param up to this length holds the whole payload. A longer one would be awkward to share. */
const LONGEST_WHOLE_PARAM = 8000;
/** Trying a larger payload whole would hold up each keystroke. */
const MOST_BYTES_TRIED_WHOLE = 1 << 16;
const CHECK_BYTES = 4;
/** Deflate gives at most 1,032 bytes for one, which bounds how far a step can overshoot. */
const INFLATE_STEP = 1024;

/** The param of an edit that no link can hold. */
export const UNLINKED = 'too-large';

export type Edit = Pick<Vector, 'op' | 'payload'>;

/** How many bytes of the original stand before the carried ones, and how many after them. */
type Borrowed = [before: number, after: number];

/** The editor, open on `payload` in place of the vector's own. Undefined if no link can hold it. */
export function editRoute(suite: string, original: Vector, payload: Uint8Array): Route | undefined {
  const edit = encodeEdit({ op: original.op, payload }, original.payload);
  return edit === undefined ? undefined : { suite, vector: original.id, params: { edit } };
}

export function encodeEdit(
  edit: Edit,
  original: Uint8Array = new Uint8Array(),
): string | undefined {
  const whole = edit.payload.length <= MOST_BYTES_TRIED_WHOLE ? pack(edit, [0, 0]) : undefined;
  if (whole !== undefined && whole.length <= LONGEST_WHOLE_PARAM) return whole;
  return pack(edit, sharedEnds(edit.payload, original));
}

/** Gives exactly the bytes that the link was made for, or throws an `InputError` that says why not. */
export function decodeEdit(param: string, original: Uint8Array = new Uint8Array()): Edit {
  const content = inflate(checkedBody(param));
  const headEnd = content.indexOf(0x0a);
  const head = /^([^\t\r]+)(?:\t(\d{1,9})\t(\d{1,9})\t([\w-]+))?$/.exec(
    fromUtf8(content.subarray(0, Math.max(0, headEnd))),
  );
  if (!head) throw damaged();
  const [, op = '', before, after, check] = head;
  const carried = content.subarray(headEnd + 1);
  if (check === undefined) return { op, payload: carried };
  const payload = concatBytes([
    original.subarray(0, Number(before)),
    carried,
    original.subarray(Math.max(0, original.length - Number(after))),
  ]);
  if (toBase64Url(checkOf(payload)) === check) return { op, payload };
  throw new InputError('it holds only a change to this vector, whose bytes have changed since');
}

function pack({ op, payload }: Edit, [before, after]: Borrowed): string | undefined {
  const carried = payload.subarray(before, payload.length - after);
  const borrowing = before + after > 0 ? [before, after, toBase64Url(checkOf(payload))] : [];
  const content = concatBytes([utf8(`${[op, ...borrowing].join('\t')}\n`), carried]);
  if (content.length > MOST_CARRIED_BYTES) return undefined;
  const body = deflateSync(content);
  const param = `${FORMAT}.${toBase64Url(concatBytes([checkOf(body), body]))}`;
  return param.length <= LONGEST_PARAM ? param : undefined;
}

function sharedEnds(a: Uint8Array, b: Uint8Array): Borrowed {
  const before = firstDifference(a, b);
  if (before < 0) return [a.length, 0];
  const most = Math.min(a.length, b.length) - before;
  let after = 0;
  while (after < most && a[a.length - 1 - after] === b[b.length - 1 - after]) after++;
  return [before, after];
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

function damaged(): InputError {
  return new InputError('it is damaged or cut short');
}

function checkOf(bytes: Uint8Array): Uint8Array {
  return sha256(bytes).subarray(0, CHECK_BYTES);
}

function toBase64Url(bytes: Uint8Array): string {
  return toBase64(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}
