import { toHex } from '../../../model/bytes.ts';
import type { Answer } from '../../../model/vector.ts';
import type { Chain, Op } from '../chain.ts';
import { attempt, Refusal } from '../refusal.ts';
import { row } from '../rows.ts';
import { bool, hex, id, parseArguments, type Signature, token, u32 } from './arguments.ts';
import {
  assetId,
  guardActivation,
  marketId,
  networkClass,
  parseAssetKind,
  parseMode,
} from './registry.ts';
import { argumentTools } from './tooling.ts';

/**
 * Reads a call's tokens, which decides `syntactic`. What it returns makes the call, which decides
 * `exec` and gives either a derived id or a note.
 */
type Prepare<Values> = (values: Values) => () => Uint8Array | string;

export const dChain: Chain = {
  assetid: registryOp(
    'AssetID',
    { network: u32, sourceChain: id, kind: token, reference: hex },
    (asset) => {
      const kind = parseAssetKind(asset.kind);
      return () => assetId({ ...asset, kind });
    },
  ),
  marketid: registryOp(
    'MarketID',
    { network: u32, base: id, quote: id, venue: hex },
    (market) => () => marketId(market),
  ),
  kind: registryOp('AssetKind', { kind: token }, ({ kind }) => {
    const { name } = parseAssetKind(kind);
    return () => name;
  }),
  mode: registryOp('ConsensusMode', { mode: token }, ({ mode }) => {
    const name = parseMode(mode);
    return () => name;
  }),
  class: registryOp('NetworkClass', { network: u32 }, (call) => () => networkClass(call.network)),
  guard: registryOp(
    'ValueActivation',
    { valueEnabled: bool, mode: token, capsOn: bool, realAssetsOnly: bool, haltReady: bool },
    (activation) => () => guardActivation(activation),
  ),
};

function registryOp<Values>(
  kind: string,
  signature: Signature<Values>,
  prepare: Prepare<Values>,
): Op {
  function evaluate(payload: Uint8Array): Answer {
    const values = attempt(() => parseArguments(signature, payload));
    // The registry never sees unreadable arguments, so they are the vector's fault and no verdict.
    if (values instanceof Refusal) {
      return row(['INTERNAL', kind, '-', 'INTERNAL', 'INTERNAL'], values.words);
    }
    const call = attempt(() => prepare(values));
    if (call instanceof Refusal) {
      return row(['ok', kind, '-', call.verdict, call.verdict], call.words);
    }
    const result = attempt(call);
    if (result instanceof Refusal)
      return row(['ok', kind, '-', 'OK', result.verdict], result.words);
    return typeof result === 'string'
      ? row(['ok', kind, '-', 'OK', 'OK'], result)
      : row(['ok', kind, toHex(result), 'OK', 'OK'], 'derived');
  }
  return { evaluate, ...argumentTools(signature) };
}
