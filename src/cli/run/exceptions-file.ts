import { utf8 } from '../../model/bytes.ts';
import { answersTo } from '../../model/column.ts';
import type { Comparison } from '../../model/comparison.ts';
import type { Pin } from '../../model/pins.ts';
import { proposePins, type Proposal } from '../../report/propose-pins.ts';
import { InputError } from '../../model/errors.ts';
import { hasLostBytes, NOT_UTF8, splitColumns } from '../../formats/lines/columns.ts';
import { readPins } from '../../formats/lines/read-tables.ts';
import { scanLines } from '../../formats/lines/scan.ts';
import { formatComment, formatPin } from '../../formats/lines/write.ts';
import type { InputFile } from '../../model/tools.ts';
import { plural, quote, suggest } from '../../model/words.ts';
import { ROLE } from '../../pack/suite-inputs.ts';
import { claimOutput } from '../support/claim.ts';
import { earlierFile, updateFile } from '../support/output.ts';
import { warn } from '../support/terminal.ts';

const HEAD = formatComment('X\timplementation\tid\tfield\tvalue\treason');

interface ExceptionsFile {
  lines: string[];
  /** By line number. */
  pins: Map<number, Pin>;
  lineEnd: string;
}

/** Refuses, before the run, a file that holds anything but exceptions. */
export function claimExceptions(path: string): void {
  claimOutput(path, [ROLE.exceptions]);
  parse(earlierFile(path));
}

/** Changes only the lines that this run shows to be wrong, and adds those that it lacks. */
export async function writeExceptions(
  comparison: Comparison,
  path: string,
  suspect?: string,
): Promise<void> {
  if (suspect !== undefined && !comparison.columns.some(({ info }) => answersTo(info, suspect))) {
    const hint = suggest(
      suspect,
      comparison.columns.map(({ name }) => name),
    );
    throw new InputError(`--impl: there is no column ${quote(suspect)}: ${hint}`);
  }
  let proposal!: Proposal;
  await updateFile(path, [ROLE.exceptions], (earlier) => {
    const file = parse(earlier);
    proposal = proposePins(comparison, suspect, [...file.pins.values()]);
    return revise(file, proposal).map((line) => line + file.lineEnd);
  });
  const { pins, beyondHelp } = proposal;
  const blank = pins.filter(({ reason }) => reason === '').length;
  warn(
    `wrote ${plural(pins.length, 'exception')} to ${path}, with ${plural(blank, 'reason')} to fill in`,
  );
  if (beyondHelp.length === 0) return;
  const count = plural(beyondHelp.length, 'vector');
  warn(
    `no exception can help ${count} that too few columns answer, such as ${quote(beyondHelp[0]!)}`,
  );
}

function parse(file: InputFile | undefined): ExceptionsFile {
  if (!file) return { lines: [HEAD], pins: new Map(), lineEnd: '\n' };
  const lines: string[] = [];
  scanLines(file.bytes, (line, number, lossy) => {
    if (hasLostBytes(line, lossy))
      throw new InputError(NOT_UTF8, { file: file.path, line: number });
    lines.push(line);
  });
  // A reason that an earlier run left to fill in is no mistake here.
  const isUnexplained = (line: string): boolean => splitColumns(line.trimEnd()).length === 5;
  const filled = lines.map((line) => (isUnexplained(line) ? `${line.trimEnd()}\t?` : line));
  const pins = readPins({ ...file, bytes: utf8(filled.join('\n')) }).map((pin): [number, Pin] => {
    const number = pin.place!.line!;
    return [number, isUnexplained(lines[number - 1]!) ? { ...pin, reason: '' } : pin];
  });
  return { lines, pins: new Map(pins), lineEnd: file.bytes.includes(0x0d) ? '\r\n' : '\n' };
}

function revise({ lines, pins }: ExceptionsFile, { pins: wanted, heirs }: Proposal): string[] {
  const unplaced = new Set(wanted);
  const revised = lines.flatMap((line, index) => {
    const pin = pins.get(index + 1);
    if (!pin || unplaced.delete(pin)) return line;
    const successors = (heirs.get(pin) ?? []).filter((heir) => unplaced.delete(heir));
    // The reason was given for another answer, so it waits in a comment for somebody to review.
    const outdated = pin.reason !== '' && successors.some(({ reason }) => reason === '');
    return [...(outdated ? [formatComment(`Was: ${line}`)] : []), ...successors.map(formatPin)];
  });
  return [...revised, ...[...unplaced].map(formatPin)];
}
