import { fromHex, toHex } from './bytes.ts';
import type { Vector } from './vector.ts';

export function formatBytes(bytes: Uint8Array): string {
  return bytes.length === 0 ? '-' : toHex(bytes);
}

export function parseCanonicalBytes(hex: string): Uint8Array {
  return hex === '-' ? new Uint8Array() : fromHex(hex);
}

export function formatVector({ id, group, op, payload }: Vector): string {
  return `V\t${id}\t${group}\t${op}\t${formatBytes(payload)}`;
}

/** For lines that `readVectors` has already checked. */
export function parseCanonicalVector(line: string): Vector {
  const [, id = '', group = '', op = '', hex = '-'] = line.split('\t');
  return { id, group, op, payload: parseCanonicalBytes(hex) };
}
