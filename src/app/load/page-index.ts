import { blockElement, INDEX_ELEMENT, type PageIndex } from '../../core/page.ts';

function textOf(id: string): string {
  return document.getElementById(id)?.textContent ?? '';
}

export const pageIndex = JSON.parse(textOf(INDEX_ELEMENT)) as PageIndex;

export function blockOf(suiteId: string): string {
  return textOf(blockElement(pageIndex.suites.findIndex(({ id }) => id === suiteId)));
}
