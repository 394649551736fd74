import { fileURLToPath } from 'node:url';
import { fromUtf8, utf8 } from '../../../model/bytes.ts';
import type { Answer, Vector } from '../../../model/vector.ts';
import * as jit from '../jit/index.ts';
import * as tree from '../tree/index.ts';
import * as vm from '../vm/index.ts';

export const BACKENDS = { tree, vm, jit };
export const FIELDS = ['exit', 'stdout'];
export const SUCCESS = 'Program executed successfully';

export function suitePath(name: string): string {
  return fileURLToPath(new URL(`../../../../vectors/resilient/${name}`, import.meta.url));
}

export function program(source: string): Vector {
  return { id: 'program', group: 'test', op: 'run', payload: utf8(source) };
}

export function outputOf({ artifacts }: Answer): string | undefined {
  return artifacts?.stdout && fromUtf8(artifacts.stdout);
}
