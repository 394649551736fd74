import { printParseErrorCode, visit } from 'jsonc-parser';
import { InputError, messageOf } from '../../model/errors.ts';
import { MAX_JSON_DEPTH, parseJson, type Json } from '../../model/json.ts';
import { formatCount, quote } from '../../model/words.ts';

export function parseJsonTable(text: string, file: string): Json {
  return parseFrom(1, text, file);
}

export function parseJsonLines(text: string, file: string): Json {
  return text
    .split(/\r\n?|\n/)
    .flatMap((line, at) => (/\S/.test(line) ? [parseFrom(at + 1, line, file)] : []));
}

function parseFrom(firstLine: number, text: string, file: string): Json {
  try {
    return parseJson(text);
  } catch (error) {
    findFault(text, (cause, line) => {
      throw new InputError(cause, { file, line: firstLine + line });
    });
    throw new InputError(`not JSON: ${messageOf(error)}`, { file, line: firstLine });
  }
}

/** Engines do not always say where, so a slower parser looks for the place. */
function findFault(text: string, refuse: (cause: string, line: number) => never): void {
  const open: Set<string>[] = [];
  const begin = (_offset: number, _length: number, line: number): void => {
    if (open.push(new Set()) > MAX_JSON_DEPTH)
      refuse(`past the limit of ${formatCount(MAX_JSON_DEPTH)} levels of nesting`, line);
  };
  const end = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty: (name, _offset, _length, line) => {
        if (open.at(-1)!.has(name)) refuse(`the member ${quote(name)} is repeated`, line);
        open.at(-1)!.add(name);
      },
      onError: (code, offset, length, line, column) => {
        const cause = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
        const where = length > 0 ? quote(text.slice(offset, offset + length)) : 'the end';
        refuse(`not JSON: ${cause.toLowerCase()} at ${where}, in column ${column + 1}`, line);
      },
    },
    { disallowComments: true },
  );
}
