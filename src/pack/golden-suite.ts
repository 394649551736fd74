import { utf8 } from '../model/bytes.ts';
import { InputError } from '../model/errors.ts';
import {
  GOLDEN_LAYOUTS,
  importGoldenFolder,
  type GoldenCorpus,
  type GoldenTarget,
} from '../formats/sources/golden.ts';
import { formatGeneratedFile } from '../formats/lines/generated.ts';
import type { ImplementationEntry } from '../formats/manifest.ts';
import { suiteOps, type Suite } from '../engine/suite.ts';
import type { GeneratedFile, InputFile } from '../model/tools.ts';
import type { Answer } from '../model/vector.ts';
import { isDirectory, readFolder } from '../host/node/files.ts';

export function requireGoldenFolder(files: InputFile[], target: GoldenTarget): GoldenCorpus {
  const golden = importGoldenFolder(files, target);
  if (golden) return golden;
  const cause = `this folder holds no corpus that can be imported. A golden folder has ${GOLDEN_LAYOUTS}`;
  throw new InputError(cause, { file: target.folder! });
}

/**
 * Shows each golden folder among a suite's `vectors` as a file of V lines, and its answers as
 * recordings, so that nothing which reads or packs a suite need know the difference.
 */
export function withGoldenFolders(suite: Suite, pathOf: (path: string) => string): Suite {
  const { manifest } = suite;
  const folders = manifest.vectors.filter((path) => isDirectory(pathOf(path)));
  if (folders.length === 0) return suite;
  const written = manifest.vectors.filter((path) => !folders.includes(path));
  const ops = suiteOps({ ...suite, manifest: { ...manifest, vectors: written } });
  const corpora = folders.map((folder) =>
    requireGoldenFolder(readFolder(pathOf(folder)), { ...manifest, ops, folder }),
  );
  const files = new Map<string, GeneratedFile>(
    corpora.map(({ vectors }, index) => [folders[index]!, { vectors }]),
  );

  // Every row of a recording has the same fields, so each field gets a recording of its own.
  const fields = [...new Set(corpora.flatMap((corpus) => corpus.fields))];
  const recordings = corpora.flatMap((corpus) => corpus.recordings);
  const columns = fields.map((field): ImplementationEntry => {
    const answers = new Map(recordings.flatMap((it) => answersOn(field, it.answers)));
    const recording = `the golden files in ${folders.join(', ')} (${field})`;
    files.set(recording, { answers });
    const name = fields.length > 1 ? `golden-${field}` : 'golden';
    const { accepts } = recordings.find((it) => it.accepts?.field === field) ?? {};
    const missing = recordings.flatMap((it) => [...(it.missing?.keys() ?? [])]);
    return { name, recording, expected: true, covers: [...answers.keys(), ...missing], accepts };
  });
  return {
    manifest: { ...manifest, implementations: [...manifest.implementations, ...columns] },
    notices: corpora.flatMap(({ notices }) => notices),
    has: (path) => files.has(path) || suite.has(path),
    read: (path) => {
      const file = files.get(path);
      if (!file) return suite.read(path);
      return { path, bytes: utf8(formatGeneratedFile(path, file, manifest.fields)) };
    },
  };
}

function answersOn(field: string, answers: Map<string, Answer>): [string, Answer][] {
  return [...answers].flatMap(([id, { fields, artifacts }]) => {
    const [value, bytes] = [fields[field], artifacts?.[field]];
    if (value === undefined) return [];
    return [[id, { fields: { [field]: value }, artifacts: bytes && { [field]: bytes } }]];
  });
}
