import { Refusal } from './ops.ts';

export function parseJsonPart(name: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(`the payload's ${name} is not JSON`);
  }
}

export function jsonList(name: string, text: string): unknown[] {
  const list = parseJsonPart(name, text);
  if (!Array.isArray(list)) throw new Refusal(`the payload's ${name} is not a JSON array`);
  return list;
}

/** A name that becomes code in a snippet is one of a few. */
export function choose<Word extends string>(
  name: string,
  given: unknown,
  words: readonly Word[],
): Word {
  const word = words.find((one) => one === given);
  if (word === undefined) throw new Refusal(`the payload's ${name} is none of ${words.join(', ')}`);
  return word;
}

/** JSON in ASCII alone, so that no character of it is invisible or lost in a paste. */
export function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
