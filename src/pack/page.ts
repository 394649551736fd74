import type { PackedPlan } from '../engine/packed.ts';
import { readInputFile } from '../host/node/files.ts';
import { packagePath } from '../host/node/package-root.ts';
import { decodeTextFile } from '../model/bytes.ts';
import { InputError } from '../model/errors.ts';
import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import {
  BLOCK_PART_CHARACTERS,
  blockElement,
  HOSTED_MARK,
  INDEX_ELEMENT,
  PAGE_FORMAT,
  type PageIndex,
  type SuiteListing,
} from '../engine/page.ts';
import { toJson } from '../model/escape.ts';

export interface PageContents extends Omit<PageIndex, 'format' | 'suites'> {
  /** In page order. */
  plans: readonly PackedPlan[];
  /** The files of `public/` will be served beside the page, so it can reopen offline. */
  hosted?: boolean;
}

/** The one HTML file: the prebuilt shell, its plans, and a policy that lets it fetch nothing. */
export function assemblePage({ plans, hosted, ...rest }: PageContents): string {
  const shell = decodeTextFile(readInputFile(packagePath('dist', 'shell.html')).bytes);
  const index: PageIndex = { format: PAGE_FORMAT, ...rest, suites: plans.map(listingOf) };
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policyFor(shell)}">`,
    ...(hosted ? [`<meta name="${HOSTED_MARK}" content="yes">`] : []),
  ];
  const indexJson = toJson(index).replaceAll('<', '\\u003c');
  const data = [
    `<script type="application/json" id="${INDEX_ELEMENT}">${indexJson}</script>`,
    ...plans.flatMap((plan, position) => {
      const text = gzipSync(planJson(plan), { level: 9 }).toString('base64');
      return Array.from({ length: Math.ceil(text.length / BLOCK_PART_CHARACTERS) }, (_, part) => {
        const piece = text.slice(part * BLOCK_PART_CHARACTERS, (part + 1) * BLOCK_PART_CHARACTERS);
        return `<script type="text/plain" id="${blockElement(position, part)}">${piece}</script>`;
      });
    }),
  ];
  return fill(fill(shell, 'suites', data), 'policy', head);
}

function planJson(plan: PackedPlan): string {
  try {
    return JSON.stringify(plan);
  } catch {
    throw new InputError('past the limit of 512 MiB for one suite in a page: take fewer vectors');
  }
}

function listingOf({ setup: { id, title = id }, suite, lines }: PackedPlan): SuiteListing {
  return { id, title, description: suite?.description, size: lines.length };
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
