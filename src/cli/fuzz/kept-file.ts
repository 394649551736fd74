import { join } from 'node:path';
import { decodeTextFile, utf8 } from '../../model/bytes.ts';
import { Corpus } from '../../model/corpus.ts';
import { readVectors } from '../../formats/lines/read-vectors.ts';
import type { InputFile } from '../../model/tools.ts';
import type { Finding } from '../../engine/fuzz/finding.ts';
import { keptLines } from '../../engine/fuzz/kept-lines.ts';
import { ROLE } from '../../pack/suite-inputs.ts';
import { claimOutput } from '../support/claim.ts';
import { earlierFile, updateFile } from '../support/output.ts';

const HEAD = '# Found by lockstep fuzz.\n';
/** Ends the comment of a finding that its run will replace with a smaller one. */
const DRAFT = ' (not shrunk yet)';
const DRAFTS = /^#.* \(not shrunk yet\)\n(V\t.*)\n/gm;

/** The file of `--keep`. What it held before the run stays, and so does what other runs add. */
export class KeptFile {
  readonly path: string;
  private drafts: string[] = [];
  private saving = Promise.resolve();

  constructor(directory: string) {
    this.path = join(directory, 'vectors.tsv');
    claimOutput(this.path, [ROLE.vectors]);
    const file = earlierFile(this.path);
    if (file) idsIn(file);
  }

  /** Replaces what this run saved before. */
  save(findings: readonly Finding[], seed: number, { shrunk = false } = {}): Promise<void> {
    const write = async (): Promise<void> => {
      let added: string[] = [];
      await updateFile(this.path, [ROLE.vectors], (file) => {
        // Another run's draft is no safe place for a finding of this one: that run will remove it.
        const finals = new Set(shrunk ? keptLines(findings, seed).map(vectorLine) : []);
        const text = (file ? decodeTextFile(file.bytes) : HEAD)
          .replace(/[^\n]$/, '$&\n')
          .replace(DRAFTS, (draft, line: string) =>
            this.drafts.includes(draft) || finals.has(line) ? '' : draft,
          );
        added = keptLines(findings, seed, idsIn({ path: this.path, bytes: utf8(text) }));
        if (!shrunk) added = added.map((lines) => lines.replace('\nV\t', `${DRAFT}$&`));
        return [text, ...added];
      });
      this.drafts = added;
    };
    return (this.saving = this.saving.then(write, write));
  }
}

function vectorLine(lines: string): string {
  return lines.slice(lines.indexOf('\nV\t') + 1, -1);
}

function idsIn(file: InputFile): string[] {
  const corpus = new Corpus();
  readVectors(file, corpus);
  return corpus.ids;
}
