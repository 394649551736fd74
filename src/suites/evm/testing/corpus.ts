import { fileURLToPath } from 'node:url';
import type { Implementation, Vector } from '../../../model/vector.ts';
import { readVectors } from '../../../testing/corpus.ts';
import { toPayload, type CaseSource } from '../corpus/define.ts';
import { deltaCodec, type Delta } from '../delta/schema.ts';

export const FIELDS = ['outcome', 'length', 'sha256', 'root'];

export function suitePath(name: string): string {
  return fileURLToPath(new URL(`../../../../vectors/evm/${name}`, import.meta.url));
}

export const corpus = ['baseline.tsv', 'vectors.tsv'].map(suitePath).flatMap(readVectors);

export function vectorNamed(id: string): Vector {
  const vector = corpus.find((candidate) => candidate.id === id);
  if (!vector) throw new Error(`the corpus has no ${id}`);
  return vector;
}

export function vectorOf(source: Omit<CaseSource, 'about'>): Vector {
  const payload = toPayload('case', { about: '', ...source });
  return { id: 'case', group: 'test', op: 'tx', payload };
}

export async function deltaOf(extractor: Implementation, vector: Vector): Promise<Delta> {
  const { artifacts } = await extractor.evaluate(vector);
  return deltaCodec.decode(artifacts!.sha256!);
}
