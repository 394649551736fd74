/** A number written with a fraction or an exponent. The format tells `12.0` from `12`. */
export class Float {
  readonly value: number;

  constructor(value: number) {
    this.value = value;
  }
}

/** A `Map` keeps the order of the text even for keys like `7`, and inherits no `constructor`. */
export type JsonObject = Map<string, Json>;
export type Json = null | boolean | number | Float | string | Json[] | JsonObject;

export function isObject(value: Json | undefined): value is JsonObject {
  return value instanceof Map;
}

export function isInteger(value: unknown): value is number {
  return Number.isSafeInteger(value);
}

/** An integer from 0 to 2^53 - 1. */
export function isCount(value: unknown): value is number {
  return isInteger(value) && value >= 0;
}

export function member(value: Json | undefined, key: string): Json | undefined {
  return isObject(value) ? value.get(key) : undefined;
}
