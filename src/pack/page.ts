import type { PackedPlan } from '../engine/packed.ts';
import { readInputFile } from '../host/node/files.ts';
import { packagePath } from '../host/node/package-root.ts';
import { decodeTextFile } from '../model/bytes.ts';
import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { dataElements } from '../engine/page-data.ts';
import { HOSTED_MARK, type PageIndex } from '../engine/page.ts';

export interface PageContents extends Omit<PageIndex, 'format' | 'suites'> {
  /** In page order. */
  plans: readonly PackedPlan[];
  /** The files of `public/` will be served beside the page, so it can reopen offline. */
  hosted?: boolean;
}

/** The one HTML file: the prebuilt shell, its plans, and a policy that lets it fetch nothing. */
export function assemblePage({ plans, hosted, ...rest }: PageContents): string {
  const shell = decodeTextFile(readInputFile(packagePath('dist', 'shell.html')).bytes);
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policyFor(shell)}">`,
    ...(hosted ? [`<meta name="${HOSTED_MARK}" content="yes">`] : []),
  ];
  const data = dataElements(rest, plans, (json) => gzipSync(json, { level: 9 }).toString('base64'));
  return fill(fill(shell, 'suites', data), 'policy', head);
}

function policyFor(shell: string): string {
  const hashOf = (element: RegExp): string => {
    const content = element.exec(shell)?.[1];
    if (content === undefined) throw new Error(`the page's shell lacks ${element.source}`);
    return `'sha256-${createHash('sha256').update(content).digest('base64')}'`;
  };
  return [
    "default-src 'none'",
    // For the workers. The page gives these up as it starts.
    `script-src ${hashOf(/<script type="module">(.*?)<\/script>/s)} 'unsafe-eval' 'wasm-unsafe-eval' data:`,
    `style-src ${hashOf(/<style>(.*?)<\/style>/s)}`,
    "worker-src 'self' blob: data:",
    "img-src 'self' data:",
    "manifest-src 'self'",
    "connect-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

function fill(shell: string, slot: string, lines: string[]): string {
  const comment = `<!-- ${slot} -->`;
  if (!shell.includes(comment)) throw new Error(`the page's shell lacks ${comment}`);
  return shell.replace(comment, () => lines.join('\n'));
}
