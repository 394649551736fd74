import { sha256Hex } from '../../model/bytes.ts';
import { Column } from '../../model/column.ts';
import { Comparison } from '../../model/comparison.ts';
import { Corpus } from '../../model/corpus.ts';
import { oneLine } from '../../formats/lines/write.ts';
import type { Vector } from '../../model/vector.ts';
import type { Edit } from '../links/edit.ts';

/** Its id depends on its bytes, so that several edits of one vector can join one corpus. */
export function editedVector(id: string, group: string, { op, payload }: Edit): Vector {
  return { id: `${oneLine(id)}-edit-${sha256Hex(payload).slice(0, 8)}`, group, op, payload };
}

/**
 * An edit of a row, before the live columns alone: recordings and exceptions speak of other bytes.
 * A column that does not cover the original does not cover the edit.
 */
export function trialOf(source: Comparison, row: number | undefined, vector: Vector): Comparison {
  const columns = source.columns
    .filter(({ info }) => info.kind === 'live')
    .map((live) => {
      const column = new Column(live.info, 1);
      const uncovered = row !== undefined && live.state(row) === 'absent';
      if (uncovered && !source.withheld.has(row)) column.setAbsent(0);
      return column;
    });
  const { id, title, fields, types, ignore, accepts } = source;
  const layout = { fields, types, ignore, accepts };
  return new Comparison({ id, title, ...layout, columns, corpus: Corpus.of([vector]) });
}
