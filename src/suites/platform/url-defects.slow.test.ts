import { test } from 'vitest';
import { expectCaught, patch, patchAccessor } from './testing/plant.ts';

/** A parser that first rewrites its input. */
const reading = (rewrite) =>
  patch(
    globalThis,
    'URL',
    (Real) =>
      class extends Real {
        constructor(input, ...rest) {
          super(rewrite(input), ...rest);
        }
      },
  );
const getting = (name, rewrite) =>
  patchAccessor(URL.prototype, name, (real) => ({
    get() {
      return rewrite(real.get.call(this), this);
    },
  }));
const setting = (name, rewrite) =>
  patchAccessor(URL.prototype, name, (real) => ({
    set(value) {
      real.set.call(this, rewrite(`${value}`, this));
    },
  }));
const method = (name, change) =>
  patch(
    URLSearchParams.prototype,
    name,
    (real) =>
      function (...values) {
        return change(this, (...given) => real.apply(this, given), ...values);
      },
  );
const sorting = (compare) =>
  method('sort', (params) => {
    const pairs = [...params].sort(compare);
    for (const [name] of pairs) params.delete(name);
    for (const pair of pairs) params.append(...pair);
  });
const order = (a, b) => (a < b ? -1 : Number(a > b));

test.each([
  ['trims Unicode spaces', reading((input) => input.trim())],
  ['takes an escaped dot for a name', reading((input) => input.replace(/\/\.%2e\//i, '/x/'))],
  ['merges slashes in a path', reading((input) => input.replace(/(?<=\w)\/{2,}/g, '/'))],
  ['reads a backslash as a slash in every scheme', reading((input) => input.replaceAll('\\', '/'))],
  ['reads octal IPv4 as decimal', reading((input) => input.replace(/\.0(\d+)/g, '.$1'))],
  [
    'wraps a port at 16 bits',
    reading((input) => input.replace(/(?<=test:)\d+/, (port) => port % 65536)),
  ],
  ['drops an IPv6 zone', reading((input) => input.replace(/%25\w+\]/, ']'))],
  ['uses transitional IDNA', reading((input) => input.replaceAll('\u00df', 'ss'))],
  ['ignores joiners in a host', reading((input) => input.replace(/(?<=[a-z])[\u200c\u200d]/, ''))],
  ['normalises a query', reading((input) => input.replace(/\?.*/, (query) => query.normalize()))],
  [
    'compresses a single IPv6 zero',
    getting('hostname', (host) => host.replace(/^([^:]+(?::[^:]+)*):0:(?!.*::)/, '$1::')),
  ],
  ['leaves a backtick in a fragment', getting('hash', (hash) => hash.replaceAll('%60', '`'))],
  ["leaves ' in a special query", getting('search', (search) => search.replaceAll('%27', "'"))],
  [
    'shows an empty query',
    getting('search', (search, url) => search || (/\?(#|$)/.test(url.href) ? '?' : '')),
  ],
  ['hides port 0', getting('port', (port) => (port === '0' ? '' : port))],
  [
    'gives any blob an origin',
    getting('origin', (origin, url) => (url.href.startsWith('blob:ftp') ? 'ftp://h.test' : origin)),
  ],
  ['has a port setter that reads a number', setting('port', (value) => value && Number(value))],
  [
    'has a hostname setter that drops a port',
    setting('hostname', (value) => value.replace(/:\d+$/, '')),
  ],
  ['has a hash setter that drops every #', setting('hash', (value) => value.replace(/^#+/, '#'))],
  ['has a pathname setter that stops at ?', setting('pathname', (value) => value.split('?')[0])],
  [
    'has a canParse that ignores an empty base',
    patch(URL, 'canParse', (real) => (input, base) => real(input, base || undefined)),
  ],
])('URL %s', async (_, defect) => {
  await expectCaught(/^url/, defect);
});

test.each([
  ['sorts by code points', sorting(([a], [b]) => Buffer.compare(Buffer.from(a), Buffer.from(b)))],
  ['sorts by value too', sorting((a, b) => order(a[0], b[0]) || order(a[1], b[1]))],
  ['leaves ~ bare', method('toString', (_, real) => real().replaceAll('%7E', '~'))],
  [
    'writes line ends as CR LF',
    method('toString', (_, real) => real().replace(/(?<!%0D)%0A/g, '%0D%0A')),
  ],
  [
    'deletes every value for an empty one',
    method('delete', (_, real, name, value) => (value ? real(name, value) : real(name))),
  ],
  ['ignores the value in has', method('has', (_, real, name) => real(name))],
  [
    'moves a pair that is set',
    method('set', (params, real, name, value) => {
      params.delete(name);
      real(name, value);
    }),
  ],
  ['is a copy of the query', getting('searchParams', (params) => new URLSearchParams(params))],
])('URLSearchParams %s', async (_, defect) => {
  await expectCaught(/^url-params/, defect);
});
