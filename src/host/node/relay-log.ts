import { withoutLogCommands } from '../../model/escape.ts';

const LONGEST_LINE = 1 << 16;

export interface LogRelay {
  write: (bytes: Uint8Array) => void;
  end: () => void;
}

/** Copies somebody's output to stderr in whole lines, so that none of it commands a CI runner. */
export function relayLog(): LogRelay {
  const decoder = new TextDecoder();
  let unfinished = '';
  const show = (text: string): void => {
    if (text) process.stderr.write(withoutLogCommands(text));
  };
  const end = (): void => {
    show(unfinished && `${unfinished}\n`);
    unfinished = '';
  };
  const write = (bytes: Uint8Array): void => {
    const text = unfinished + decoder.decode(bytes, { stream: true });
    const whole = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
    show(text.slice(0, whole));
    unfinished = text.slice(whole);
    if (unfinished.length > LONGEST_LINE) end();
  };
  return { write, end };
}
