/** A place in the page: `#/<suite>/<vector>?name=value`. Each view checks the params it reads. */
export interface Route {
  suite?: string;
  vector?: string;
  params?: Params;
}

/** A param that is undefined or empty is left out of the link. */
export type Params = Record<string, string | undefined>;

export function parseRoute(fragment: string): Route {
  const [, path = '', query = ''] = /^#?\/?([^?]*)\??(.*)$/s.exec(fragment) ?? [];
  // People paste ids with their slashes unencoded, so all that follows the suite is the id.
  const [suite = '', ...rest] = path.split('/');
  return {
    suite: decode(suite) || undefined,
    vector: decode(rest.join('/')) || undefined,
    params: Object.fromEntries(new URLSearchParams(query)),
  };
}

export function hrefOf({ suite, vector, params = {} }: Route): string {
  const path = [suite, vector].flatMap((part) => (part ? [encode(part)] : [])).join('/');
  const pairs = Object.entries(params).flatMap(([name, value]) =>
    value ? [`${encode(name)}=${encode(value)}`] : [],
  );
  return `#/${path}${pairs.length > 0 ? `?${pairs.join('&')}` : ''}`;
}

export function wholeNumber(param: string | undefined): number | undefined {
  return param && /^(\d{1,15}|0x[\da-f]{1,12})$/i.test(param) ? Number(param) : undefined;
}

/** Also encodes what chat and Markdown would take for the end of a link. */
function encode(text: string): string {
  const wellFormed = text.replace(/\p{Surrogate}/gu, '\ufffd');
  return encodeURIComponent(wellFormed).replace(
    /[()'!*]|\.$/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
