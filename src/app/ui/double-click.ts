import type { MouseEvent } from 'react';

const DOUBLE_CLICK_MS = 500;
const SAME_PLACE_PX = 8;

/** What a click removes makes room for something else, which must not get the second click. */
export function ignoreSecondClick({ clientX, clientY }: MouseEvent): void {
  addEventListener(
    'click',
    (next) => {
      const isSamePlace =
        Math.hypot(next.clientX - clientX, next.clientY - clientY) < SAME_PLACE_PX;
      if (!isSamePlace && !(next.target as Element).closest('[data-destructive]')) return;
      next.preventDefault();
      next.stopPropagation();
    },
    { capture: true, signal: AbortSignal.timeout(DOUBLE_CLICK_MS) },
  );
}
