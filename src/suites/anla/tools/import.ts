import { decodeTextFile, sha256Hex, utf8 } from '../../../model/bytes.ts';
import { InputError } from '../../../model/errors.ts';
import type { ImportedCorpus, InputFile } from '../../../model/tools.ts';
import type { Answer, Vector } from '../../../model/vector.ts';
import { quote } from '../format/errors.ts';
import { JsonError, parseJson } from '../json/parse.ts';
import { isObject, member, type Json } from '../json/value.ts';
import { BYTE_EXACT } from '../ops/envelope.ts';
import { looksLikeArchive } from './survey.ts';

interface Case {
  name: string;
  envelope: Uint8Array;
  isByteExact: boolean;
}

/**
 * An archive becomes a `verify` and a `strip` vector, and a case of a fixtures file a `pack` vector.
 * An archive that is named after a byte-exact case is also the recorded answer to that case.
 */
export function importFiles(files: InputFile[]): ImportedCorpus | undefined {
  const archives = files.filter((file) => looksLikeArchive(file.bytes));
  const cases = files.filter((file) => !looksLikeArchive(file.bytes)).flatMap(readFixtures);
  if (archives.length + cases.length === 0) return undefined;

  const vectors = new Map<string, Vector>();
  const add = (name: string, group: string, op: string, payload: Uint8Array): string => {
    const stem = name.replace(/[\s\p{Cc}*]/gu, '_');
    let id = `${stem}.${op}`;
    for (let copy = 2; vectors.has(id); copy++) id = `${stem}-${copy}.${op}`;
    vectors.set(id, { id, group, op, payload });
    return id;
  };
  const answers = new Map<string, Answer>();
  const archivesByName = new Map(archives.map((file) => [stemOf(file), file.bytes]));
  for (const { name, envelope, isByteExact } of cases) {
    const id = add(name, 'T-XIM', 'pack', envelope);
    const archive = isByteExact && archivesByName.get(name);
    if (archive)
      answers.set(id, { fields: { archive: sha256Hex(archive) }, artifacts: { archive } });
  }
  for (const file of archives) {
    add(stemOf(file), 'T-FRZ', 'verify', file.bytes);
    add(stemOf(file), 'T-AUX', 'strip', file.bytes);
  }
  const frozen = { name: 'frozen', source: 'the archives named after the cases', answers };
  return { vectors: [...vectors.values()], recordings: answers.size > 0 ? [frozen] : [] };
}

function stemOf({ path }: InputFile): string {
  return path.slice(path.lastIndexOf('/') + 1).replace(/(?<=.)\.anla$/i, '');
}

function readFixtures({ path, bytes }: InputFile): Case[] {
  if (!decodeTextFile(bytes.subarray(0, 1024)).trimStart().startsWith('{')) return [];
  const text = decodeTextFile(bytes);
  if (!/"trees"\s*:/.test(text) || !/"cases"\s*:/.test(text)) return [];
  const fail = (cause: string, line?: number): never => {
    throw new InputError(cause, { file: path, line });
  };
  if (text.includes('\ufffd')) fail('not UTF-8: save it so, and write any U+FFFD as \\ufffd');

  // Trees and plans are carried over as text, since `4096.0` and `4096` get different verdicts.
  const sources = new Map<Json, string>();
  let root: Json = null;
  try {
    root = parseJson(text, (steps, start, end, value) => {
      if (steps.length <= 3 && isObject(value)) sources.set(value, text.slice(start, end));
    });
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    fail(`not JSON: ${error.message}`, text.slice(0, error.at).split('\n').length);
  }
  const cases = member(root, 'cases');
  if (!Array.isArray(cases) || cases.length === 0) return fail('"cases" must list some cases');

  return cases.map((entry, index) => {
    const string = (key: string): string => {
      const value = member(entry, key);
      return typeof value === 'string' ? value : fail(`cases[${index}].${key} must be a string`);
    };
    const source = (value: Json | undefined, cause: string): string =>
      compact(sources.get(value ?? null) ?? fail(`cases[${index}] ${cause}`));
    const treeName = string('tree');
    const isByteExact = member(entry, BYTE_EXACT) !== false;
    const members = [
      `"tree":${source(member(member(root, 'trees'), treeName), `names the missing tree ${quote(treeName)}`)}`,
      `"plan":${source(member(entry, 'plan'), 'has no plan object')}`,
      `"uuid":${JSON.stringify(string('uuid'))}`,
      `"created_ns":${JSON.stringify(string('created_ns'))}`,
      `"${BYTE_EXACT}":${isByteExact}`,
    ];
    return { name: string('id'), envelope: utf8(`{${members.join(',')}}`), isByteExact };
  });
}

function compact(json: string): string {
  return json.replace(/("[^"\\]*(?:\\.[^"\\]*)*")|\s+/g, '$1');
}
