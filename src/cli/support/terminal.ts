import colors from 'picocolors';
import { printable } from '../../model/escape.ts';
import { NO_COLOUR, type Palette } from '../../report/text.ts';
import { formatCount } from '../../model/words.ts';

const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

export function isLively(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

export function stdoutPalette(): Palette {
  if (!isLively(process.stdout)) return NO_COLOUR;
  const { bold, dim, green, red, yellow } = colors.createColors(true);
  return {
    bad: (text) => bold(red(text)),
    warn: yellow,
    good: green,
    plain: bold,
    faint: dim,
  };
}

export function warn(message: string): void {
  const clear = isLively(process.stderr) ? CLEAR_LINE : '';
  process.stderr.write(`${clear}lockstep: ${message.split('\n').map(printable).join('\n')}\n`);
}

export interface Progress {
  advance: (steps: number) => void;
  finish: () => void;
}

/** One line on stderr that rewrites itself, in a terminal only. */
export function showProgress(label: string, total: number): Progress {
  if (!isLively(process.stderr)) return { advance: () => undefined, finish: () => undefined };
  let done = 0;
  const draw = (): void => {
    const tally = `${formatCount(Math.min(done, total))} of ${formatCount(total)}`;
    process.stderr.write(`${CLEAR_LINE}${printable(label)}: ${tally}`);
  };
  const timer = setInterval(draw, REDRAW_MS).unref();
  draw();
  return {
    advance: (steps) => void (done += steps),
    finish: () => {
      clearInterval(timer);
      process.stderr.write(CLEAR_LINE);
    },
  };
}
