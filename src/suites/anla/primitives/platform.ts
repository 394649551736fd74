import { concatBytes, toHex } from '../../../model/bytes.ts';
import { adlerTrailer } from '../format/checksums.ts';
import type { InflateFailure, Primitives } from './primitives.ts';
import { walkZlib } from './zlib-walk.ts';

type Bytes = Uint8Array<ArrayBuffer>;

let decoder: TextDecoder | undefined;
let encoder: TextEncoder | undefined;

/** The runtime's own. Each is looked up when it is used, so that a broken one shows. */
export const platform: Primitives = {
  sha256: async (bytes) =>
    toHex(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes as Bytes))),
  // The web platform has no compression levels.
  deflate: async (bytes) => (await pump(new CompressionStream('deflate'), bytes, Infinity))!,
  inflate,
  decodeUtf8: (bytes) => {
    decoder ??= new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
    try {
      return decoder.decode(bytes);
    } catch {
      // Engines differ on the state of a decoder that has failed.
      decoder = undefined;
      return undefined;
    }
  },
  encodeUtf8: (text) => (encoder ??= new TextEncoder()).encode(text),
};

/** Says which primitive this runtime lacks, if any, and why. */
export function missingPrimitive(): string | undefined {
  if (typeof globalThis.crypto?.subtle?.digest !== 'function') {
    return 'crypto.subtle is missing: browsers withhold it from a page served without HTTPS';
  }
  const names = ['CompressionStream', 'DecompressionStream', 'TextDecoder', 'TextEncoder'] as const;
  const name = names.find((candidate) => typeof globalThis[candidate] !== 'function');
  return name && `${name} is missing: this runtime does not provide it`;
}

async function inflate(payload: Uint8Array, limit: number): Promise<Uint8Array | InflateFailure> {
  const stream = new DecompressionStream('deflate');
  let output: Uint8Array | undefined;
  try {
    output = await pump(stream, payload, limit);
  } catch {
    // Engines drop different amounts of output when they fail, so measure what came first.
    return walkZlib(payload, limit).length > limit ? 'too long' : 'malformed';
  }
  if (!output) return 'too long';
  return fillsPayload(payload, output) ? output : 'malformed';
}

/** Node 20 ignores bytes after the stream, and does not say where the stream ended. */
function fillsPayload(payload: Uint8Array, output: Uint8Array): boolean {
  // The stream ends with its checksum. If that occurs only at the very end, no walk is needed.
  const [a, b, c, d] = adlerTrailer(output);
  let at = payload.indexOf(a!);
  while (at >= 0 && !(payload[at + 1] === b && payload[at + 2] === c && payload[at + 3] === d)) {
    at = payload.indexOf(a!, at + 1);
  }
  if (at === payload.length - 4) return true;
  return walkZlib(payload, output.length).end === payload.length;
}

/** A browser inflates all of one write at once, and a byte can become 1,032. */
const INFLATE_WRITE_BYTES = 65_536;

/** Gives `undefined` as soon as the output passes `limit`. */
async function pump(
  stream: CompressionStream | DecompressionStream,
  input: Uint8Array,
  limit: number,
): Promise<Uint8Array | undefined> {
  const step = limit === Infinity ? input.length : INFLATE_WRITE_BYTES;
  // A failed write also fails the read below, which reports it.
  feed(stream.writable.getWriter(), input, step).catch(() => undefined);
  const reader = stream.readable.getReader();
  const parts: Uint8Array[] = [];
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    length += read.value.length;
    if (length > limit) {
      reader.cancel().catch(() => undefined);
      return undefined;
    }
    parts.push(read.value);
  }
  return parts.length === 1 ? parts[0] : concatBytes(parts);
}

async function feed(
  writer: WritableStreamDefaultWriter<BufferSource>,
  input: Uint8Array,
  step: number,
): Promise<void> {
  for (let at = 0; at < input.length; at += step) {
    await writer.write(input.subarray(at, at + step) as Bytes);
  }
  await writer.close();
}
