// Base32 by regrouping strings of binary digits. It shares no code with shift.ts.

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';
const WELL_FORMED = /^[A-Z2-7]*(?:={6}|={4}|={3}|=)?$/;

/** @type {import('lockstep').Implementation['evaluate']} */
export function evaluate({ op, payload }) {
  if (op !== 'encode' && op !== 'decode') {
    return { fields: { verdict: 'SKIPPED', output: 'SKIPPED' }, note: `unknown op ${op}` };
  }
  const bytes = op === 'encode' ? encode(payload) : decode(payload);
  if (!bytes) return { fields: { verdict: 'REFUSED', output: '-' } };
  return { fields: { verdict: 'OK', output: spell(bytes, 16, 2) || '-' } };
}

function encode(bytes) {
  const groups = spell(bytes, 2, 8).match(/.{1,5}/g) ?? [];
  const text = groups.map((group) => ALPHABET[parseInt(group.padEnd(5, '0'), 2)]).join('');
  return new TextEncoder().encode(text.padEnd(Math.ceil(text.length / 8) * 8, '='));
}

function decode(bytes) {
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  if (text.length % 8 !== 0 || !WELL_FORMED.test(text)) return undefined;
  const digits = Array.from(text.replaceAll('=', ''), (letter) => ALPHABET.indexOf(letter));
  return (spell(digits, 2, 5).match(/.{8}/g) ?? []).map((group) => parseInt(group, 2));
}

function spell(numbers, radix, width) {
  return Array.from(numbers, (number) => number.toString(radix).padStart(width, '0')).join('');
}
