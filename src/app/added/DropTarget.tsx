import './added.css';
import { useEffect, useState, type ReactNode } from 'react';
import { takeFiles } from './intake.ts';
import { IntakeDialog } from './IntakeDialog.tsx';
import { NoticeList } from './NoticeList.tsx';
import { fromDrop } from './picked-files.ts';

/** Makes the whole window take files. */
export function DropTarget(): ReactNode {
  // Each element that a drag crosses fires its own enter and leave.
  const [depth, setDepth] = useState(0);
  useEffect(() => {
    const stop = new AbortController();
    const on = (
      type: `drag${'enter' | 'over' | 'leave'}` | 'drop',
      act?: (data: DataTransfer) => void,
    ): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        act?.(event.dataTransfer);
      };
      addEventListener(type, listener, { signal: stop.signal });
    };
    on('dragenter', () => setDepth((before) => before + 1));
    on('dragleave', () => setDepth((before) => Math.max(0, before - 1)));
    on('dragover');
    on('drop', (data) => {
      setDepth(0);
      void takeFiles(fromDrop(data));
    });
    return () => stop.abort();
  }, []);
  return (
    <>
      {depth > 0 && (
        <div className="drop-veil" aria-hidden="true">
          Drop vectors, answers, code or a report
        </div>
      )}
      <NoticeList />
      <IntakeDialog />
    </>
  );
}
