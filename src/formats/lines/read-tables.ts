import { FLAKY, NOT_ANSWERED, type Pin } from '../../model/pins.ts';
import { InputError, type Place } from '../../model/errors.ts';
import { ENGINES, type Sighting } from '../../model/sightings.ts';
import type { InputFile, Requirement } from '../../model/tools.ts';
import { SKIPPED } from '../../model/vector.ts';
import { quote, suggest } from '../../model/words.ts';
import { isBlankOrComment, parseColumns } from './columns.ts';
import { scanLines } from './scan.ts';

/** Reads a small file whose lines all start with `tag`. */
export function readTable<Row>(
  file: InputFile,
  tag: string,
  names: readonly string[],
  toRow: (columns: string[], place: Place) => Row,
): Row[] {
  const rows: Row[] = [];
  scanLines(file.bytes, (line, number) => {
    if (isBlankOrComment(line)) return;
    const place = { file: file.path, line: number };
    rows.push(toRow(parseColumns(line, tag, names, place), place));
  });
  return rows;
}

export function readPins(file: InputFile): Pin[] {
  const names = ['implementation', 'id', 'field', 'value', 'reason'];
  return readTable(file, 'X', names, (columns, place) => {
    const [implementation = '', id = '', field = '', value = '', reason = ''] = columns;
    if (field === '*' && ![NOT_ANSWERED, SKIPPED, FLAKY].includes(value)) {
      throw new InputError(`the field * goes with ${NOT_ANSWERED}, ${SKIPPED} or ${FLAKY}`, place);
    }
    if (field !== '*' && [NOT_ANSWERED, FLAKY].includes(value)) {
      throw new InputError(`the value ${value} goes only with the field *`, place);
    }
    return { implementation, id, field, value, reason, place };
  });
}

export function readRequirements(file: InputFile): Requirement[] {
  const words = (list: string): string[] => (list === '-' ? [] : list.trim().split(/ +/));
  const names = ['id', 'vectors', 'tests', 'statement'];
  return readTable(file, 'Q', names, ([id = '', vectors = '', tests = '', statement = '']) => ({
    id,
    vectors: words(vectors),
    tests: words(tests),
    statement,
  }));
}

export function readSightings(file: InputFile): Sighting[] {
  const names = ['engine', 'id', 'kind', 'reason'];
  return readTable(file, 'S', names, ([engine = '', id = '', kind = '', reason = ''], place) => ({
    engine: oneOf(engine, ENGINES, 'engine', place),
    id,
    kind: oneOf(kind, ['wrong', 'crash'], 'kind', place),
    reason,
  }));
}

function oneOf<Word extends string>(
  word: string,
  choices: readonly Word[],
  name: string,
  place: Place,
): Word {
  const choice = choices.find((candidate) => candidate === word);
  if (choice !== undefined) return choice;
  throw new InputError(`unknown ${name} ${quote(word)}: ${suggest(word, choices)}`, place);
}
