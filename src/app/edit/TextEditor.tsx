import { useState, type ReactNode } from 'react';
import { equalBytes } from '../../model/bytes.ts';
import { messageOf } from '../../model/errors.ts';
import { Icon } from '../ui/Icon.tsx';
import { show } from '../ui/text.ts';
import type { Notation } from './notation.ts';

interface Props {
  name: string;
  bytes: Uint8Array;
  notation: Notation;
  type: (bytes: Uint8Array) => void;
  choose: (offset: number) => void;
}

export function TextEditor({ name, bytes, notation, type, choose }: Props): ReactNode {
  // What was typed stays as it was typed, even half a byte, until the bytes change some other way.
  const [typed, setTyped] = useState<{ text: string; bytes: Uint8Array; problem?: string }>();
  if (typed && !equalBytes(typed.bytes, bytes)) setTyped(undefined);

  function onChange(text: string): void {
    try {
      const parsed = notation.parse(text);
      setTyped({ text, bytes: parsed });
      type(parsed);
    } catch (error) {
      setTyped({ text, bytes, problem: messageOf(error) });
    }
  }
  return (
    <div className="text-editor">
      <textarea
        aria-label={`Payload as ${name.toLowerCase()}`}
        aria-invalid={typed?.problem !== undefined}
        value={typed?.text ?? notation.text}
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
        {typed?.problem && (
          <>
            <Icon name="error" /> {show(typed.problem)}. The answers are for the last valid bytes.
          </>
        )}
      </output>
    </div>
  );
}
