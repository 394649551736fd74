// NIST's response files: paragraphs of `Name = value`, under headers in brackets.
import { InputError } from '../../model/errors.ts';
import type { Json, JsonObject } from '../../model/json.ts';
import { quote } from '../../model/words.ts';

type Pair = [name: string, value: string];
type Paragraph = Map<string, string[]>;

interface Section {
  headers: string[];
  paragraphs: Paragraph[];
}

/** NIST writes an empty value as `00`, beside a length of 0. */
const LENGTHS = [
  ['Len', 'Msg'],
  ['Mlen', 'Msg'],
  ['Plen', 'Payload'],
  ['Alen', 'Adata'],
] as const;
/** Each record has a copy of its headers, so their number is limited. */
const MAX_SHARED = 100;

export function parseRsp(text: string, file: string): Json {
  const sections = sectionsOf(text, file);
  const records: JsonObject[] = [];
  let [named, bare]: [JsonObject, JsonObject] = [{}, {}];
  for (const { headers, paragraphs } of sections) {
    const words = headers.filter((header) => !header.includes('='));
    const pairs = headers.filter((header) => header.includes('=')).flatMap(pairsOf);
    named = { ...named, ...Object.fromEntries(pairs) };
    if (words.length > 0)
      bare = { section: words.join(' '), ...Object.fromEntries(words.map((it) => [it, ''])) };

    let shared = { ...bare, ...named };
    const last = (headers.length > 0 ? paragraphs : sections.at(-1)!.paragraphs).at(-1);
    for (const paragraph of paragraphs) {
      if (Object.keys(shared).length > MAX_SHARED)
        throw new InputError(`past the limit of ${MAX_SHARED} values that records share`, { file });
      const members = Object.fromEntries(
        [...paragraph].map(([name, values]) => [name, values.length > 1 ? values : values[0]!]),
      );
      const record = { ...shared, ...members };
      // Such as a key, which stands once before the records that use it.
      if (last && ![...paragraph.keys()].some((name) => last.has(name))) {
        shared = record;
        if (headers.length === 0) named = record;
        continue;
      }
      for (const [length, value] of LENGTHS)
        if (record[length] === '0' && record[value] === '00') record[value] = '';
      records.push(record);
    }
  }
  return records;
}

/** The first section has no headers. */
function sectionsOf(text: string, file: string): Section[] {
  let section: Section = { headers: [], paragraphs: [] };
  const sections = [section];
  let paragraph: Paragraph | undefined;
  text.split(/\r\n?|\n/).forEach((untrimmed, at) => {
    const line = untrimmed.trim();
    if (line.startsWith('#')) return;
    if (line === '') paragraph = undefined;
    else if (line.startsWith('[') && line.endsWith(']')) {
      if (section.paragraphs.length > 0 || sections.length === 1)
        sections.push((section = { headers: [], paragraphs: [] }));
      section.headers.push(line.slice(1, -1).trim());
      paragraph = undefined;
    } else if (/^[^=[]+=|^[\w-]+$/.test(line)) {
      const [name, value] = pairOf(line);
      // The first name again starts a record, even where the empty line was lost.
      if (!paragraph || (paragraph.size > 1 && paragraph.keys().next().value === name))
        section.paragraphs.push((paragraph = new Map()));
      if (paragraph.has(name)) paragraph.get(name)!.push(value);
      else paragraph.set(name, [value]);
    } else {
      const cause = `${quote(line)} is not "Name = value", a [header] or a word such as FAIL`;
      throw new InputError(cause, { file, line: at + 1 });
    }
  });
  return sections;
}

function pairOf(line: string): Pair {
  const [name = '', ...value] = line.split('=');
  return [name.trim(), value.join('=').trim()];
}

/** `Alen = 0, Plen = 0` is two pairs, and `mod = L=2048, N=224` is one. */
function pairsOf(header: string): Pair[] {
  const parts = header.split(',');
  return parts.every((part) => part.split('=').length === 2) ? parts.map(pairOf) : [pairOf(header)];
}
