import { refuse } from '../refusal.ts';
import type { Trace } from './trace.ts';

export const HEADER_SIZE = 16;
/** `ZAP\0`, as a little-endian word. */
export const MAGIC = 0x0050415a;
export const HEADER = { magic: 0, version: 4, flags: 6, root: 8, size: 12 } as const;

/** An open message. No read fails: one that leaves `bytes` gives zero or nothing. */
export interface Message {
  /** Cut to the size in the header. */
  bytes: Uint8Array;
  root: number;
  trace: Trace | undefined;
}

/** A little-endian integer of up to four bytes, or 0 unless all of it is in range. */
export function readUint(bytes: Uint8Array, at: number, width: number): number {
  if (at + width > bytes.length) return 0;
  let value = 0;
  for (let index = width - 1; index >= 0; index--) value = (value << 8) | bytes[at + index]!;
  return value >>> 0;
}

/** The size that the header at the start of `buffer` claims, unchecked. */
export function declaredSize(buffer: Uint8Array): number {
  return readUint(buffer, HEADER.size, 4);
}

export function openMessage(buffer: Uint8Array, trace?: Trace): Message {
  if (trace) traceHeader(buffer, trace);
  if (buffer.length < HEADER_SIZE) refuse('MALFORMED', 'too short for a ZAP header');
  if (readUint(buffer, HEADER.magic, 4) !== MAGIC) refuse('MALFORMED', 'not the ZAP magic bytes');
  const version = readUint(buffer, HEADER.version, 2);
  // A failed parse is malformed whatever its class. This one shows for a message opened later.
  if (version !== 1 && version !== 2) refuse('UNSUPPORTED', `ZAP has no version ${version}`);
  const size = declaredSize(buffer);
  // A trace reads on in a message that is cut short, to name as much of it as there is.
  if (size < HEADER_SIZE || (size > buffer.length && !trace)) {
    refuse('MALFORMED', `the ZAP header claims ${size} bytes, and there are ${buffer.length}`);
  }
  const bytes = size === buffer.length ? buffer : buffer.subarray(0, size);
  return { bytes, root: readUint(buffer, HEADER.root, 4), trace };
}

function traceHeader(buffer: Uint8Array, trace: Trace): void {
  trace.framing(buffer, HEADER.magic, 4, 'header', 'ZAP magic');
  trace.framing(buffer, HEADER.version, 2, 'header', 'ZAP version');
  trace.framing(buffer, HEADER.flags, 2, 'header', 'ZAP flags');
  trace.framing(buffer, HEADER.root, 4, 'pointer', 'ZAP root');
  trace.framing(buffer, HEADER.size, 4, 'length', 'ZAP size');
}

/** Shared by every empty read, to save a view each. */
const NOTHING = new Uint8Array(0);

/** What a `bytes` field holds. Its distance is unsigned, so it only points forward. */
export function readBytes({ bytes, trace }: Message, at: number): Uint8Array {
  trace?.framing(bytes, at, 4, 'pointer', 'pointer');
  trace?.framing(bytes, at + 4, 4, 'length', 'length');
  const distance = readUint(bytes, at, 4);
  const start = at + distance;
  const end = start + readUint(bytes, at + 4, 4);
  const isNull = at + 8 > bytes.length || distance === 0;
  return isNull || start < HEADER_SIZE || end > bytes.length ? NOTHING : bytes.subarray(start, end);
}

/** Where a signed pointer leads, or `undefined` if it is null or leaves the message. */
export function readPointer({ bytes, trace }: Message, at: number): number | undefined {
  trace?.framing(bytes, at, 4, 'pointer', 'pointer');
  const distance = readUint(bytes, at, 4) | 0;
  const target = at + distance;
  return distance === 0 || target < HEADER_SIZE || target >= bytes.length ? undefined : target;
}

/** Where a list's elements are. A list that does not fit is empty, and not trimmed. */
export function readList(
  message: Message,
  at: number,
  stride: number,
): { start: number; count: number } {
  const { bytes, trace } = message;
  const start = readPointer(message, at);
  trace?.framing(bytes, at + 4, 4, 'length', 'count');
  const count = readUint(bytes, at + 4, 4);
  const fits = start !== undefined && count * stride <= bytes.length - start;
  return fits ? { start, count } : { start: 0, count: 0 };
}
