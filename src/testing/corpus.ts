import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { recordedColumn } from '../core/compare/recording.ts';
import { Corpus } from '../core/corpus.ts';
import { readVectors as addVectorLines } from '../core/lines/read-vectors.ts';
import { readTranscript } from '../core/lines/transcript.ts';
import type { Answer, Vector } from '../core/vector.ts';
import { readInputFile } from '../pack/files.ts';

export { sourceFolder } from '../pack/files.ts';

export function readVectors(path: string): Vector[] {
  const corpus = new Corpus();
  addVectorLines(readInputFile(path), corpus);
  return corpus.ids.map((_, row) => corpus.vector(row));
}

export function readAnswers(path: string, fields: readonly string[]): Map<string, Answer> {
  const file = readInputFile(path);
  const ids = [...readTranscript(file, new Corpus()).unknownIds];
  const corpus = Corpus.of(
    ids.map((id) => ({ id, group: '-', op: '-', payload: new Uint8Array() })),
  );
  const column = recordedColumn({ name: path }, [readTranscript(file, corpus)], { fields });
  return new Map(ids.map((id, row) => [id, column.answer(row, fields)!]));
}

/** Other projects' published vectors stay outside this one, and are not on every machine. */
export function upstreamPath(relative: string): string | undefined {
  const path = fileURLToPath(new URL(`../../../shared/upstream/${relative}`, import.meta.url));
  return existsSync(path) ? path : undefined;
}
