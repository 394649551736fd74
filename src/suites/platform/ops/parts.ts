/** Writes the parts of the ops in subtle.ts. */
import { toHex, utf8 } from '../../../model/bytes.ts';

export type Jwk = Record<string, unknown>;

/** An algorithm as a payload has it: JSON, with bytes in hex. */
export function named(name: string, members: Record<string, unknown> = {}): string {
  return JSON.stringify({ name, ...members }, (_, value: unknown) =>
    value instanceof Uint8Array ? toHex(value) : value,
  );
}

export function base64url(bytes: Uint8Array): string {
  const text = btoa(String.fromCharCode(...bytes));
  return text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function jwk(...members: Jwk[]): { format: string; key: Uint8Array } {
  return { format: 'jwk', key: utf8(JSON.stringify(Object.assign({}, ...members))) };
}

export function octJwk(key: Uint8Array, members: Jwk = {}): { format: string; key: Uint8Array } {
  return jwk({ kty: 'oct', k: base64url(key) }, members);
}
