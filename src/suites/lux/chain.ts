import type { Random } from '../../model/random.ts';
import type { Label, Panel } from '../../model/tools.ts';
import type { Answer } from '../../model/vector.ts';
import type { Codec } from './zap/codec.ts';

/** What a chain does with the payloads of one op. It never sees a vector's id. */
export interface Op {
  evaluate: (payload: Uint8Array) => Answer;
  /** The payload's format. Labels, the decoded view and pointer mutation all follow from it. */
  codec?: Codec<unknown>;
  /** Labels besides the codec's. */
  label?: (payload: Uint8Array) => Label[];
  /** Panels after the codec's decoded view. */
  describe?: (payload: Uint8Array) => Panel[];
  /** A mutant that knows more than the layout. With `undefined`, the codec's mutation is used. */
  mutate?: (payload: Uint8Array, random: Random) => Uint8Array | undefined;
  /** The payload with its signatures made good, if that is possible. */
  repair?: (payload: Uint8Array) => Uint8Array | undefined;
}

/** A chain's ops, by name. */
export type Chain = Readonly<Record<string, Op>>;
