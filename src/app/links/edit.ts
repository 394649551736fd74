// The `edit` param of a link: edited bytes as a packed param. It holds one line and then bytes.
// After the line `<op>`, the bytes are the payload, so the link outlives its vector. After
// `<op> <before> <after> <check>`, with tabs, they stand between the original's first `before` and
// last `after` bytes, and the check is that of the whole payload.
import { concatBytes, firstDifference, fromUtf8, utf8 } from '../../model/bytes.ts';
import { InputError } from '../../model/errors.ts';
import type { Vector } from '../../model/vector.ts';
import { checkOf, damaged, packParam, toBase64Url, unpackParam } from './packed-param.ts';
import type { Route } from './route.ts';

/** A param up to this length holds the whole payload. A longer one would be awkward to share. */
const LONGEST_WHOLE_PARAM = 8000;
/** Trying a larger payload whole would hold up each keystroke. */
const MOST_BYTES_TRIED_WHOLE = 1 << 16;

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
  const content = unpackParam(param);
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
  return packParam(concatBytes([utf8(`${[op, ...borrowing].join('\t')}\n`), carried]));
}

function sharedEnds(a: Uint8Array, b: Uint8Array): Borrowed {
  const before = firstDifference(a, b);
  if (before < 0) return [a.length, 0];
  const most = Math.min(a.length, b.length) - before;
  let after = 0;
  while (after < most && a[a.length - 1 - after] === b[b.length - 1 - after]) after++;
  return [before, after];
}
