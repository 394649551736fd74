import type { Timeouts } from './evaluator.ts';
import type { Environment } from '../formats/report.ts';

export const PAGE_FORMAT = 1;
export const INDEX_ELEMENT = 'lockstep-index';
/** The name of a `<meta>` which says that the files of `public/` are served beside the page. */
export const HOSTED_MARK = 'lockstep-hosted';

/** What a page holds, as plain JSON: enough to draw it before any suite is unpacked. */
export interface PageIndex {
  format: typeof PAGE_FORMAT;
  title?: string;
  /** Where the run was made, in a page that shows a recorded one. */
  recordedIn?: Environment;
  timeouts?: Timeouts;
  suites: SuiteListing[];
}

export interface SuiteListing {
  id: string;
  title: string;
  description?: string;
  size: number;
}

/** A plan is JSON, gzipped, in base64. That block is cut into parts, because a browser parses one long element without a pause. */
export const BLOCK_PART_CHARACTERS = 2 ** 20;

export function blockElement(position: number, part: number): string {
  return `lockstep-suite-${position}-${part}`;
}
