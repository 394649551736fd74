import { readCases, type Cases, type ReadOptions } from '../../../engine/cases.ts';
import { specOfPacked, type PackedPlan } from '../../../engine/packed.ts';
import { amend, specOfManifest, type Amendments, type RunSpec } from '../../../engine/spec.ts';
import { filesInMemory } from '../../../formats/files.ts';
import { suiteBundle } from '../../../host/worker/bundle.ts';
import { MAX_VECTORS } from '../../../model/limits.ts';
import type { Tools } from '../../../model/tools.ts';
import type { Source } from '../addition.ts';
import { specOfFolder } from './suite-folder.ts';

const loadedTools = new Map<string, Tools>();

/** They run on this thread, so that what they give is not copied through the page's. */
export async function toolsOf(packed: PackedPlan | undefined): Promise<Tools> {
  if (!packed?.suite?.hasTools) return {};
  const { code } = packed.suite;
  if (!loadedTools.has(code)) {
    await import(
      /* @vite-ignore */ `data:text/javascript;charset=utf-8,${encodeURIComponent(code)}`
    );
    loadedTools.set(code, await suiteBundle().tools());
  }
  return loadedTools.get(code)!;
}

export function readOptions(packed: PackedPlan | undefined): Required<ReadOptions> {
  return {
    importFiles: async (files) => (await toolsOf(packed)).importFiles?.(files),
    maxVectors: MAX_VECTORS.page,
  };
}

/** What `--vectors` and `--opaque` would say of a visitor's files. */
export function vectorsOf({ kind, files: given, folder = 'the folder' }: Source): Amendments {
  if (kind === 'suite' || kind === 'manifest' || kind === 'table') return {};
  if (kind === 'lines' || kind === 'opaque') {
    const files = filesInMemory(given);
    return {
      opaque: kind === 'opaque',
      vectors: given.map(({ path }) => ({ kind: 'file', files, path })),
    };
  }
  const files = filesInMemory(given.map((file) => ({ ...file, path: `${folder}/${file.path}` })));
  return { vectors: [{ kind: 'file', files, path: folder, foreign: true }] };
}

export function suiteOf(source: Source, packed?: PackedPlan): RunSpec | undefined {
  if (source.description)
    return specOfManifest(
      { ...source.description, implementations: [] },
      filesInMemory(source.files),
    );
  return source.kind === 'manifest' ? specOfFolder(source) : packed && specOfPacked(packed);
}

export function readSource(
  source: Source,
  packed?: PackedPlan,
  suite = suiteOf(source, packed),
): Promise<Cases> {
  const options = readOptions(source.kind === 'imported' ? packed : undefined);
  return readCases(amend(suite, vectorsOf(source)), options);
}
