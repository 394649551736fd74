import { seededRandom } from '../../../model/random.ts';
import type { GeneratedFile } from '../../../model/tools.ts';
import type { Vector } from '../../../model/vector.ts';
import { writeTestCase } from '../case/case-json.ts';
import { generateCase } from '../fuzz/generate.ts';
import { toPayload, type CaseGroup } from './define.ts';
import { format } from './format.ts';
import { frames } from './frames.ts';
import { access, fees, refunds, validity } from './gas.ts';
import { creation, selfdestruct } from './lifecycle.ts';
import { logs } from './logs.ts';
import { precompiles } from './precompiles.ts';
import { transient } from './transient.ts';

export const GROUPS: Record<string, CaseGroup> = {
  frames,
  transient,
  selfdestruct,
  create: creation,
  refunds,
  access,
  fees,
  logs,
  precompiles,
  validity,
  format,
};

const GENERATED_IN_CORPUS = 16;

export function buildVectors(): Record<string, GeneratedFile> {
  const written = Object.entries(GROUPS).flatMap(([group, cases]) =>
    Object.entries(cases).map(([name, source]): Vector => {
      const id = `${group}.${name}`;
      return { id, group, op: 'tx', payload: toPayload(id, source) };
    }),
  );
  return {
    'vectors.tsv': {
      comment: 'Model-written cases and seeded transactions, built from the corpus/ modules.',
      vectors: [...written, ...generatedVectors(GENERATED_IN_CORPUS)],
    },
  };
}

/** The transactions of seeds 1 to `count`. */
export function generatedVectors(count: number): Vector[] {
  return Array.from({ length: count }, (_, index) => ({
    id: `generated.${index + 1}`,
    group: 'generated',
    op: 'tx',
    payload: writeTestCase(generateCase(seededRandom(index + 1))),
  }));
}
