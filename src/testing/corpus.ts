import { specOfManifest, type RunSpec } from '../engine/spec.ts';
import { DAMAGE_FILE, readDamage } from '../formats/lines/damage.ts';
import type { SuiteFolder } from '../pack/folder.ts';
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
  const transcript = readTranscript(file, corpus);
  // These vectors have no payloads, so every mark would seem stale.
  transcript.staleRows.clear();
  const column = recordedColumn({ name: path }, [transcript], { fields });
  return new Map(ids.map((id, row) => [id, column.answer(row, fields)!]));
}

/** Other projects' published vectors stay outside this one, and are not on every machine. */
export function upstreamPath(relative: string): string | undefined {
  const path = fileURLToPath(new URL(`../../../shared/upstream/${relative}`, import.meta.url));
  return existsSync(path) ? path : undefined;
}

export function suiteSpec({ manifest, files }: SuiteFolder): RunSpec {
  return specOfManifest(manifest, files);
}

/** A built-in suite's vectors, with any derived damage unless only the `written` ones are wanted. */
export function suiteCorpus({ manifest, files }: SuiteFolder, { written = false } = {}): Corpus {
  const corpus = new Corpus();
  for (const path of manifest.vectors as string[]) addVectorLines(files.read(path), corpus);
  if (manifest.damage && !written) readDamage(files.read(DAMAGE_FILE), corpus);
  return corpus;
}
