import { cpSync } from 'node:fs';
import { basename } from 'node:path';
import { scratchDirectory } from '../../../host/node/cleanup.ts';
import { outside } from '../../../testing/benchmark.ts';

/** A checkout of ANLA's repository, if the benchmark was given one. */
export const UPSTREAM = outside('anla');
export const NO_UPSTREAM = "needs `--outside anla=PATH`, a checkout of ANLA's repository";

/** Upstream's tools write beside their sources, so they run in a copy. */
export function scratchCopy(checkout: string): string {
  const { path } = scratchDirectory();
  cpSync(checkout, path, { recursive: true, filter: (from) => basename(from) !== '.git' });
  return path;
}
