import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { show } from '../ui/text.ts';
import { dismiss, useNotices } from './notices.ts';

export function NoticeList(): ReactNode {
  const { notices } = useNotices();
  return (
    <aside className="notices" aria-label="Your files" aria-live="polite">
      {notices.map((notice, at) => (
        <div key={notices.length - at} className="card">
          <div className="spread">
            <p>{notice.text}</p>
            <div className="cluster">
              {notice.undo && (
                <Button
                  destructive
                  label="Undo"
                  onClick={() => {
                    dismiss(notice);
                    void notice.undo!();
                  }}
                />
              )}
              <Button quiet destructive label="Dismiss" onClick={() => dismiss(notice)} />
            </div>
          </div>
          {notice.paths && (
            <details>
              <summary>Their names</summary>
              <pre>{notice.paths.map((path) => show(path)).join('\n')}</pre>
            </details>
          )}
        </div>
      ))}
    </aside>
  );
}
