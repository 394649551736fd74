/** The lowest code point that may have this many continuation bytes. */
const LOWEST = [0, 0x80, 0x800, 0x10000];
const UNITS_PER_CALL = 0x2000;

/** RFC 3629, without `TextDecoder`, which the libraries at hand all call where it exists. */
export function decodeUtf8(bytes: Uint8Array): string | undefined {
  const pieces: string[] = [];
  let units: number[] = [];
  for (let at = 0; at < bytes.length;) {
    let point = bytes[at++]!;
    if (point >= 0x80) {
      if (point < 0xc0 || point >= 0xf8) return undefined;
      const following = point >= 0xf0 ? 3 : point >= 0xe0 ? 2 : 1;
      point &= 0x3f >> following;
      for (let count = 0; count < following; count++) {
        const byte = bytes[at++] ?? 0;
        if (byte >> 6 !== 2) return undefined;
        point = (point << 6) | (byte & 0x3f);
      }
      const isSurrogate = point >= 0xd800 && point <= 0xdfff;
      if (point < LOWEST[following]! || point > 0x10ffff || isSurrogate) return undefined;
    }
    if (point < 0x10000) units.push(point);
    else units.push(0xd7c0 + (point >> 10), 0xdc00 + (point & 0x3ff));
    if (units.length >= UNITS_PER_CALL) {
      pieces.push(String.fromCharCode(...units));
      units = [];
    }
  }
  pieces.push(String.fromCharCode(...units));
  return pieces.join('');
}

export function encodeUtf8(text: string): Uint8Array {
  const isAscii = !/[\u0080-\uffff]/.test(text);
  const bytes = new Uint8Array(isAscii ? text.length : text.length * 3);
  let length = 0;
  for (let index = 0; index < text.length; index++) {
    const point = text.codePointAt(index)!;
    if (point < 0x80) {
      bytes[length++] = point;
      continue;
    }
    let following = point < 0x800 ? 1 : point < 0x10000 ? 2 : 3;
    if (following === 3) index++;
    bytes[length++] = (0xff80 >> following) | (point >> (6 * following));
    while (following-- > 0) bytes[length++] = 0x80 | ((point >> (6 * following)) & 0x3f);
  }
  return isAscii ? bytes : bytes.slice(0, length);
}
