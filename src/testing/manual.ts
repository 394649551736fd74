import { readFileSync } from 'node:fs';
import { marked, type Token } from 'marked';
import { listFiles } from '../host/node/files.ts';
import { packagePath } from '../host/node/package-root.ts';

/** The pages of the manual, by their paths in the package. */
export const MANUAL = [
  'README.md',
  ...listFiles(packagePath('docs')).map((path) => `docs/${path}`),
].filter((path) => path.endsWith('.md'));

/** The parts of a Markdown file that have one of these types, in reading order. */
export function partsOf(path: string, ...types: string[]): Token[] {
  const parts: Token[] = [];
  void marked.walkTokens(marked.lexer(readFileSync(packagePath(path), 'utf8')), (token) => {
    if (types.includes(token.type)) parts.push(token);
  });
  return parts;
}
