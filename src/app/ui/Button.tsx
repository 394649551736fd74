import { useState, type ReactNode } from 'react';
import { ignoreSecondClick } from './double-click.ts';
import { Icon, type IconName } from './Icon.tsx';

const FEEDBACK_MS = 1600;

interface Props {
  icon?: IconName;
  label: string;
  /** When the label gives way to the icon alone. */
  terse?: 'always' | 'narrow';
  /** Like `disabled`, but it keeps the focus: for a button that its own click uses up. */
  spent?: boolean;
  quiet?: boolean;
  /** A double click counts as one. */
  destructive?: boolean;
  /** A second click undoes the first, so that of a double click is ignored. */
  toggles?: boolean;
  disabled?: boolean;
  onClick: () => void;
}

export function Button(props: Props): ReactNode {
  const { icon, label, terse, quiet, destructive, toggles, disabled, spent, onClick } = props;
  return (
    <button
      type="button"
      className={quiet ? 'button quiet' : 'button'}
      title={terse && label}
      aria-disabled={spent || undefined}
      disabled={disabled}
      data-destructive={destructive}
      onClick={(event) => {
        if (toggles && event.detail > 1) return;
        if (destructive) ignoreSecondClick(event);
        if (!spent) onClick();
      }}
    >
      {icon && <Icon name={icon} />}
      <span className={terse && (terse === 'always' ? 'visually-hidden' : 'wide-only')}>
        {label}
      </span>
    </button>
  );
}

export function CopyButton({
  text,
  ...props
}: Omit<Props, 'onClick'> & { text: () => string }): ReactNode {
  const [copied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    const content = text();
    try {
      await navigator.clipboard.writeText(content);
      setCopied(true);
      setTimeout(setCopied, FEEDBACK_MS, false);
    } catch {
      // There is no clipboard without HTTPS, and a browser may refuse it.
      prompt('Copy this:', content);
    }
  }
  return (
    <>
      <Button {...props} icon={copied ? 'pass' : props.icon} onClick={() => void copy()} />
      <output className="visually-hidden">{copied && 'Copied'}</output>
    </>
  );
}
