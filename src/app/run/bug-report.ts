import type { Comparison } from '../../model/comparison.ts';
import { markdownReport } from '../../report/markdown.ts';
import { absoluteLink } from '../links/navigation.ts';
import { hrefOf, type Route } from '../links/route.ts';
import { environment } from './here.ts';

/** A local file's path is nobody else's business. */
export function publicLink(route: Route): string {
  return location.protocol === 'file:' ? hrefOf(route) : absoluteLink(route);
}

/** Markdown with a link to each failing vector. */
export function bugReport(comparisons: Comparison[], title?: string): string {
  return markdownReport(
    { environment, comparisons, title },
    { replay: ({ id }, vector) => publicLink({ suite: id, vector }) },
  );
}
