import { concatBytes, fromUtf8, utf8 } from '../../../model/bytes.ts';
import { partsOf, Refusal, type Args, type Bytes, type Kind, type Op } from './ops.ts';

export const LENGTH_BYTES = 4;

export interface Part {
  name: string;
  kind: Kind;
  /** Where its content starts in the payload. */
  start: number;
  bytes: Uint8Array;
}

/** An op with one part takes it bare, so that any file can be a payload. */
export function isBare(op: Op): boolean {
  return partsOf(op).length === 1;
}

/** As many whole parts as the payload has. Each follows its length, as a big-endian uint32. */
export function splitPayload(op: Op, payload: Uint8Array): Part[] {
  const view = new DataView(payload.buffer, payload.byteOffset, payload.length);
  const parts: Part[] = [];
  let end = 0;
  for (const [name, kind] of partsOf(op)) {
    if (isBare(op)) return [{ name, kind, start: 0, bytes: payload }];
    const start = end + LENGTH_BYTES;
    if (start > payload.length) break;
    end = start + view.getUint32(end);
    if (end > payload.length) break;
    parts.push({ name, kind, start, bytes: payload.subarray(start, end) });
  }
  return parts;
}

export function joinParts(op: Op, contents: readonly Uint8Array[]): Uint8Array {
  if (isBare(op)) return contents[0]!;
  return concatBytes(
    contents.flatMap((content) => {
      const length = new Uint8Array(LENGTH_BYTES);
      new DataView(length.buffer).setUint32(0, content.length);
      return [length, content];
    }),
  );
}

export function writePayload<Name extends Op>(op: Name, args: Args<Name, Uint8Array>): Uint8Array {
  const values = partsOf(op).map(
    ([name]) => (args as Record<string, Uint8Array | string | number>)[name]!,
  );
  return joinParts(
    op,
    values.map((value) => (typeof value === 'object' ? value : utf8(`${value}`))),
  );
}

export function readPayload<Name extends Op>(op: Name, payload: Uint8Array): Args<Name> {
  const parts = splitPayload(op, payload);
  const missing = partsOf(op)[parts.length];
  if (missing) throw new Refusal(`the payload ends before its ${missing[0]} does`);
  const last = parts.at(-1)!;
  if (last.start + last.bytes.length < payload.length) {
    throw new Refusal(`the payload goes on after its ${last.name}`);
  }
  return Object.fromEntries(parts.map((part) => [part.name, valueOf(part)])) as Args<Name>;
}

function valueOf({ name, kind, bytes }: Part): Bytes | string | number {
  if (kind === 'bytes') return bytes as Bytes;
  const text = fromUtf8(bytes);
  if (kind === 'text') return text;
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new Refusal(`the payload's ${name} is not 1 to 9 decimal digits`);
}
