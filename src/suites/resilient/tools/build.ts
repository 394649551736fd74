import { fromUtf8 } from '../../../model/bytes.ts';
import { InputError } from '../../../model/errors.ts';
import type { GeneratedFile, SourceFolder } from '../../../model/tools.ts';
import type { Vector } from '../../../model/vector.ts';

export function buildVectors(sources: SourceFolder): Record<string, GeneratedFile> {
  const vectors = sources.list('programs').map((path) => vectorOf(path, sources.read(path)));
  const comment = 'Model-written Resilient programs, built from programs/ by `lockstep vectors`.';
  return { 'vectors.tsv': { comment, vectors } };
}

function vectorOf(file: string, payload: Uint8Array): Vector {
  const [, group, id] = /^programs\/([\w-]+)\/([\w-]+)\.rz$/.exec(file) ?? [];
  if (!group || !id) throw new InputError('a program is named programs/GROUP/ID.rz', { file });
  const heading = new RegExp(`^(#!.*\\n)?// (Stable|Planned): ${group}\\. \\S`);
  if (!heading.test(fromUtf8(payload))) {
    const wanted = `// Stable: ${group}. What this program shows.`;
    throw new InputError(`a program starts by naming its bullet: ${wanted}`, { file, line: 1 });
  }
  return { id, group, op: 'run', payload };
}
