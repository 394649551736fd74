import type { Comparison } from '../../model/comparison.ts';
import { markdownReport } from '../../report/markdown.ts';
import { absoluteLink } from '../links/navigation.ts';
import { hrefOf } from '../links/route.ts';
import { environment } from './here.ts';

/** Markdown with a link to each failing vector. A local file's path is nobody else's business. */
export function bugReport(comparisons: Comparison[], title?: string): string {
  const linkTo = location.protocol === 'file:' ? hrefOf : absoluteLink;
  return markdownReport(
    { environment, comparisons, title },
    { replay: ({ id }, vector) => linkTo({ suite: id, vector }) },
  );
}
