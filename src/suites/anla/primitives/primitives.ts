/** Why a zlib payload was refused. Output past the limit counts before any later damage. */
export type InflateFailure = 'too long' | 'malformed';

/** All that differs between the two implementations. */
export interface Primitives {
  /** Lower-case hex. */
  sha256: (bytes: Uint8Array) => Promise<string>;
  deflate: (bytes: Uint8Array, level: number) => Promise<Uint8Array>;
  /** Accepts one whole zlib stream that fills `payload` and gives at most `limit` bytes. */
  inflate: (payload: Uint8Array, limit: number) => Promise<Uint8Array | InflateFailure>;
  /** Strict, and keeps a byte-order mark. Gives `undefined` for bytes that are not UTF-8. */
  decodeUtf8: (bytes: Uint8Array) => string | undefined;
  /** For text without lone surrogates. */
  encodeUtf8: (text: string) => Uint8Array;
}
