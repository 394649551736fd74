// The text report on stdout is for the person who ran it. Every other report, and every recording,
// may be published, and passes through here.
import { Column } from '../model/column.ts';
import { Comparison } from '../model/comparison.ts';
import type { Pin } from '../model/pins.ts';
import type { Redactor } from './redactor.ts';

/** `onShortened` hears of the errors that the published form does not give in full. */
export function publishedComparison(
  comparison: Comparison,
  redactor: Redactor,
  onShortened?: (error: string) => void,
): Comparison {
  const { setup, title, notices, pins, unmatchedPins, columns } = comparison;
  const placed = new Map<Pin, Pin>(
    [...pins, ...unmatchedPins].map((pin) => [
      pin,
      { ...pin, place: pin.place && { ...pin.place, file: redactor.text(pin.place.file) } },
    ]),
  );
  return new Comparison({
    ...setup,
    title: redactor.text(title),
    notices: notices.map((notice) => redactor.text(notice)),
    pins: pins.map((pin) => placed.get(pin)!),
    unmatchedPins: unmatchedPins.map((pin) => placed.get(pin)!),
    columns: columns.map((column) =>
      publishedColumn(column, redactor, (error) => onShortened?.(`${column.name}: ${error}`)),
    ),
  });
}

export function publishedColumn(
  column: Column,
  redactor: Redactor,
  onShortened?: (error: string) => void,
): Column {
  const { info, size } = column;
  const source = info.source && redactor.source(info.source);
  const published = new Column({ ...info, source }, size);
  published.setRows(0, column.packRows(0, size));
  for (let row = 0; row < size; row++) {
    const cell = column.cell(row);
    if (cell.state === 'error') {
      const error = redactor.error(cell.error);
      published.setError(row, error, cell.cause);
      if (error !== cell.error) onShortened?.(cell.error);
    } else if (cell.state === 'answered') {
      const note = redactor.note(cell.note);
      if (note !== cell.note) published.setValues(row, cell.values, note);
    }
  }
  return published;
}
