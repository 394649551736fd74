import { INVALID, refuse } from '../format/errors.ts';
import type { Limits } from '../format/limits.ts';
import { isCount, type JsonObject } from '../json/value.ts';
import type { Primitives } from '../primitives/primitives.ts';

/** What every stage of one verification needs. */
export interface Reading {
  primitives: Primitives;
  archive: Uint8Array;
  limits: Limits;
}

export function requireCount(object: JsonObject, key: string, owner: string): number {
  const value = object.get(key);
  return isCount(value) ? value : refuse(INVALID, `${owner}: ${key} is not a count`);
}
