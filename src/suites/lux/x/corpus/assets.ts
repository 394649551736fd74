import { utf8 } from '../../../../model/bytes.ts';
import {
  ACCEPTED,
  type Definition,
  ILL_FORMED,
  illFormed,
  MALFORMED,
  refusedLater,
} from '../../corpus/definition.ts';
import { filled, NONE } from '../../corpus/kit.ts';
import { FAMILY } from '../../utxo/envelope.ts';
import { ALICE, BAD_OWNER, BOB, letters, UNFUNDED } from '../../utxo/samples.ts';
import { filledId } from '../../values.ts';
import type { OperationEnvelope, StateOutput } from '../envelopes.ts';
import type { Operation, Tx } from '../transaction.ts';
import {
  createAsset,
  define,
  locked,
  mintAction,
  operation,
  operationTx,
  payment,
  transfer,
  utxo,
  ZERO_ID,
} from './samples.ts';

const nft = { type: 'nftTransfer', group: 3, owner: ALICE, payload: letters(1024) } as const;
const propertyMint = { type: 'mint', family: FAMILY.property, owner: ALICE } as const;
const propertyOwned = { type: 'propertyOwned', owner: BOB } as const;

export function assetDefinitions(): Definition[] {
  const named = (name: string): Tx => createAsset({ name: utf8(name) });
  const symbol = (text: string): Tx => createAsset({ symbol: utf8(text) });
  const inFxs = (...fxs: number[]): Tx =>
    createAsset({ states: fxs.map((fx) => ({ fx, outputs: [transfer(5n)] })) });
  return [
    define(
      'ASSET_SMALLEST',
      ACCEPTED,
      createAsset({ name: utf8('0'), symbol: utf8('Z'), denomination: 0 }),
    ),
    define('ASSET_LARGEST', ACCEPTED, createAsset({ name: letters(128), denomination: 32 })),
    define('ASSET_NAME_EMPTY', ILL_FORMED, named('')),
    define('ASSET_NAME_129', ILL_FORMED, named('a'.repeat(129))),
    define('ASSET_NAME_LEADING_SPACE', ILL_FORMED, named(' a')),
    define('ASSET_NAME_TRAILING_SPACE', ILL_FORMED, named('a ')),
    define('ASSET_NAME_UNDERSCORE', ILL_FORMED, named('a_b')),
    define('ASSET_SYMBOL_EMPTY', ILL_FORMED, symbol('')),
    define('ASSET_SYMBOL_5', ILL_FORMED, symbol('STEPS')),
    define('ASSET_SYMBOL_LOWER', ILL_FORMED, symbol('Step')),
    define('ASSET_SYMBOL_DIGIT', ILL_FORMED, symbol('S1')),
    define('ASSET_DENOMINATION_33', ILL_FORMED, createAsset({ denomination: 33 })),
    define('STATE_NONE', ILL_FORMED, inFxs()),
    define('STATE_EVERY_FX', ACCEPTED, inFxs(0, 1, 2)),
    define('STATE_FX_3', illFormed('UNSUPPORTED'), inFxs(3)),
    define('STATE_FX_DESCENDING', ILL_FORMED, inFxs(1, 0)),
    define('STATE_FX_REPEATED', ILL_FORMED, inFxs(1, 1)),
    ...stateOutputDefinitions(),
  ];
}

function stateOutputDefinitions(): Definition[] {
  const holding = (...outputs: StateOutput[]): Tx => createAsset({ states: [{ fx: 0, outputs }] });
  const attested = (threshold: number, ...keys: number[]): Tx =>
    holding({
      type: 'attestation',
      hash: filledId(0xa7),
      threshold,
      keys: keys.map((byte) => filled(byte, 48)),
    });
  const inFamily = (family: number): StateOutput => ({ ...transfer(5n), family });
  const nftMint = { type: 'nftMint', group: 3, owner: ALICE } as const;
  const ownerless = { owner: BAD_OWNER };
  return [
    define('STATE_NO_OUTPUT', ACCEPTED, holding()),
    define('STATE_EQUAL_OUTPUTS', ACCEPTED, holding(transfer(5n), transfer(5n))),
    define('STATE_OUTPUTS_DESCENDING', ILL_FORMED, holding(mintAction.mint, transfer(5n))),
    define('STATE_AMOUNT_ZERO', ILL_FORMED, holding(transfer(0n))),
    define('STATE_LOCKED', ACCEPTED, holding(locked(5n))),
    define('STATE_LOCK_ZERO', ILL_FORMED, holding(locked(5n, 0n))),
    define('STATE_MINT_OWNER', ILL_FORMED, holding({ type: 'mint', ...ownerless })),
    define('STATE_NFT', ACCEPTED, holding(nftMint, nft)),
    define('STATE_NFT_MINT_OWNER', ILL_FORMED, holding({ ...nftMint, ...ownerless })),
    define('STATE_NFT_PAYLOAD_1025', ILL_FORMED, holding({ ...nft, payload: letters(1025) })),
    define('STATE_NFT_OWNER', ILL_FORMED, holding({ ...nft, ...ownerless })),
    define('STATE_PROPERTY', ACCEPTED, holding(propertyMint, propertyOwned)),
    define('STATE_PROPERTY_OWNER', ILL_FORMED, holding({ ...propertyOwned, ...ownerless })),
    define(
      'STATE_OTHER_CURVES',
      ACCEPTED,
      holding(...[FAMILY.ed25519, FAMILY.secp256r1, FAMILY.schnorr].map(inFamily)),
    ),
    define('STATE_ML_DSA', MALFORMED, holding(inFamily(FAMILY.mlDsa))),
    define('STATE_ATTESTATION', ACCEPTED, attested(2, 1, 2)),
    define('STATE_ATTESTATION_NO_KEY', ILL_FORMED, attested(0)),
    define('STATE_ATTESTATION_THRESHOLD_ZERO', ILL_FORMED, attested(0, 1)),
    define('STATE_ATTESTATION_THRESHOLD_HIGH', ILL_FORMED, attested(2, 1)),
    define('STATE_ATTESTATION_KEYS_REPEATED', ILL_FORMED, attested(1, 1, 1)),
  ];
}

