// A table's file as JSON, whatever its format.
import { encodingOf } from '../../model/bytes.ts';
import { InputError } from '../../model/errors.ts';
import type { Json } from '../../model/json.ts';
import type { InputFile } from '../../model/tools.ts';
import { own } from '../../model/words.ts';
import { TABLE_FORMATS, type TableFormat } from '../manifest.ts';
import { parseDelimited } from './delimited.ts';
import { parseExamples } from './examples.ts';
import { extensionOf } from './paths.ts';
import { parseJsonLines, parseJsonTable } from './json-table.ts';
import { parseRsp } from './rsp.ts';
import { parseToml } from './toml.ts';
import { parseYaml } from './yaml.ts';

const MAX_TABLE_MIB = 256;
/** The parsers of these two take many times the memory of the text. */
const MAX_MIB: Partial<Record<TableFormat, number>> = { yaml: 64, toml: 16 };
const OTHER_EXTENSIONS: Record<string, TableFormat> = { ndjson: 'jsonl', yml: 'yaml', tab: 'tsv' };

type Parser = (text: string, file: string, names: readonly string[]) => Json;

const PARSERS: Record<TableFormat, Parser> = {
  json: parseJsonTable,
  jsonl: parseJsonLines,
  yaml: parseYaml,
  toml: parseToml,
  csv: (text, file, names) => parseDelimited(text, file, ',', names),
  tsv: (text, file, names) => parseDelimited(text, file, '\t', names),
  rsp: parseRsp,
  examples: parseExamples,
};

/** The format that a file's extension names, if any. */
export function formatOf(path: string): TableFormat | undefined {
  const extension = extensionOf(path).toLowerCase();
  return TABLE_FORMATS.find((it) => it === extension) ?? own(OTHER_EXTENSIONS, extension);
}

/** `names` are members that its cases should have. They help to find the header of a spreadsheet. */
export function parseTable(
  file: InputFile,
  format = formatOf(file.path),
  names: readonly string[] = [],
): Json {
  const place = { file: file.path };
  if (!format) {
    const cause = `its extension names no format: set "format" to one of ${TABLE_FORMATS.join(', ')}`;
    throw new InputError(cause, place);
  }
  const most = MAX_MIB[format] ?? MAX_TABLE_MIB;
  if (file.bytes.length > most * 2 ** 20)
    throw new InputError(`past the limit of ${most} MiB for a table in ${format}`, place);
  return PARSERS[format](decode(file), file.path, names);
}

function decode({ path, bytes }: InputFile): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const line = new TextDecoder(encoding).decode(bytes).split('\ufffd', 1)[0]!.split('\n').length;
    throw new InputError(`not ${encoding.toUpperCase()}: save it as UTF-8`, { file: path, line });
  }
}
