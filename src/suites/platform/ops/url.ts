import { choose, jsonList, parseJsonPart } from './arguments.ts';
import { Refusal } from './ops.ts';

export const URL_CALLS = ['new URL', 'URL.parse', 'URL.canParse'] as const;

/** What an output gives of a URL, besides its origin. All have setters. */
export const URL_PARTS = [
  'href',
  'protocol',
  'username',
  'password',
  'host',
  'hostname',
  'port',
  'pathname',
  'search',
  'hash',
] as const;

const WRITERS = ['append', 'delete', 'set', 'sort'] as const;
const READERS = ['get', 'getAll', 'has', 'keys', 'values'] as const;

export type UrlPart = (typeof URL_PARTS)[number];
export type ParamsMethod = (typeof WRITERS)[number] | (typeof READERS)[number];

/** A setter of the URL with its value, or a method of its search parameters with its arguments. */
export type Step = [name: UrlPart | ParamsMethod, ...values: unknown[]];

export function isUrlPart(name: string): name is UrlPart {
  return URL_PARTS.includes(name as UrlPart);
}

export function isReader(name: string): boolean {
  return READERS.includes(name as (typeof READERS)[number]);
}

export function isIterator(name: string): boolean {
  return name === 'keys' || name === 'values';
}

export function readSteps(steps: string, setters: readonly UrlPart[]): Step[] {
  return jsonList('steps', steps).map((step) => {
    if (!Array.isArray(step)) throw new Refusal("each of the payload's steps must be a JSON array");
    return [choose('step', step[0], [...setters, ...WRITERS, ...READERS]), ...step.slice(1)];
  });
}

export function readInit(init: string): string {
  return parseJsonPart('init', init) as string;
}
