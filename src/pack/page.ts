import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import type { Timeouts } from '../engine/evaluator.ts';
import {
  BLOCK_PART_CHARACTERS,
  blockElement,
  HOSTED_MARK,
  INDEX_ELEMENT,
  PAGE_FORMAT,
  type PageIndex,
  type SuiteBlock,
  type SuiteListing,
} from '../engine/page.ts';
import { toJson } from '../model/escape.ts';
import type { Report } from '../report/report.ts';
import { withoutCorpus, type PackedSuite } from '../engine/packed.ts';

export interface PageContents {
  /** In page order. Beside a recording they only lend their `tools` to the suites of the same id. */
  suites: readonly PackedSuite[];
  /** A detailed report. The page opens on it, and evaluates nothing. */
  recording?: Report;
  /** The files of `public/` will be served beside the page, so it can reopen offline. */
  hosted?: boolean;
  timeouts?: Timeouts;
}

/** The one HTML file: the prebuilt shell, its suites, and a policy that lets it fetch nothing. */
export function assemblePage(shell: string, contents: PageContents): string {
  const { recording, hosted, timeouts } = contents;
  const blocks = blocksOf(contents);
  const index: PageIndex = {
    format: PAGE_FORMAT,
    title: recording?.title,
    recordedIn: recording?.environment,
    timeouts,
    suites: blocks.map(listingOf),
  };
  const head = [
    `<meta http-equiv="Content-Security-Policy" content="${policyFor(shell)}">`,
    ...(hosted ? [`<meta name="${HOSTED_MARK}" content="yes">`] : []),
  ];
  const indexJson = toJson(index).replaceAll('<', '\\u003c');
  const data = [
    `<script type="application/json" id="${INDEX_ELEMENT}">${indexJson}</script>`,
    ...blocks.flatMap((block, position) => {
      const text = gzipSync(JSON.stringify(block), { level: 9 }).toString('base64');
      return Array.from({ length: Math.ceil(text.length / BLOCK_PART_CHARACTERS) }, (_, part) => {
        const piece = text.slice(part * BLOCK_PART_CHARACTERS, (part + 1) * BLOCK_PART_CHARACTERS);
        return `<script type="text/plain" id="${blockElement(position, part)}">${piece}</script>`;
      });
    }),
  ];
  return fill(fill(shell, 'suites', data), 'policy', head);
}

function blocksOf({ suites, recording }: PageContents): SuiteBlock[] {
  if (!recording) return suites.map((packed) => ({ packed }));
  return recording.suites.map((recorded) => {
    const packed = suites.find(({ manifest }) => manifest.id === recorded.id);
    return { recorded, packed: packed && withoutCorpus(packed) };
  });
}

function listingOf({ packed, recorded }: SuiteBlock): SuiteListing {
  const { id, title = id } = recorded ?? packed.manifest;
  const size = recorded ? recorded.rows.length : packed.vectorCount;
  return { id, title, description: packed?.manifest.description, size };
}

function policyFor(shell: string): string {
  const hashOf = (element: RegExp): string => {
    const content = element.exec(shell)?.[1];
    if (content === undefined) throw new Error(`the page's shell lacks ${element.source}`);
    return `'sha256-${createHash('sha256').update(content).digest('base64')}'`;
  };
  return [
    "default-src 'none'",
    `script-src ${hashOf(/<script type="module">(.*?)<\/script>/s)} 'wasm-unsafe-eval' data:`,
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
