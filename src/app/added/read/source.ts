import { Corpus } from '../../../model/corpus.ts';
import { InputError } from '../../../model/errors.ts';
import { importGoldenFolder } from '../../../formats/sources/golden.ts';
import { MAX_VECTORS } from '../../../model/limits.ts';
import { addVectors, readVectors } from '../../../formats/lines/read-vectors.ts';
import { unpackSuite, type PackedSuite } from '../../../engine/packed.ts';
import { suiteOps } from '../../../engine/suite.ts';
import type { ImportedCorpus, ImportedRecording, InputFile } from '../../../model/tools.ts';
import { suiteBundle } from '../../../host/worker/bundle.ts';
import type { Source } from '../addition.ts';

export interface SourceCorpus {
  corpus: Corpus;
  recordings: ImportedRecording[];
  /** The names that the files give. */
  fields: string[];
  notices: string[];
}

export type Importer = (files: InputFile[]) => Promise<ImportedCorpus | undefined>;

/** A suite's importer, on this thread, so that what it gives is not copied through the page's. */
export async function importerOf({ manifest, code }: PackedSuite): Promise<Importer> {
  if (manifest.tools === undefined) return async () => undefined;
  await import(/* @vite-ignore */ `data:text/javascript;charset=utf-8,${encodeURIComponent(code)}`);
  const { importFiles } = await suiteBundle().tools();
  return async (files) => importFiles?.(files);
}

/** The vectors of a visitor's files. Undefined if they are not of the kind that `source` says. */
export async function readSource(
  { kind, files, folder }: Source,
  packed?: PackedSuite,
): Promise<SourceCorpus | undefined> {
  if (kind === 'lines' || kind === 'opaque') {
    const corpus = new Corpus({ opaque: kind === 'opaque', maxVectors: MAX_VECTORS.page });
    const fields = new Set(files.flatMap((file) => readVectors(file, corpus) ?? []));
    return { corpus, recordings: [], fields: [...fields], notices: [] };
  }
  const suite = packed && kind === 'golden' && { ...packed.manifest, ops: opsOf(packed) };
  const imported =
    kind === 'golden'
      ? importGoldenFolder(files, { folder, ...suite })
      : await (
          await importerOf(packed!)
        )(files);
  return imported && corpusOf(imported, folder ?? files[0]!.path);
}

export function corpusOf(imported: ImportedCorpus, file: string): SourceCorpus {
  const corpus = new Corpus({ maxVectors: MAX_VECTORS.page });
  addVectors(imported.vectors, corpus, { file });
  if (corpus.size === 0) throw new InputError('it holds no vectors', { file });
  return { fields: [], notices: [], ...imported, corpus };
}

export function opsOf(packed: PackedSuite): string[] {
  return suiteOps(unpackSuite(packed));
}
