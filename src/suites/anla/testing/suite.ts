import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { utf8 } from '../../../model/bytes.ts';
import type { Vector } from '../../../model/vector.ts';
import { readVectors } from '../../../testing/corpus.ts';
import { libraries } from '../primitives/libraries.ts';
import { platform } from '../primitives/platform.ts';
import type { Primitives } from '../primitives/primitives.ts';

export const FIELDS = ['verdict', 'archive', 'tree'];

export const BOTH: [name: string, primitives: Primitives][] = [
  ['native', platform],
  ['portable', libraries],
];

export function suitePath(relative: string): string {
  return fileURLToPath(new URL(`../../../../vectors/anla/${relative}`, import.meta.url));
}

export function corpus(files = ['built.tsv', 'cases.tsv', 'disputed.tsv']): Vector[] {
  return files.flatMap((file) => readVectors(suitePath(file)));
}

export function frozen(name: string): Uint8Array {
  return new Uint8Array(readFileSync(suitePath(`frozen/${name}.anla`)));
}

export function vectorOf(op: string, payload: Uint8Array): Vector {
  return { id: 'test', group: 'test', op, payload };
}

/** A `pack` vector. `files` is JSON text, so that it can hold what `JSON.stringify` cannot write. */
export function packVector(files: string, plan: object = {}): Vector {
  const tree = `{"name":"t","files":[${files}]}`;
  const stored = JSON.stringify({ compression: 'store', ...plan });
  const stamp = `"uuid":"${'0'.repeat(32)}","created_ns":"0"`;
  return vectorOf('pack', utf8(`{"tree":${tree},"plan":${stored},${stamp}}`));
}
