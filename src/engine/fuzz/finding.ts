import { concatBytes, sha256Hex, utf8 } from '../../model/bytes.ts';
import type { Vector } from '../../model/vector.ts';
import type { Split } from './grade.ts';

/** A group of mutants with the same columns, fields and verdicts. */
export interface Finding {
  /** How the columns split on `payload`. */
  split: Split;
  count: number;
  /** The number of its first mutant, from 1. */
  first: number;
  /** Of its mutants. Several may mean several causes. */
  ops: string[];
  /** The vector that `payload` was made from. */
  parent: Vector;
  /** Its smallest mutant, or what shrinking has left of that. */
  payload: Uint8Array;
  /** The length of that mutant. */
  unshrunkBytes: number;
}

/** Named by its content, so that finding it again adds nothing to a file. */
export function keptVector({ parent: { group, op }, payload }: Finding): Vector {
  const digest = sha256Hex(concatBytes([utf8(`${group}\t${op}\t`), payload]));
  return { id: `fuzz-${digest.slice(0, 10)}`, group, op, payload };
}
