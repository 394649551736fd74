import type { GeneratedFile, SourceFolder } from '../../../model/tools.ts';
import { importFiles } from '../tools/import.ts';
import { edgeCases } from './edges.ts';

export function buildVectors(sources: SourceFolder): Record<string, GeneratedFile> {
  const paths = ['fixtures.json', ...sources.list('frozen')];
  const imported = importFiles(paths.map((path) => ({ path, bytes: sources.read(path) })));
  return {
    'built.tsv': {
      comment: 'Built by `lockstep vectors` from fixtures.json, frozen/ and the edge cases.',
      vectors: [...(imported?.vectors ?? []), ...edgeCases(sources.read('frozen/one-file.anla'))],
    },
  };
}
