import {
  CORE_SCHEMA,
  defineMappingTag,
  defineScalarTag,
  defineSequenceTag,
  floatCoreTag,
  intCoreTag,
  loadAll,
  mergeTag,
  NOT_RESOLVED,
  YAMLException,
  type ScalarTagDefinition,
} from 'js-yaml';
import { InputError } from '../../model/errors.ts';
import { isJsonObject, type Json, type JsonObject } from '../../model/json.ts';
import { formatCount } from '../../model/words.ts';
import { MAX_DEPTH, numberOf, setMember, spelling } from './members.ts';

/** JSON has no bytes, so `!!binary` becomes an object with this one member, in base64. */
export const BINARY = '!!binary';

/** What aliases may add to a file, counting one for each value and each character. */
const MAX_EXPANSION = 50_000_000;
const MAX_MERGED_KEYS = 5_000_000;

function asWritten(tag: ScalarTagDefinition): ScalarTagDefinition {
  const resolve = (text: string): unknown =>
    tag.checkPattern(text) ? numberOf(text) : NOT_RESOLVED;
  return { ...tag, resolve };
}

function nameOf(key: unknown): string | undefined {
  const value = key as Json;
  if (typeof value === 'string') return value;
  return Array.isArray(value) || isJsonObject(value) ? undefined : spelling(value);
}

const MAPPING = {
  addPair: (object: JsonObject, key: unknown, value: unknown): string => {
    const name = nameOf(key);
    if (name === undefined) return 'a key is a list or a mapping';
    setMember(object, name, value as Json);
    return '';
  },
  has: (object: JsonObject, key: unknown): boolean =>
    nameOf(key) !== undefined && Object.hasOwn(object, nameOf(key)!),
  keys: Object.keys,
  get: (object: JsonObject, key: unknown): unknown => object[nameOf(key)!],
  identify: (): boolean => false,
};

/** A file's own tag, such as `!code`, becomes an object with that one member. */
const OWN_TAG = { matchByTagPrefix: true, identify: (): boolean => false };
const OWN_TAGS = [
  defineScalarTag('!', { ...OWN_TAG, resolve: (text, _, tag) => ({ [tag]: text }) }),
  defineSequenceTag<Record<string, unknown[]>>('!', {
    ...OWN_TAG,
    create: (tag) => ({ [tag]: [] }),
    addItem: (tagged, item) => void Object.values(tagged)[0]!.push(item),
  }),
  defineMappingTag<Record<string, JsonObject>>('!', {
    ...MAPPING,
    ...OWN_TAG,
    create: (tag) => ({ [tag]: {} }),
    addPair: (tagged, key, value) => MAPPING.addPair(Object.values(tagged)[0]!, key, value),
    has: (tagged, key) => MAPPING.has(Object.values(tagged)[0]!, key),
  }),
];

const SCHEMA = CORE_SCHEMA.withTags(
  mergeTag,
  asWritten(intCoreTag),
  asWritten(floatCoreTag),
  defineScalarTag('tag:yaml.org,2002:timestamp', { resolve: String, identify: () => false }),
  defineScalarTag('tag:yaml.org,2002:binary', {
    resolve: (text) => ({ [BINARY]: text.replace(/\s/g, '') }),
    identify: () => false,
  }),
  defineMappingTag<JsonObject>('tag:yaml.org,2002:map', { ...MAPPING, create: () => ({}) }),
  ...OWN_TAGS,
);

/** Several documents give a list of them. */
export function parseYaml(text: string, file: string): Json {
  const limits = { maxDepth: MAX_DEPTH, maxAliases: -1, maxTotalMergeKeys: MAX_MERGED_KEYS };
  try {
    const documents = loadAll(text, { schema: SCHEMA, ...limits }).filter((it) => it !== null);
    const table = (documents.length === 1 ? documents[0] : documents) as Json;
    checkAliases(table, text.length + MAX_EXPANSION, file);
    return table;
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const line = error.mark && error.mark.line + 1;
    throw new InputError(`cannot read it as YAML: ${error.reason}`, { file, line });
  }
}

/** Aliases share their values, so a small file can stand for a huge or an endless one. */
function checkAliases(table: Json, most: number, file: string): void {
  let size = 0;
  const walk = (value: Json, depth: number): void => {
    size += typeof value === 'string' ? value.length + 1 : 1;
    if (size > most) {
      const limit = `${formatCount(MAX_EXPANSION)} values and characters`;
      throw new InputError(`its aliases expand past the limit of ${limit}`, { file });
    }
    if (depth > MAX_DEPTH) {
      const cause = `an alias holds itself, or nests past the limit of ${MAX_DEPTH} levels`;
      throw new InputError(cause, { file });
    }
    if (Array.isArray(value)) for (const item of value) walk(item, depth + 1);
    else if (isJsonObject(value)) {
      for (const name in value) {
        size += name.length;
        walk(value[name]!, depth + 1);
      }
    }
  };
  walk(table, 0);
}
