const PARTS = 'href origin protocol username password host hostname port pathname search hash';

export default function parse({ input, base }) {
  const url = new URL(input, base ?? undefined);
  return Object.fromEntries(PARTS.split(' ').map((part) => [part, url[part]]));
}
