import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { recordedColumn } from '../formats/lines/recording.ts';
import { Corpus } from '../model/corpus.ts';
import { readVectors as addVectorLines } from '../formats/lines/read-vectors.ts';
import { readTranscript } from '../formats/lines/transcript.ts';
import type { Answer, Vector } from '../model/vector.ts';
import { readInputFile } from '../host/node/files.ts';

export { sourceFolder } from '../host/node/files.ts';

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
