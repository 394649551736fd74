// Where the visitor is within a view: what is scrolled how far, and what has the focus.
import { useLayoutEffect, useRef } from 'react';
import { HISTORY_ID } from '../history/choices.ts';
import { useEntry, useRoute } from '../links/navigation.ts';

/** A view fills in over many frames, and may never again be as it was left. */
const MOST_FRAMES = 300;
const SETTLED_FRAMES = 20;
const VISITOR_ACTS = ['keydown', 'pointerdown', 'wheel'];
/** Controls that stand in one view after another, such as "Next vector". */
const RECURRING = 'main button, main .tabs a';

/** Finds an element again once its view has been drawn anew. */
type Finder = () => HTMLElement | undefined;

interface Place {
  top: number;
  height: number;
  boxes: { find: Finder; top: number; left: number }[];
  focus?: Finder;
}

const places = new Map<string, Place>();
let recurring: Finder | undefined;
let returning: { place: Place; stop: AbortController } | undefined;

// Both run before React draws the next view.
useEntry.subscribe((_, left) => {
  places.set(left, returning?.place ?? currentPlace());
  stopReturning();
});
useRoute.subscribe(() => {
  const focused = document.activeElement;
  recurring = focused?.matches(RECURRING) ? finderOf(focused) : undefined;
});

/** A new view opens at its top, and Back or Forward finds it as it was left. */
export function useKeptPlace(view: string): void {
  const entry = useEntry();
  const last = useRef({ entry, view });
  useLayoutEffect(() => {
    const left = last.current;
    last.current = { entry, view };
    if (left.entry === entry && left.view === view) return;
    stopReturning();
    const place = left.entry === entry ? undefined : places.get(entry);
    const { suite, vector } = useRoute.getState();
    // The params of a suite choose among views. Those of the others point within one.
    const isAnother = left.view !== view || (vector === undefined && suite !== HISTORY_ID);
    if (isAnother && !place) scrollTo(0, 0);
    if (isAnother || document.activeElement === document.body) {
      document.querySelector('main')!.focus({ preventScroll: true });
      if (!place) recurring?.()?.focus({ preventScroll: true });
    }
    if (place) returnTo(place);
  }, [entry, view]);
}

/** For a view that knows better where the focus belongs. What can be put back by now, is. */
export function takeOverPlace(): void {
  if (returning) restore(returning.place);
  stopReturning();
}

function returnTo(place: Place): void {
  const stop = new AbortController();
  const { signal } = stop;
  returning = { place, stop };
  for (const act of VISITOR_ACTS) addEventListener(act, stopReturning, { signal, capture: true });
  let [frames, settled] = [0, 0];
  const attempt = (): void => {
    if (signal.aborted) return;
    settled = restore(place) ? settled + 1 : 0;
    const isWhole = settled > 1 && document.documentElement.scrollHeight === place.height;
    if (isWhole || settled > SETTLED_FRAMES || ++frames > MOST_FRAMES) stopReturning();
    else requestAnimationFrame(attempt);
  };
  attempt();
}

function stopReturning(): void {
  returning?.stop.abort();
  returning = undefined;
}

/** Whether all of it could be put back. */
function restore({ top, boxes, focus }: Place): boolean {
  const focused = focus?.();
  focused?.focus({ preventScroll: true });
  const reached = boxes.map(({ find, ...offsets }) => {
    const box = find();
    box?.scrollTo(offsets);
    return box !== undefined && Math.abs(box.scrollTop - offsets.top) < 1;
  });
  scrollTo(0, top);
  return Math.abs(scrollY - top) < 1 && !reached.includes(false) && (!focus || !!focused);
}

function currentPlace(): Place {
  const focused = document.activeElement;
  return {
    top: scrollY,
    height: document.documentElement.scrollHeight,
    boxes: [...document.querySelectorAll('main section[tabindex]')]
      .filter(({ scrollTop, scrollLeft }) => scrollTop > 0 || scrollLeft > 0)
      .map((box) => ({ find: finderOf(box), top: box.scrollTop, left: box.scrollLeft })),
    focus: focused?.matches('main *') ? finderOf(focused) : undefined,
  };
}

function finderOf(element: Element): Finder {
  const { localName } = element;
  const name = nameOf(element);
  const alike = (): HTMLElement[] =>
    [...document.querySelectorAll<HTMLElement>(`main ${localName}`)].filter(
      (other) => nameOf(other) === name,
    );
  const index = alike().indexOf(element as HTMLElement);
  return () => alike()[index];
}

function nameOf(element: Element): string {
  return element.getAttribute('href') ?? element.getAttribute('aria-label') ?? element.textContent;
}
