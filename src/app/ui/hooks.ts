import { useEffect, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import { messageOf } from '../../model/errors.ts';

export type Task<Value> = (signal: AbortSignal) => Promise<Value> | undefined;

export interface Outcome<Value> {
  value?: Value;
  error?: string;
  /** The outcome is that of an earlier task, or there is none yet. */
  stale: boolean;
}

/** Runs `task` whenever it changes, so it must come from `useCallback`. */
export function useTask<Value>(task: Task<Value>): Outcome<Value> {
  const [settled, setSettled] = useState<{ task?: Task<Value>; value?: Value; error?: string }>({});
  useEffect(() => {
    const stop = new AbortController();
    Promise.resolve(task(stop.signal)).then(
      (value) => stop.signal.aborted || setSettled({ task, value }),
      (error) => stop.signal.aborted || setSettled({ task, error: messageOf(error) }),
    );
    return () => stop.abort();
  }, [task]);
  return { value: settled.value, error: settled.error, stale: settled.task !== task };
}

export function useWidth(ref: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry!.contentRect.width));
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, [ref]);
  return width;
}

/** A key that works anywhere but in a form control. */
export function useShortcut(key: string, action: () => void): void {
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (event.key !== key || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.target instanceof Element && event.target.closest('input, select, textarea'))
        return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  });
}

/** For a row of tabs. On a phone, the current one may lie past the edge. */
export function useCurrentInView(current: string | undefined): RefObject<HTMLElement | null> {
  const tabs = useRef<HTMLElement>(null);
  useEffect(() => {
    const row = tabs.current;
    const tab = row?.querySelector<HTMLElement>('[aria-current]');
    if (row && tab) row.scrollLeft = tab.offsetLeft - row.clientWidth / 2;
  }, [current]);
  return tabs;
}
