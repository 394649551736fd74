import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';
import { show } from '../ui/text.ts';
import { Accepted } from './Accepted.tsx';
import { cancelIntake, useIntake } from './intake.ts';
import { Questions } from './Questions.tsx';

export function IntakeDialog(): ReactNode {
  const intake = useIntake();
  if (intake.step === 'idle') return null;
  return (
    <Modal key={intake.step}>
      {intake.step === 'asking' && <Questions asked={intake.drop} cause={intake.cause} />}
      {intake.step === 'reading' && (
        <div className="spread">
          <h2 id="intake-title">Reading your files…</h2>
          <Button label="Cancel" onClick={cancelIntake} />
        </div>
      )}
      {intake.step === 'refused' && (
        <div className="stack">
          <div className="spread">
            <h2 id="intake-title">Nothing was added</h2>
            <Button label="Close" onClick={cancelIntake} />
          </div>
          <div role="alert">
            <Callout tone="error">{show(intake.cause)}</Callout>
          </div>
          <h3>What is accepted</h3>
          <Accepted />
        </div>
      )}
    </Modal>
  );
}

function Modal({ children }: { children: ReactNode }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} className="intake" aria-labelledby="intake-title" onClose={cancelIntake}>
      {children}
    </dialog>
  );
}
