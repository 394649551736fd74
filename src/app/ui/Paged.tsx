import { useState, type ReactNode } from 'react';
import { formatCount } from '../../core/words.ts';
import { Button } from './Button.tsx';

const PAGE_ITEMS = 100;

interface Props<Item> {
  items: readonly Item[];
  children: (shown: Item[]) => ReactNode;
}

/** A list that may be too long to draw at once. */
export function Paged<Item>({ items, children }: Props<Item>): ReactNode {
  const [most, setMost] = useState(PAGE_ITEMS);
  return (
    <>
      {children(items.slice(0, most))}
      {items.length > most && (
        <p className="cluster muted small">
          <Button label="Show more" onClick={() => setMost(most + PAGE_ITEMS)} />
          {formatCount(most)} of {formatCount(items.length)}
        </p>
      )}
    </>
  );
}
