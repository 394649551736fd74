import { INPUT, quote, refuse } from '../format/errors.ts';
import { compareCodePoints, hasLoneSurrogate } from '../format/text.ts';
import { Float, isInteger } from './value.ts';

interface Container {
  /** Absent for an array. */
  keys?: string[];
  values: unknown[];
  next: number;
}

/** SPEC.md §6, to any depth. Takes parsed values as well as plain objects. */
export function canonicalJson(root: unknown): string {
  const open: Container[] = [];
  let text = '';
  let value = root;
  for (;;) {
    if (typeof value !== 'object' || value === null || value instanceof Float) {
      text += scalar(value);
    } else {
      const container = enter(value);
      text += container.keys ? '{' : '[';
      open.push(container);
    }
    let top = open.at(-1);
    while (top && top.next === top.values.length) {
      text += top.keys ? '}' : ']';
      open.pop();
      top = open.at(-1);
    }
    if (!top) return text;
    if (top.next > 0) text += ',';
    if (top.keys) text += `${scalar(top.keys[top.next])}:`;
    value = top.values[top.next++];
  }
}

function enter(value: object): Container {
  if (Array.isArray(value)) return { values: value, next: 0 };
  const members: Map<string, unknown> =
    value instanceof Map ? value : new Map(Object.entries(value));
  const keys = [...members.keys()].sort(compareCodePoints);
  return { keys, values: keys.map((key) => members.get(key)), next: 0 };
}

function scalar(value: unknown): string {
  if (typeof value === 'string') {
    if (hasLoneSurrogate(value)) refuse(INPUT, `${quote(value)} holds a lone surrogate`);
    // For well-formed text, ECMAScript's escaping is exactly the canonical one.
    return JSON.stringify(value);
  }
  if (typeof value === 'boolean' || isInteger(value)) return String(value);
  const kind = value === null ? 'null' : value instanceof Float ? 'a float' : 'so large an integer';
  return refuse(INPUT, `canonical JSON cannot hold ${kind}`);
}
