import { refuse, type Code, type Place } from '../format/errors.ts';
import { parseJson } from './parse.ts';
import { isObject, type Json, type JsonObject } from './value.ts';

/** `text` is what a strict UTF-8 decoder gave: `undefined` for bytes that it refused. */
export function requireJsonObject(
  text: string | undefined,
  code: Code,
  what: string,
  place?: Place,
): JsonObject {
  if (text === undefined) refuse(code, `${what} is not UTF-8`, place);
  let value: Json;
  try {
    value = parseJson(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    refuse(code, `${what} is not JSON: ${error.message}`, place);
  }
  return isObject(value) ? value : refuse(code, `${what} is not a JSON object`, place);
}

export function withoutByteOrderMark(text: string | undefined): string | undefined {
  return text?.startsWith('\ufeff') ? text.slice(1) : text;
}
