import { createHash } from 'node:crypto';
import { appendFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const RECORDINGS = ['a', 'b', 'c'];
export const FILES = ['vectors', ...RECORDINGS].map((name) => `${name}.tsv`);

const ROWS_PER_WRITE = 10_000;

/**
 * Writes `FILES` and returns their size. A payload has 64 bytes, and its answer is a verdict, the
 * first 32 bytes in hex, as long as a SHA-256, and a note.
 */
export function writeLargeCorpus(directory: string, size: number): number {
  const [vectorsPath = '', ...answerPaths] = FILES.map((file) => join(directory, file));
  for (const path of answerPaths) writeFileSync(path, '#F\tverdict\thead\n');
  for (let start = 0; start < size; start += ROWS_PER_WRITE) {
    let [vectors, answers] = ['', ''];
    for (let row = start; row < Math.min(size, start + ROWS_PER_WRITE); row++) {
      const hex = createHash('sha512').update(String(row)).digest('hex');
      vectors += `V\tvector-${row}\tgroup-${row % 16}\tdecode\t${hex}\n`;
      answers += `R\tvector-${row}\tOK\t${hex.slice(0, 64)}\t64 bytes\n`;
    }
    appendFileSync(vectorsPath, vectors);
    for (const path of answerPaths) appendFileSync(path, answers);
  }
  return [vectorsPath, ...answerPaths].reduce((total, path) => total + statSync(path).size, 0);
}
