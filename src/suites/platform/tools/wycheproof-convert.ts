import type { Args, Op, Result } from '../ops/ops.ts';
import { writePayload } from '../ops/payload.ts';
import type { Members } from './members.ts';

export interface Converted {
  op: Op;
  payload: Uint8Array;
  /** What an accepted test gives. It is not asked of invalid ones, which may lack it. */
  result: () => Result;
}

export interface Schema {
  /** Of the file's `schema`, less its version. */
  name: string;
  /** For people. */
  title: string;
  /** Matches the file's `algorithm`, and captures its hash or other variant. */
  algorithm: RegExp;
  /** Throws `Unsupported` for a test that no op can run. */
  convert: (test: Members, group: Members, variant: string) => Converted;
}

const CURVES = new Map([
  ['secp256r1', 'P-256'],
  ['secp384r1', 'P-384'],
  ['secp521r1', 'P-521'],
]);

/** As WebCrypto spells it. */
export function curveOf(owner: Members): string {
  return CURVES.get(owner.text('curve')) ?? owner.text('curve');
}

export function converted<Name extends Op>(
  op: Name,
  args: Args<Name, Uint8Array>,
  result = (): Result => true,
): Converted {
  return { op, payload: writePayload(op, args), result };
}

export function signedPart(test: Members): { message: Uint8Array; signature: Uint8Array } {
  return { message: test.hex('msg'), signature: test.hex('sig') };
}

/** Files from before version 1 call it `key`. */
export function publicKeyOf(group: Members): Members {
  return group.object(group.has('key') ? 'key' : 'publicKey');
}
