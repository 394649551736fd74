import { useState, type ReactNode } from 'react';
import { equalBytes } from '../../model/bytes.ts';
import { messageOf } from '../../model/errors.ts';
import { Icon } from '../ui/Icon.tsx';
import { show } from '../ui/text.ts';
import type { Notation } from './notation.ts';
import type { Unfinished } from './use-unfinished.ts';

interface Props {
  name: string;
  bytes: Uint8Array;
  notation: Notation;
  type: (bytes: Uint8Array) => void;
  choose: (offset: number) => void;
  unfinished: Unfinished | undefined;
  setUnfinished: (to?: Unfinished) => void;
}

export function TextEditor(props: Props): ReactNode {
  const { name, bytes, notation, type, choose, unfinished, setUnfinished } = props;
  // What was typed stays as it was typed until the bytes change some other way.
  const [typed, setTyped] = useState<{ text: string; bytes: Uint8Array }>();
  if (typed && !equalBytes(typed.bytes, bytes)) setTyped(undefined);

  function onChange(text: string): void {
    try {
      const parsed = notation.parse(text);
      setTyped({ text, bytes: parsed });
      setUnfinished(undefined);
      type(parsed);
    } catch (error) {
      setUnfinished({ text, problem: messageOf(error) });
    }
  }
  return (
    <div className="text-editor">
      <textarea
        aria-label={`Payload as ${name.toLowerCase()}`}
        aria-invalid={unfinished !== undefined}
        value={unfinished?.text ?? typed?.text ?? notation.text}
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        autoComplete="off"
        onChange={({ target }) => onChange(target.value)}
        onSelect={({ currentTarget: { value, selectionStart } }) =>
          choose(notation.count(value.slice(0, selectionStart)))
        }
      />
      <output className="toned small" data-tone="fail">
        {unfinished && (
          <>
            <Icon name="error" /> {show(unfinished.problem)}. The answers are for the last valid
            bytes.
          </>
        )}
      </output>
    </div>
  );
}
