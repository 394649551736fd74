import { type ReactNode } from 'react';
import { formatCount } from '../../model/words.ts';
import { useKept } from '../links/kept.ts';
import { Button } from './Button.tsx';

interface Props<Item> {
  items: readonly Item[];
  /** How many more each step shows. */
  size?: number;
  /** Tells it from the view's other lists, which may be just as long. */
  name?: string;
  children: (shown: Item[]) => ReactNode;
}

/** A list that may be too long to draw at once. */
export function Paged<Item>({ items, size = 100, name, children }: Props<Item>): ReactNode {
  const [most, setMost] = useKept(`list ${size} ${name ?? items.length}`, size);
  return (
    <>
      {children(items.slice(0, most))}
      {items.length > most && (
        <p className="cluster muted small">
          <Button label="Show more" onClick={() => setMost(most + size)} />
          {formatCount(most)} of {formatCount(items.length)}
        </p>
      )}
    </>
  );
}
