// The suite.json of a dropped table. Its paths are those of the drop.
import type { ImplementationEntry } from '../../formats/manifest.ts';
import { formatSuite } from '../../formats/sources/propose.ts';
import { download } from '../ui/download.ts';
import { authorOf, stemOf, type ColumnFile, type Source } from './addition.ts';

export function downloadSuite(
  description: NonNullable<Source['description']>,
  columns: readonly ColumnFile[],
): void {
  const implementations: ImplementationEntry[] = [];
  for (const file of columns) {
    const stem = file.column?.trim() || (authorOf(file) ?? stemOf(file.path));
    const isTaken = (name: string): boolean =>
      name === 'golden' || implementations.some((it) => it.name === name);
    let name = stem;
    for (let copy = 2; isTaken(name); copy++) name = `${stem}-${copy}`;
    const path = file.droppedAs ?? file.path;
    const way = file.kind === 'answers' ? { recording: path } : { [file.kind]: `./${path}` };
    implementations.push({ name, ...way });
  }
  download('suite.json', [formatSuite({ ...description, implementations })], 'application/json');
}
