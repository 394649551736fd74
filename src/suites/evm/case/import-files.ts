import { decodeTextFile, utf8 } from '../../../model/bytes.ts';
import type { ImportedCorpus, InputFile } from '../../../model/tools.ts';
import type { Answer, Vector } from '../../../model/vector.ts';
import { isObject } from './json-node.ts';

const CASE_START = /^\{[^]*?"(?:pre_state|test_case_name|expected_ssr_root)"/;

/** One vector for each `KaysentinelTestCase` file. Files of other kinds are passed over. */
export function importFiles(files: InputFile[]): ImportedCorpus | undefined {
  const texts = files.map(({ path, bytes }) => ({
    path,
    text: decodeTextFile(bytes).replaceAll('\r\n', '\n').trim(),
  }));
  if (!texts.some(({ text }) => CASE_START.test(text))) return undefined;

  const vectors = new Map<string, Vector>();
  const answers = new Map<string, Answer>();
  for (const { path, text } of texts) {
    // Among test cases, a JSON file that is cut short is a lost case and not another kind of file.
    if (!CASE_START.test(text) && !/\.json$/i.test(path)) continue;
    const json = parse(path, text);
    if (!isObject(json) || !('pre_state' in json || 'transaction' in json)) continue;
    const id = unusedId(json.test_case_name, path, vectors);
    vectors.set(id, { id, group: 'imported', op: 'tx', payload: utf8(text) });
    const root = expectedRoot(json.expected_ssr_root ?? '', path);
    if (root !== '') answers.set(id, { fields: { root } });
  }
  if (vectors.size === 0) return undefined;
  const recording = { name: 'expected', source: 'expected_ssr_root in each file', answers };
  return { vectors: [...vectors.values()], recordings: answers.size > 0 ? [recording] : [] };
}

function parse(path: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`${path}: not a JSON test case: ${String(error)}`, { cause: error });
  }
}

function unusedId(name: unknown, path: string, taken: ReadonlyMap<string, Vector>): string {
  const wanted = oneWord(typeof name === 'string' ? name : '') || oneWord(path);
  let id = taken.has(wanted) ? oneWord(path) : wanted;
  for (let copy = 2; taken.has(id); copy++) id = `${wanted}-${copy}`;
  return id;
}

/** A placeholder that is not even hex is kept, so that it shows as a disagreement. */
function expectedRoot(value: unknown, path: string): string {
  if (typeof value !== 'string') throw new Error(`${path}: expected_ssr_root is not a string`);
  return oneWord(value).toLowerCase().replace(/^0x/, '');
}

function oneWord(text: string): string {
  return text.trim().replace(/[\s\p{Cc}]+/gu, '-');
}
