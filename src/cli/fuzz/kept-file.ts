import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { decodeTextFile } from '../../core/bytes.ts';
import { Corpus } from '../../core/corpus.ts';
import { readVectors } from '../../core/lines/read-vectors.ts';
import { formatVector } from '../../core/lines/vector-line.ts';
import { formatComment } from '../../core/lines/write.ts';
import { printable } from '../../core/report/escape.ts';
import { keptVector, type Finding } from '../../fuzz/finding.ts';
import { describeOrigin, describeSplit } from '../../fuzz/wording.ts';
import { readInputFile } from '../../pack/files.ts';
import { checkWritable, writeWhole } from '../support/output.ts';

/** The file of `--keep`. What it held before the run stays. */
export class KeptFile {
  readonly path: string;
  private readonly earlier = new Corpus();
  private readonly earlierText: string = '# Found by lockstep fuzz.\n';
  private saving = Promise.resolve();

  constructor(directory: string) {
    this.path = join(directory, 'vectors.tsv');
    checkWritable(this.path);
    if (!existsSync(this.path)) return;
    const file = readInputFile(this.path);
    readVectors(file, this.earlier);
    this.earlierText = decodeTextFile(file.bytes).replace(/[^\n]$/, '$&\n');
  }

  /** Replaces what this run saved before. */
  save(findings: readonly Finding[], seed: number): Promise<void> {
    const entries = new Map<string, string>();
    for (const finding of findings) {
      const vector = keptVector(finding);
      if (this.earlier.rowOf(vector.id) !== undefined) continue;
      const about = `${finding.split.grade}: ${describeSplit(finding)}. Seed ${seed}: ${describeOrigin(finding)}`;
      entries.set(vector.id, `${formatComment(printable(about))}\n${formatVector(vector)}\n`);
    }
    const write = (): Promise<void> =>
      writeWhole(this.path, [this.earlierText, ...entries.values()]);
    return (this.saving = this.saving.then(write, write));
  }
}
