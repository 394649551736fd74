import { useCallback, useRef, type ReactNode } from 'react';
import { Button } from './Button.tsx';
import { Icon } from './Icon.tsx';

interface Props {
  label: string;
  /** The form's own handler must refuse too: the button stays able to hold the focus. */
  unavailable: boolean;
  /** While there is something to stop. */
  stop?: { label: string; onClick: () => void };
}

/** The buttons of a form that starts long work. When Stop goes, Start takes its focus. */
export function StartStop({ label, unavailable, stop }: Props): ReactNode {
  const start = useRef<HTMLButtonElement>(null);
  const handBack = useCallback(
    (leaving: HTMLElement) => () => {
      if (leaving.contains(document.activeElement)) start.current?.focus({ preventScroll: true });
    },
    [],
  );
  return (
    <div className="cluster">
      <button ref={start} type="submit" className="button" aria-disabled={unavailable}>
        <Icon name="bolt" />
        {label}
      </button>
      {stop && (
        <span ref={handBack}>
          <Button icon="stop" destructive {...stop} />
        </span>
      )}
    </div>
  );
}
