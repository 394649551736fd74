// Sources: published corpora, read as they are. manifest-schema.ts describes their members.
import type { Corpus, CorpusEntry } from '../../model/corpus.ts';
import type { Recording } from '../lines/recording.ts';
import { InputError } from '../../model/errors.ts';
import { MAX_PAYLOAD_BYTES, PAYLOAD_LIMIT } from '../../model/limits.ts';
import { OK, OUTPUT, REFUSED, type Layout, type Typing } from '../../model/types.ts';
import { ANY, EITHER, type Answer } from '../../model/vector.ts';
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

export interface SourceCorpus extends Typing {
  golden: Recording;
  /** The fields that the sources give. */
  fields: string[];
  notices: string[];
  /**
   * By vector id, where each file is a case: the path in `files` of its expected output, even if
   * that is missing. A case that must be refused has none.
   */
  expectedFiles: Map<string, string>;
}

/** Adds the vectors of some sources to `corpus`. Their answers are the recording `golden`. */
export function readSources(
  sources: readonly Source[],
  files: Files,
  corpus: Corpus,
  layout: Partial<Layout> = {},
): SourceCorpus {
  const { accepts = DEFAULT_ACCEPTS } = layout;
  const fields = fieldsOfSources(sources, layout);
  const types = typesOfSources(sources, layout);
  const [hasVerdict, hasOutput] = [fields.includes(accepts.field), fields.includes(OUTPUT)];
  const verdicts = { accept: accepts.values[0] ?? OK, refuse: REFUSED, either: EITHER };
  const firstRow = corpus.size;
  // By row, because an object for each of a million answers would double the time to load them.
  const demands: SourceCase['demand'][] = [];
  const outputs: (string | undefined)[] = [];
  const titles: (string | undefined)[] = [];
  const missing = new Map<string, string>();
  const expectedFiles = new Map<string, string>();
  const repeats = new Map<string, number>();

  const uniqueId = (wanted: string): string => {
    let id = wanted;
    while (corpus.rowOf(id) !== undefined) {
      const count = (repeats.get(wanted) ?? 1) + 1;
      repeats.set(wanted, count);
      id = `${wanted}~${count}`;
    }
    return id;
  };
  let [group, op] = ['-', '-'];
  const add = (it: SourceCase): void => {
    const id = uniqueId(oneLine(it.id));
    if (it.group !== group) group = oneLine(it.group);
    if (it.op !== op) op = oneLine(it.op);
    corpus.add(id, entryOf(id, group, op, it.payload));
    if (it.expectedFile !== undefined) expectedFiles.set(id, it.expectedFile);
    if (it.fault !== undefined) missing.set(id, it.fault);
    demands.push(it.demand);
    outputs.push(it.output);
    titles.push(it.title);
  };
  const answerTo = (id: string): Answer | undefined => {
    const at = (corpus.rowOf(id) ?? -1) - firstRow;
    const [demand, output, title] = [demands[at], outputs[at], titles[at]];
    if (!demand || missing.has(id)) return undefined;
    const values: Answer['fields'] = {};
    // Where either verdict will do and there is no output to check, nothing is decided.
    const isOpen = demand === 'either' && output === undefined;
    if (hasVerdict) values[accepts.field] = isOpen ? ANY : verdicts[demand];
    if (output !== undefined) values[OUTPUT] = output;
    else if (hasOutput && isOpen) values[OUTPUT] = ANY;
    return title ? { fields: values, note: oneLine(title) } : { fields: values };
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
    const before = corpus.size;
    const read = source.input === undefined ? readFileCases : readTableCases;
    read(source, findFiles(source, files), reading);
    if (corpus.size === before)
      throw new InputError(`${[source.files].flat().map(quote).join(', ')} gives no case`);
  }
  const [repeated] = repeats.keys();
  if (repeated !== undefined) {
    const example = `${quote(repeated)} and ${quote(`${repeated}~2`)}`;
    notices.push(`made ${plural(repeats.size, 'repeated id')} unique, as in ${example}.`);
  }
  const source = "the suite's sources";
  const golden = {
    name: 'golden',
    source,
    answers: { get: answerTo },
    missing,
    ...(hasVerdict && { accepts }),
  };
  return { golden, fields, types, notices, expectedFiles };
}

function entryOf(
  id: string,
  group: string,
  op: string,
  payload: SourceCase['payload'],
): CorpusEntry {
  const isHex = typeof payload === 'object' && 'hex' in payload;
  if ((isHex ? payload.hex.length / 2 : payload.length) > MAX_PAYLOAD_BYTES)
    throw new InputError(`${quote(id)} is past ${PAYLOAD_LIMIT}`);
  return isHex ? `V\t${id}\t${group}\t${op}\t${payload.hex || '-'}` : { id, group, op, payload };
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
