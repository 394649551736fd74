import type { ReactNode } from 'react';

const RING = 'M8 2a6 6 0 100 12A6 6 0 008 2z';

/** Each status has a shape of its own, so that no meaning rests on colour. */
const PATHS = {
  pass: 'M3 8.5l3.2 3.2L13 4.5',
  fail: 'M4 4l8 8M12 4l-8 8',
  error: 'M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.01',
  unchecked: `${RING}M3.8 12.2l8.4-8.4`,
  known: 'M8 2l6 6-6 6-6-6zM8 8v.01',
  open: RING,
  skipped: 'M3 4l4 4-4 4M9 4l4 4-4 4',
  pending: 'M3.5 8v.01M8 8v.01M12.5 8v.01',
  info: `${RING}M8 7.5V11M8 5v.01`,
  link: 'M6.5 9.5l3-3M7 4.5l1-1a3.2 3.2 0 014.5 4.5l-1 1M9 11.5l-1 1A3.2 3.2 0 013.5 8l1-1',
  copy: 'M5.5 5.5h8v8h-8zM10.5 3V2.5h-8v8H3',
  download: 'M8 2.5v8M4.5 7.5L8 11l3.5-3.5M3 13.5h10',
  again: 'M13 8a5 5 0 11-1.6-3.7L13 5.8M13 2.5v3.3H9.7',
  undo: 'M3 8a5 5 0 101.6-3.7L3 5.8M3 2.5v3.3h3.3',
  edit: 'M2.5 13.5l.8-3.3L11 2.5 13.5 5l-7.7 7.7zM9.3 4.2l2.5 2.5',
  history: `${RING}M8 5v3.2l2.2 1.3`,
  stop: 'M4 4h8v8H4z',
  theme: `${RING}M8 2v12M10 4v8M12 5v6`,
  left: 'M10 3.5L5.5 8l4.5 4.5',
  right: 'M6 3.5L10.5 8 6 12.5',
  bolt: 'M9 2L3.5 9H8l-1 5 5.5-7H8z',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
