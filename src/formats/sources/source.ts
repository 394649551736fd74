// Sources: published corpora, read as they are. docs/sources.md has the rules.
import { InputError } from '../../model/errors.ts';
import { MAX_PAYLOAD_BYTES, MAX_VECTORS, PAYLOAD_LIMIT } from '../../model/limits.ts';
import type { ImportedCorpus } from '../../model/tools.ts';
import { OK, OUTPUT, REFUSED, type Layout, type Typing } from '../../model/types.ts';
import { ANY, EITHER, type Answer, type Vector } from '../../model/vector.ts';
import { plural, quote } from '../../model/words.ts';
import type { Files } from '../files.ts';
import type { Source } from '../manifest.ts';
import { companionsOf, readFileCases } from './file-cases.ts';
import { findFiles, outsideFolder } from './find-files.ts';
import { DEFAULT_ACCEPTS } from './golden.ts';
import { isOutside } from './paths.ts';
import type { Reading, SourceCase } from './source-case.ts';
import { fieldsOfSources, typesOfSources } from './source-layout.ts';
import { readTableCases } from './table-cases.ts';

export interface SourceCorpus extends ImportedCorpus, Typing {
  /** The fields that the sources give. */
  fields: string[];
  notices: string[];
  /**
   * By vector id, where each file is a case: the path in `files` of its expected output, even if
   * that is missing. A case that must be refused has none.
   */
  expectedFiles: Map<string, string>;
}

/** The vectors of some sources, and their answers as the recording `golden`. */
export function readSources(
  sources: readonly Source[],
  files: Files,
  layout: Partial<Layout> = {},
): SourceCorpus {
  const { accepts = DEFAULT_ACCEPTS } = layout;
  const fields = fieldsOfSources(sources, layout);
  const types = typesOfSources(sources, layout);
  const [hasVerdict, hasOutput] = [fields.includes(accepts.field), fields.includes(OUTPUT)];
  const verdicts = { accept: accepts.values[0] ?? OK, refuse: REFUSED, either: EITHER };
  const vectors: Vector[] = [];
  const answers = new Map<string, Answer>();
  const missing = new Map<string, string>();
  const expectedFiles = new Map<string, string>();
  const repeats = new Map<string, number>();

  const uniqueId = (wanted: string): string => {
    let id = wanted;
    while (answers.has(id) || (missing.size > 0 && missing.has(id))) {
      const count = (repeats.get(wanted) ?? 1) + 1;
      repeats.set(wanted, count);
      id = `${wanted}~${count}`;
    }
    return id;
  };
  let [group, op] = ['-', '-'];
  const add = (it: SourceCase): void => {
    const id = uniqueId(oneLine(it.id));
    if (it.payload.length > MAX_PAYLOAD_BYTES)
      throw new InputError(`${quote(id)} is past ${PAYLOAD_LIMIT}`);
    if (vectors.length === MAX_VECTORS.program)
      throw new InputError(`past the limit of ${plural(vectors.length, 'vector')} in a run`);
    if (it.group !== group) group = oneLine(it.group);
    if (it.op !== op) op = oneLine(it.op);
    vectors.push({ id, group, op, payload: it.payload });
    if (it.expectedFile !== undefined) expectedFiles.set(id, it.expectedFile);
    if (it.fault !== undefined) return void missing.set(id, it.fault);
    const values: Answer['fields'] = {};
    // Where either verdict will do and there is no output to check, nothing is decided.
    const isOpen = it.demand === 'either' && it.output === undefined;
    if (hasVerdict) values[accepts.field] = isOpen ? ANY : verdicts[it.demand];
    if (it.output !== undefined) values[OUTPUT] = it.output;
    else if (hasOutput && isOpen) values[OUTPUT] = ANY;
    answers.set(id, it.title ? { fields: values, note: oneLine(it.title) } : { fields: values });
  };

  const outside = outsideFolder(sources);
  const shown = (path: string): string =>
    isOutside(path) && path.startsWith(outside) ? path.slice(outside.length) : path;
  const notices: string[] = [];
  const reading: Reading = {
    files,
    types: { input: types.input ?? 'bytes', output: types[OUTPUT] ?? 'bytes' },
    shown,
    add,
    notices,
  };
  for (const source of sources) {
    const before = vectors.length;
    const read = source.input === undefined ? readFileCases : readTableCases;
    read(source, findFiles(source, files), reading);
    if (vectors.length === before)
      throw new InputError(`${[source.files].flat().map(quote).join(', ')} gives no case`);
  }
  const [repeated] = repeats.keys();
  if (repeated !== undefined) {
    const example = `${quote(repeated)} and ${quote(`${repeated}~2`)}`;
    notices.push(`made ${plural(repeats.size, 'repeated id')} unique, as in ${example}.`);
  }
  const source = "the suite's sources";
  const golden = { name: 'golden', source, answers, missing, ...(hasVerdict && { accepts }) };
  return { vectors, recordings: [golden], fields, types, notices, expectedFiles };
}

/** Every file that a source would read. It is for `readSources` to say what is wrong with one. */
export function filesOfSource(source: Source, files: Files): string[] {
  try {
    const paths = findFiles(source, files);
    const companions = source.input === undefined ? companionsOf(source, paths) : [];
    return [source.list ?? [], paths, companions.filter(files.has)].flat();
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

const NOT_FOR_A_LINE = /[\t\r\n\ud800-\udfff]|^ | $/;

/** As a column of a V line or an R line can hold it. */
function oneLine(text: string): string {
  if (!NOT_FOR_A_LINE.test(text)) return text;
  const line = text.replace(/[\t\r\n]+/g, ' ').replace(/\p{Cs}/gu, '\ufffd');
  return line.trim() || '-';
}
