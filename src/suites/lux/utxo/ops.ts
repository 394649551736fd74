import { sha256 } from '@noble/hashes/sha2.js';
import { toHex } from '../../../model/bytes.ts';
import type { Answer } from '../../../model/vector.ts';
import type { Op } from '../chain.ts';
import { refuse } from '../refusal.ts';
import { judge, row, type Stages } from '../rows.ts';
import type { Codec } from '../zap/codec.ts';

interface BlockSummary {
  kind: string;
  parent: Uint8Array;
  height: bigint;
  transactions: number;
}

/** On P and X, an id is the hash of all the bytes given, trailing ones included. */
export function wholeBufferOp<T>(codec: Codec<T>, rules: Omit<Stages<T>, 'decode' | 'id'>): Op {
  const stages: Stages<T> = {
    decode: (payload) => codec.decode(payload),
    id: (_, payload) => sha256(payload),
    ...rules,
  };
  return { codec, evaluate: (payload) => judge(stages, payload) };
}

/** A block that parses is not verified: the empty chain has no parent to verify it against. */
export function blockOp<T>(codec: Codec<T>, summarise: (block: T) => BlockSummary): Op {
  return wholeBufferOp(codec, {
    kind: (block) => summarise(block).kind,
    checkSyntax: () => undefined,
    execute(block) {
      const { height, parent, transactions } = summarise(block);
      const start = toHex(parent.subarray(0, 4));
      return refuse('LEDGER', `height=${height} parent=${start} txs=${transactions}`);
    },
  });
}

/** Asks whether blocks can be rejected. `probe` rejects one and says whether that had its effect. */
export function seamOp(probe: () => boolean, effect: string): Op {
  const evaluate = (): Answer =>
    probe()
      ? row(['ok', 'Block.Reject', '-', '-', 'PRESENT'], `rejecting a block ${effect}`)
      : row(['ok', 'Block.Reject', '-', '-', 'ABSENT'], 'rejecting a block had no effect');
  return { evaluate };
}
