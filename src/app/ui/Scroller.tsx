import type { ComponentProps, ReactNode } from 'react';

/** A named box that scrolls, also by keyboard. */
export function Scroller({
  label,
  className = 'scrolls',
  ...props
}: ComponentProps<'section'> & { label: string }): ReactNode {
  // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- Safari cannot otherwise scroll it by keyboard.
  return <section {...props} className={className} aria-label={label} tabIndex={0} />;
}
