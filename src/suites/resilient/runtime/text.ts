/** The shortest digits that read back as `value`, without an exponent. */
export function floatText(value: number): string {
  if (Number.isNaN(value)) return 'NaN';
  if (value < 0 || Object.is(value, -0)) return `-${floatText(-value)}`;
  if (value === Infinity) return 'inf';

  // Between two equally near candidates JavaScript takes the even one and Rust the larger.
  // Asking for that many digits rounds the exact value half up.
  const shortest = value.toExponential();
  const halfUp = value.toExponential(Math.max(shortest.indexOf('e') - 2, 0));
  const [mantissa = '', exponent] = (Number(halfUp) === value ? halfUp : shortest).split('e');
  const digits = mantissa.replace('.', '');
  const point = Number(exponent) + 1;
  if (point <= 0) return `0.${'0'.repeat(-point)}${digits}`;
  if (point >= digits.length) return digits.padEnd(point, '0');
  return `${digits.slice(0, point)}.${digits.slice(point)}`;
}

const BYTE_ESCAPES: Record<number, string> = {
  0x09: '\\t',
  0x0a: '\\n',
  0x0d: '\\r',
  0x22: '\\"',
  0x5c: '\\\\',
};

export function bytesText(bytes: Uint8Array): string {
  return `b"${Array.from(bytes, byteText).join('')}"`;
}

function byteText(byte: number): string {
  if (byte in BYTE_ESCAPES) return BYTE_ESCAPES[byte]!;
  if (byte >= 0x20 && byte <= 0x7e) return String.fromCharCode(byte);
  return `\\x${byte.toString(16).padStart(2, '0')}`;
}
