import { INVALID, refuse, type Place } from '../format/errors.ts';
import type { Limits } from '../format/limits.ts';
import type { JsonPath } from '../json/parse.ts';
import { isCount, type JsonObject } from '../json/value.ts';
import type { Primitives } from '../primitives/primitives.ts';

/** How far a verification got. After a refusal, the last structure is the one that was refused. */
export interface Trail {
  structures: { name: string; place: Place }[];
  /** Where the manifest's text is. */
  manifest?: { start: number; end: number };
}

/** What every stage of one verification needs. */
export interface Reading {
  primitives: Primitives;
  archive: Uint8Array;
  limits: Limits;
  trail?: Trail;
}

/** `path` leads to `object` in the manifest. */
export function requireCount(
  object: JsonObject,
  key: string,
  owner: string,
  path: JsonPath,
): number {
  const value = object.get(key);
  return isCount(value)
    ? value
    : refuse(INVALID, `${owner}: ${key} is not a count`, [...path, key]);
}
