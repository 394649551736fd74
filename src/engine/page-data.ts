import { InputError } from '../model/errors.ts';
import { toJson } from '../model/escape.ts';
import type { PackedPlan } from './packed.ts';
import {
  BLOCK_PART_CHARACTERS,
  blockElement,
  INDEX_ELEMENT,
  PAGE_FORMAT,
  type PageIndex,
  type SuiteListing,
} from './page.ts';

/** The HTML of a page's index and blocks. `compress` gives a text gzipped and in base64. */
export function dataElements(
  head: Omit<PageIndex, 'format' | 'suites'>,
  plans: readonly PackedPlan[],
  compress: (json: string) => string,
): string[] {
  const index: PageIndex = { format: PAGE_FORMAT, ...head, suites: plans.map(listingOf) };
  const indexJson = toJson(index).replaceAll('<', '\\u003c');
  return [
    `<script type="application/json" id="${INDEX_ELEMENT}">${indexJson}</script>`,
    ...plans.flatMap((plan, position) => {
      const text = compress(planJson(plan));
      return Array.from({ length: Math.ceil(text.length / BLOCK_PART_CHARACTERS) }, (_, part) => {
        const piece = text.slice(part * BLOCK_PART_CHARACTERS, (part + 1) * BLOCK_PART_CHARACTERS);
        return `<script type="text/plain" id="${blockElement(position, part)}">${piece}</script>`;
      });
    }),
  ];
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
