import { formatVector } from '../../model/vector-line.ts';
import { formatComment } from '../../formats/lines/write.ts';
import { printable } from '../../model/escape.ts';
import { keptVector, type Finding } from './finding.ts';
import { describeOrigin, describeSplit } from './wording.ts';

/** A comment and a V line for each finding whose vector is not among `knownIds`. */
export function keptLines(
  findings: readonly Finding[],
  seed: number,
  knownIds: readonly string[] = [],
): string[] {
  const ids = new Set(knownIds);
  return findings.flatMap((finding) => {
    const vector = keptVector(finding);
    if (ids.has(vector.id)) return [];
    ids.add(vector.id);
    const about = `${finding.split.grade}: ${describeSplit(finding)}. Seed ${seed}: ${describeOrigin(finding)}`;
    return `${formatComment(printable(about))}\n${formatVector(vector)}\n`;
  });
}
