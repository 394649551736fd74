import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { decodeTextFile } from '../../core/bytes.ts';
import { Corpus } from '../../core/corpus.ts';
import { readVectors } from '../../core/lines/read-vectors.ts';
import type { Finding } from '../../fuzz/finding.ts';
import { keptLines } from '../../fuzz/kept-lines.ts';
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
    const lines = [this.earlierText, ...keptLines(findings, seed, this.earlier.ids)];
    const write = (): Promise<void> => writeWhole(this.path, lines);
    return (this.saving = this.saving.then(write, write));
  }
}
