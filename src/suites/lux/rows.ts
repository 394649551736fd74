import { toHex } from '../../model/bytes.ts';
import type { Answer } from '../../model/vector.ts';
import { attempt, Refusal } from './refusal.ts';
import { NETWORK_ID } from './values.ts';

export function row(
  [parse, kind, hash, syntactic, exec]: readonly [string, string, string, string, string],
  note: string,
): Answer {
  return { fields: { parse, kind, hash, syntactic, exec }, note };
}

export function malformedRow(note: string): Answer {
  return row(['MALFORMED', '-', '-', 'MALFORMED', 'MALFORMED'], note);
}

export function identityRow(chainId: Uint8Array): Answer {
  return row(
    ['ok', 'ChainIdentity', toHex(chainId), `network=${NETWORK_ID}`, 'OK'],
    'the chain id and network that this evaluator is configured with',
  );
}

/** The stages of judging a transaction or a block. Each says no by calling `refuse`. */
export interface Stages<T, Checked = void> {
  decode: (payload: Uint8Array) => T;
  kind: (value: T) => string;
  id: (value: T, payload: Uint8Array) => Uint8Array;
  /** What is decided before the chain's state is first read. */
  checkSyntax: (value: T) => Checked;
  /** Gives the note of an accepted row. */
  execute: (value: T, checked: Checked) => string;
}

export function judge<T, Checked>(stages: Stages<T, Checked>, payload: Uint8Array): Answer {
  const value = attempt(() => stages.decode(payload));
  if (value instanceof Refusal) return malformedRow(value.words);

  const parsed = ['ok', stages.kind(value), toHex(stages.id(value, payload))] as const;
  const checked = attempt(() => stages.checkSyntax(value));
  if (checked instanceof Refusal) {
    return row([...parsed, checked.verdict, checked.verdict], checked.words);
  }

  const outcome = attempt(() => stages.execute(value, checked));
  return outcome instanceof Refusal
    ? row([...parsed, 'OK', outcome.verdict], outcome.words)
    : row([...parsed, 'OK', 'OK'], outcome);
}
