import { blockElement, INDEX_ELEMENT, type PageIndex } from '../../engine/page.ts';

function textOf(id: string): string {
  return document.getElementById(id)?.textContent ?? '';
}

export const pageIndex = JSON.parse(textOf(INDEX_ELEMENT)) as PageIndex;

export function blockOf(suiteId: string): string {
  const position = pageIndex.suites.findIndex(({ id }) => id === suiteId);
  let block = '';
  for (let part = 0; ; part++) {
    const piece = textOf(blockElement(position, part));
    if (piece === '') return block;
    block += piece;
  }
}
