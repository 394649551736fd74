import type { Random } from '../../../model/random.ts';
import { BYTE_EXACT } from '../ops/envelope.ts';
import { fromByteText, toByteText } from './json-text.ts';
import {
  at,
  BLIND_EDITS,
  editValue,
  ODD_PATHS,
  oneOf,
  RESPELLINGS,
  type TextEdit,
} from './mutate-json.ts';

const NAME_PARTS = ['a', 'b', '0', '.', '/', '/', '\\\\', '\\n', '\\uff5e', '\\ud83d\\ude00'];
const PATTERN_PARTS = [...NAME_PARTS, '*', '*', '**', '?', '?', '[a]', '.txt'];

function word(parts: string[], random: Random): string {
  return `"${Array.from({ length: random.between(1, 4) }, () => random.pick(parts)).join('')}"`;
}

function withElement(array: string, element: string): string {
  return /^\[\s*\]$/.test(array) ? `[${element}]` : `[${element},${array.slice(1)}`;
}

function newFile(random: Random): string {
  const length = random.pick([0, 1, 16, 17, 64, random.below(600)]);
  const content = random.oneIn(2)
    ? `"lcg":{"seed":${random.below(4)},"length":${length}}`
    : `"repeat":{"pattern_base64":"QU5MQQ==","length":${length}}`;
  return `{"path":${word(NAME_PARTS, random)},${content}}`;
}

function newChunking(random: Random): string {
  const avg = 2 ** random.pick([1, 3, 5, 6, 8, 10, 28, 31]) + (random.oneIn(16) ? 1 : 0);
  const min = random.pick([1, 8, Math.floor(avg / 4), avg - 1, avg]);
  const max = random.pick([avg, avg + 1, avg * 4, 2 ** 40]);
  const profile = '"algorithm":"fastcdc","version":"anla-cdc-1","gear_table_id":"anla-gear-1"';
  return `{${profile},"min":${min},"avg":${avg},"max":${max},"normalization":${random.below(4)}}`;
}

const ENVELOPE_EDITS: TextEdit[] = [
  editValue(at(/\.path$|^tree\.directories\.\d+$/), oneOf(ODD_PATHS)),
  editValue(at(/\.path$|^tree\.name$/), (_, random) => word(NAME_PARTS, random)),
  editValue(at(/^tree\.files$/), (files, random) => withElement(files, newFile(random))),
  editValue(at(/^tree\.files\.\d+$/), (file) => `${file},${file}`),
  editValue(at(/^tree\.directories$/), (all, random) => withElement(all, word(NAME_PARTS, random))),
  editValue(at(/^plan\.exclude_globs$/), (all, random) =>
    withElement(all, word(PATTERN_PARTS, random)),
  ),
  editValue(at(/^plan\.chunk_size$/), oneOf(['0', '7', '16', '17', '64', '4294967296'])),
  editValue(at(/^plan\.compression$/), oneOf(['"auto"', '"deflate"', '"store"', '"zstd"'])),
  editValue(at(/^plan\.deflate_level$/), oneOf(['-1', '0', '9', '10'])),
  editValue(at(/^plan\.preserve_mtime$/), oneOf(['true', 'false', '1'])),
  editValue(
    at(/^plan$/),
    (plan, random) => `${plan.slice(0, -1)},"chunking":${newChunking(random)}}`,
  ),
  editValue(at(/\.length$/), oneOf(['0', '1', '255', '134217729', '9007199254740991'])),
  editValue(at(/_ns$/), oneOf(['"0"', '"-0"', '"-1"', '"007"', '"18446744073709551616"', '"1e3"'])),
];

/** Generated content longer than this would make every mutant of the envelope slow. */
const LONG_CONTENT = /("length":\s*)\d{5,}/g;

export function mutateEnvelope(payload: Uint8Array, random: Random): Uint8Array | undefined {
  const edits = random.oneIn(4) ? random.pick([RESPELLINGS, BLIND_EDITS]) : ENVELOPE_EDITS;
  const text = random.pick(edits)(toByteText(payload).replace(LONG_CONTENT, '$1 3000'), random);
  if (text === undefined) return undefined;
  // Encoders rightly differ, so a mutant that might be compressed must not claim exact bytes.
  const isStored = /"compression":\s*"store"/.test(text) && !/"(auto|deflate)"/.test(text);
  return fromByteText(isStored ? text : text.replace(/\}(\s*)$/, `,"${BYTE_EXACT}":false}$1`));
}
