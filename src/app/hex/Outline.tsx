import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import type { Label } from '../../model/tools.ts';
import { formatCount, plural } from '../../model/words.ts';
import { show } from '../ui/text.ts';

const MOST_LISTED = 300;

interface Props {
  labels: Label[];
  chosen: Label | undefined;
  onChoose: (label: Label) => void;
}

/** The structures that a suite's `label` found, in the order of their bytes. */
export function Outline({ labels, chosen, onChoose }: Props): ReactNode {
  const list = useRef<HTMLOListElement>(null);
  const at = chosen ? labels.indexOf(chosen) : 0;
  const first = at - (at % MOST_LISTED);
  const rest = labels.length - first - MOST_LISTED;

  useEffect(() => {
    const box = list.current;
    const item = box?.children[at % MOST_LISTED] as HTMLElement | undefined;
    if (!box || !item) return;
    const below = item.offsetTop - box.scrollTop;
    if (below < 0 || below + item.offsetHeight > box.clientHeight) {
      box.scrollTo(0, item.offsetTop - box.clientHeight / 3);
    }
  }, [at]);

  /** Only one entry is a tab stop, so the arrow keys reach the others. */
  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const item = event.currentTarget.parentElement!;
    const next = { ArrowDown: item.nextElementSibling, ArrowUp: item.previousElementSibling }[
      event.key
    ];
    if (next === undefined) return;
    event.preventDefault();
    next?.querySelector('button')?.focus();
  }

  return (
    <ol ref={list} className="outline" aria-label="Structure">
      {labels.slice(first, first + MOST_LISTED).map((label, index) => (
        <li key={index}>
          <button
            type="button"
            aria-current={label === chosen || undefined}
            tabIndex={first + index === at ? 0 : -1}
            onClick={() => onChoose(label)}
            onKeyDown={onKeyDown}
          >
            <code className="muted">{label.start.toString(16).padStart(4, '0')}</code>
            <span>{show(label.name, 200)}</span>
            <span className="muted">{formatCount(label.end - label.start)} B</span>
          </button>
        </li>
      ))}
      {rest > 0 && <li className="muted">and {plural(rest, 'more structure')}</li>}
    </ol>
  );
}