export function operationDefinitions(): Definition[] {
  const doing = (...operations: Operation[]): Tx => operationTx({ operations });
  const on = (...indices: number[]): Operation => operation({ utxos: indices.map(utxo) });
  /** With no UTXO to look up, execution gets as far as the operation's family. */
  const acting = (action: OperationEnvelope): Tx => doing(operation({ utxos: [], action }));
  const NO_FX = refusedLater('UNSUPPORTED');
  const signatureIndices = [0];
  const owners = [ALICE, BOB].map((owner) => ({ type: 'owner' as const, owner }));
  const mintNft = {
    type: 'nftMint',
    signatureIndices,
    group: 3,
    payload: NONE,
    owners,
  } as const;
  const moveNft = { type: 'nftTransfer', signatureIndices, output: nft } as const;
  const mintProperty = {
    type: 'propertyMint',
    signatureIndices,
    mint: propertyMint,
    owned: propertyOwned,
  } as const;
  const burn = { type: 'propertyBurn', signatureIndices } as const;
  const ownerless = { owner: BAD_OWNER };
  return [
    define('OP_NONE', ILL_FORMED, doing()),
    // Operations sort by their whole message, header first, so the shorter leads.
    define('OP_TWO', UNFUNDED, doing(on(257), on(1, 256))),
    define('OP_DESCENDING', ILL_FORMED, doing(on(2), on(1))),
    define('OP_REPEATED', ILL_FORMED, doing(on(), on())),
    define('OP_ASSET_ZERO', ILL_FORMED, doing(operation({ asset: ZERO_ID }))),
    define('OP_UTXOS_DESCENDING', illFormed('LEDGER'), doing(on(2, 1))),
    define('OP_UTXO_REPEATED', illFormed('LEDGER'), doing(on(1, 1))),
    define(
      'OP_UTXO_OF_AN_INPUT',
      ILL_FORMED,
      operationTx({ body: payment(), operations: [on(2)] }),
    ),
    define('OP_UTXO_OF_ANOTHER', ILL_FORMED, doing(on(1, 3), on(2, 3))),

    define('ACTION_MINT', UNFUNDED, acting(mintAction)),
    define('ACTION_MINT_INDICES', ILL_FORMED, acting({ ...mintAction, signatureIndices: [1, 0] })),
    define(
      'ACTION_MINT_OWNER',
      ILL_FORMED,
      acting({ ...mintAction, mint: { type: 'mint', ...ownerless } }),
    ),
    define('ACTION_MINT_NOTHING', ILL_FORMED, acting({ ...mintAction, transfer: transfer(0n) })),
    define('ACTION_MINT_OF_PROPERTY', MALFORMED, acting({ ...mintAction, mint: propertyMint })),
    define('ACTION_NFT_MINT', NO_FX, acting(mintNft)),
    define('ACTION_NFT_MINT_WITH_UTXO', UNFUNDED, doing(operation({ action: mintNft }))),
    define(
      'ACTION_NFT_MINT_PAYLOAD_1025',
      ILL_FORMED,
      acting({ ...mintNft, payload: letters(1025) }),
    ),
    define(
      'ACTION_NFT_MINT_OWNER',
      ILL_FORMED,
      acting({ ...mintNft, owners: [{ type: 'owner', ...ownerless }] }),
    ),
    define('ACTION_NFT_TRANSFER', NO_FX, acting(moveNft)),
    define(
      'ACTION_NFT_TRANSFER_OWNER',
      ILL_FORMED,
      acting({ ...moveNft, output: { ...nft, ...ownerless } }),
    ),
    define('ACTION_PROPERTY_MINT', NO_FX, acting(mintProperty)),
    define(
      'ACTION_PROPERTY_MINT_OWNER',
      ILL_FORMED,
      acting({ ...mintProperty, owned: { ...propertyOwned, ...ownerless } }),
    ),
    define('ACTION_PROPERTY_BURN', NO_FX, acting(burn)),
    define(
      'ACTION_PROPERTY_BURN_INDICES',
      ILL_FORMED,
      acting({ ...burn, signatureIndices: [0, 0] }),
    ),
  ];
}
