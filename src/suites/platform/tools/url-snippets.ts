import { asciiJson, choose, jsonList } from '../ops/arguments.ts';
import type { Args } from '../ops/ops.ts';
import { isIterator, isReader, isUrlPart, readInit, readSteps } from '../ops/url.ts';
import { URL_CALLS, URL_PARTS, type Step } from '../ops/url.ts';

const PARTS = [
  `const names = "${URL_PARTS.join(' ')} origin".split(" ");`,
  'const shown = (url, name) => url[name] !== "" && !(name === "origin" && url.protocol === "file:");',
  'const written = (url) => [url.toString(), url.toJSON()].find((text) => text !== url.href);',
  'const parts = (url) => ({ ...Object.fromEntries(names.filter((name) => shown(url, name)).map((name) => [name, url[name]])), written: written(url) });',
];

function listed(values: unknown[]): string {
  return values.map(asciiJson).join(', ');
}

/** The steps, and then the result: `members`, with what the steps read. */
function performing(steps: Step[], members: string): string[] {
  const lines = steps.map(([name, ...values]) => {
    if (isUrlPart(name)) return `url.${name} = ${listed(values.slice(0, 1)) || 'undefined'};`;
    const call = `params.${name}(${listed(values)})`;
    return isReader(name) ? `read.push(${isIterator(name) ? `[...${call}]` : call});` : `${call};`;
  });
  return steps.some(([name]) => isReader(name))
    ? ['const read = [];', ...lines, `JSON.stringify({ ${members}, read });`]
    : [...lines, `JSON.stringify({ ${members} });`];
}

export const urlSnippets = {
  url: ({ call, values }: Args<'url'>): string[] => {
    const made = `${choose('call', call, URL_CALLS)}(${listed(jsonList('values', values))})`;
    if (call === 'URL.canParse') return [`JSON.stringify(${made});`];
    return [`const url = ${made};`, ...PARTS, 'JSON.stringify(url && parts(url));'];
  },
  'url-steps': ({ href, steps }: Args<'url-steps'>): string[] => [
    ...PARTS,
    `const url = new URL(${asciiJson(href)});`,
    'const params = url.searchParams;',
    ...performing(readSteps(steps, URL_PARTS), '...parts(url), params: [...params]'),
  ],
  'url-params': ({ init, steps }: Args<'url-params'>): string[] => [
    `const params = new URLSearchParams(${initOf(readInit(init))});`,
    ...performing(
      readSteps(steps, []),
      'text: params.toString(), params: [...params], size: params.size',
    ),
  ],
};

/** In a literal, `__proto__` would be no member. */
function initOf(init: unknown): string {
  const json = asciiJson(init);
  return json.includes('"__proto__":') ? `JSON.parse(${asciiJson(json)})` : json;
}
