// Answers the URL ops with whatwg-url, and adds no check of its own: node url.mjs VECTORS
import { URL, URLSearchParams } from 'whatwg-url';
import { serve, versionOf } from './protocol.mjs';

const PARTS = 'href protocol username password host hostname port pathname search hash origin';

const write = (value) =>
  JSON.stringify(value).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

function partsOf(url) {
  const parts = PARTS.split(' ').filter((name) => url[name] !== '');
  const decided = parts.filter((name) => name !== 'origin' || url.protocol !== 'file:');
  return Object.fromEntries(decided.map((name) => [name, url[name]]));
}

function perform(steps, params, url) {
  const read = JSON.parse(steps).flatMap(([name, ...values]) => {
    if (!(name in params)) url[name] = values[0];
    const result = params[name]?.(...values);
    return result === undefined ? [] : [result?.next ? [...result] : result];
  });
  return read.length > 0 ? read : undefined;
}

const CALLS = {
  'new URL': (values) => partsOf(new URL(...values)),
  'URL.parse': (values) => URL.parse(...values) && partsOf(URL.parse(...values)),
  'URL.canParse': (values) => URL.canParse(...values),
};

serve(['whatwg-url', versionOf('whatwg-url'), `whatwg-url and ${versionOf('tr46')}, from npm`], {
  url: (call, values) => write(CALLS[call](JSON.parse(values))),
  'url-steps': (href, steps) => {
    const url = new URL(`${href}`);
    const read = perform(steps, url.searchParams, url);
    return write({ ...partsOf(url), params: [...url.searchParams], read });
  },
  'url-params': (init, steps) => {
    const params = new URLSearchParams(JSON.parse(init));
    const read = perform(steps, params);
    return write({ text: `${params}`, params: [...params], size: params.size, read });
  },
});
