import { utf8 } from '../../../model/bytes.ts';
import { Refusal, type Args } from '../ops/ops.ts';
import { codeUnits, decoderOptions } from '../ops/text.ts';
import { nameOf, needing, spell } from './errors.ts';

export function decoderFor(encoding: string, options: string): TextDecoder {
  return needing(encoding, () => new TextDecoder(encoding, decoderOptions(options)));
}

export function decode({ encoding, options, earlier, head, input }: Args<'decode'>): Uint8Array {
  const decoder = decoderFor(encoding, options);
  try {
    if (earlier.length > 0) decoder.decode(earlier);
  } catch {
    // Only the state that this call leaves behind is of interest.
  }
  return refusingOn('TypeError', () => {
    const start = head.length > 0 ? decoder.decode(head, { stream: true }) : '';
    return codeUnits(start + decoder.decode(input));
  });
}

export function json({ input }: Args<'json'>): Uint8Array {
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  const text = refusingOn('TypeError', () => decoder.decode(input));
  const value = refusingOn('SyntaxError', (): unknown => JSON.parse(text));
  return utf8(needing('the stack to write this value', () => JSON.stringify(value)));
}

export function refusingOn<Value>(name: string, step: () => Value): Value {
  try {
    return step();
  } catch (error) {
    throw refusal(name, error);
  }
}

/** By name: Node's errors may come from another realm. Any other error stays a crash. */
export function refusal(name: string, error: unknown): unknown {
  return nameOf(error) === name ? new Refusal(spell(error)) : error;
}
