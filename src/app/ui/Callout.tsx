import type { ReactNode } from 'react';
import type { Status } from '../../model/status.ts';
import { Icon } from './Icon.tsx';

interface Props {
  tone?: Status | 'info';
  title?: ReactNode;
  children?: ReactNode;
}

export function Callout({ tone = 'info', title, children }: Props): ReactNode {
  return (
    <div className="callout" data-tone={tone}>
      <Icon name={tone} />
      <div className="stack">
        {title && <strong>{title}</strong>}
        {children}
      </div>
    </div>
  );
}
