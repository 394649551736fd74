// Base32 by shifting bits through an integer. It shares no code with digits.mjs.
import type { Answer, Vector } from 'lockstep';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';
const PAD = '='.charCodeAt(0);

export function evaluate({ op, payload }: Vector): Answer {
  if (op === 'encode') return accept(encode(payload));
  if (op === 'decode') return decode(payload);
  return { fields: { verdict: 'SKIPPED', output: 'SKIPPED' }, note: `unknown op ${op}` };
}

function encode(bytes: Uint8Array): number[] {
  // Four more zero bits complete the last digit, and never make a digit of their own.
  const count = Math.floor((bytes.length * 8 + 4) / 5);
  const digits = regroup([...bytes, 0], 8, 5).slice(0, count);
  const text = digits.map((digit) => ALPHABET.charCodeAt(digit));
  while (text.length % 8 !== 0) text.push(PAD);
  return text;
}

function decode(text: Uint8Array): Answer {
  if (text.length % 8 !== 0) return refuse('the length is not a multiple of 8');
  let end = text.length;
  while (text[end - 1] === PAD) end--;
  if (![0, 1, 3, 4, 6].includes(text.length - end)) return refuse('impossible padding');
  const digits = [...text.subarray(0, end)].map((code) =>
    ALPHABET.indexOf(String.fromCharCode(code)),
  );
  if (digits.includes(-1)) return refuse('a character is outside the alphabet');
  return accept(regroup(digits, 5, 8));
}

/** The same bits in groups of another width, without those that are left over. */
function regroup(groups: number[], fromBits: number, toBits: number): number[] {
  const result: number[] = [];
  let buffer = 0;
  let held = 0;
  for (const group of groups) {
    buffer = (buffer << fromBits) | group;
    for (held += fromBits; held >= toBits; held -= toBits) {
      result.push((buffer >> (held - toBits)) & ((1 << toBits) - 1));
    }
  }
  return result;
}

function accept(bytes: number[]): Answer {
  const hex = bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('');
  return { fields: { verdict: 'OK', output: hex || '-' } };
}

/** A refusal is an answer, and an exception would be a crash. The note is never compared. */
function refuse(note: string): Answer {
  return { fields: { verdict: 'REFUSED', output: '-' }, note };
}
