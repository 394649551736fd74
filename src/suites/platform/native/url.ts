import { asciiJson, choose, jsonList } from '../ops/arguments.ts';
import { Refusal, Unsupported, type Operations } from '../ops/ops.ts';
import { isIterator, isReader, isUrlPart, readInit, readSteps } from '../ops/url.ts';
import { URL_CALLS, URL_PARTS, type Step } from '../ops/url.ts';
import { nameOf, spell } from './errors.ts';

export const urls: Pick<Operations, 'url' | 'url-steps' | 'url-params'> = {
  url: ({ call, values }) => {
    const given = jsonList('values', values) as [string, string?];
    const chosen = choose('call', call, URL_CALLS);
    if (chosen === 'new URL') return asciiJson(partsOf(refusing(() => new URL(...given))));
    const name = chosen === 'URL.parse' ? 'parse' : 'canParse';
    if (!URL[name]) throw new Unsupported(`this platform lacks ${chosen}`);
    const result = refusing(() => URL[name](...given));
    return asciiJson(result && result !== true ? partsOf(result) : result);
  },

  'url-steps': ({ href, steps }) =>
    refusing(() => {
      const url = new URL(href);
      // Taken first, because the same object must follow every later change.
      const params = url.searchParams;
      const read = perform(readSteps(steps, URL_PARTS), params, url);
      return asciiJson({ ...partsOf(url), params: [...params], read });
    }),

  'url-params': ({ init, steps }) =>
    refusing(() => {
      const params = new URLSearchParams(readInit(init));
      const read = perform(readSteps(steps, []), params);
      return asciiJson({ text: params.toString(), params: [...params], size: params.size, read });
    }),
};

/** Empty parts are left out, and so is the origin of a file, which the standard leaves open. */
function partsOf(url: URL): Record<string, string> {
  const names = url.protocol === 'file:' ? URL_PARTS : [...URL_PARTS, 'origin' as const];
  const parts = names.map((name) => [name, url[name]]).filter(([, value]) => value !== '');
  const written = [url.toString(), url.toJSON()].find((text) => text !== url.href);
  return { ...Object.fromEntries(parts), written };
}

/** Gives what the steps read, if any does. */
function perform(steps: Step[], params: URLSearchParams, url?: URL): unknown[] | undefined {
  const read: unknown[] = [];
  for (const [name, ...values] of steps) {
    if (isUrlPart(name)) {
      url![name] = values[0] as string;
      continue;
    }
    const result: unknown = Reflect.apply(params[name], params, values);
    if (isReader(name)) read.push(isIterator(name) ? [...(result as Iterable<string>)] : result);
  }
  return read.length > 0 ? read : undefined;
}

function refusing<Value>(step: () => Value): Value {
  try {
    return step();
  } catch (error) {
    throw nameOf(error) === 'TypeError' ? new Refusal(spell(error)) : error;
  }
}
