const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let remainder = byte;
  for (let bit = 0; bit < 8; bit++) {
    remainder = (remainder >>> 1) ^ (remainder & 1 ? 0xedb88320 : 0);
  }
  return remainder;
});

/** CRC-32/ISO-HDLC. */
export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let index = 0; index < bytes.length; index++) {
    crc = CRC_TABLE[(crc ^ bytes[index]!) & 255]! ^ (crc >>> 8);
  }
  return ~crc >>> 0;
}

/** The four bytes that end a zlib stream of `bytes` (RFC 1950). */
export function adlerTrailer(bytes: Uint8Array): Uint8Array {
  // The sums stay below 2^31 for this many bytes, so they need reducing only between runs.
  const run = 3800;
  let low = 1;
  let high = 0;
  for (let start = 0; start < bytes.length; start += run) {
    const end = Math.min(start + run, bytes.length);
    for (let index = start; index < end; index++) {
      low += bytes[index]!;
      high += low;
    }
    low %= 65521;
    high %= 65521;
  }
  return Uint8Array.of(high >>> 8, high, low >>> 8, low);
}
