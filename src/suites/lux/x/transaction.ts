import { refuseIf } from '../utxo/checks.ts';
import { envelopeRun, envelopes } from '../utxo/envelope.ts';
import { outputEnvelope } from '../utxo/outputs.ts';
import { type Decoded, message } from '../zap/codec.ts';
import {
  blobList,
  type Field,
  id,
  list,
  nested,
  pointerList,
  struct,
  text,
  u32,
  u64,
  u8,
  type ValueOf,
} from '../zap/fields.ts';
import { variants } from '../zap/variants.ts';
import { credentialEnvelope, inputEnvelope, operationEnvelope, stateOutput } from './envelopes.ts';

const utxoId = { txId: [0, id], outputIndex: [32, u32] } as const;

const output = struct(40, { asset: [0, id], output: [32, nested(outputEnvelope)] });
const input = struct(76, { ...utxoId, asset: [36, id], input: [68, nested(inputEnvelope)] });

export type AssetOutput = ValueOf<typeof output>;
export type AssetInput = ValueOf<typeof input>;

/** The one id that may not run past its message. Lux's reference crashes on that. */
const wholeId: Field<Uint8Array> = {
  ...id,
  read(opened, at) {
    refuseIf(at + id.width > opened.bytes.length, 'the body has no chain id', 'MALFORMED');
    return id.read(opened, at);
  },
};

const bodyEnvelope = envelopes('a spending body', {
  body: {
    shape: 0x12,
    families: [],
    root: struct(64, {
      networkId: [0, u32],
      chainId: [8, wholeId],
      outputs: [40, pointerList(output)],
      inputs: [48, pointerList(input)],
      memo: [56, text],
    }),
  },
});

export type Body = Decoded<typeof bodyEnvelope>;

const initialState = message(struct(20, { fx: [0, u32], outputs: [4, blobList(stateOutput)] }));

export type InitialState = Decoded<typeof initialState>;

export const operation = message(
  struct(48, {
    asset: [0, id],
    utxos: [32, list(struct(36, utxoId))],
    action: [40, nested(operationEnvelope)],
  }),
);

export type Operation = Decoded<typeof operation>;

const body = [8, nested(bodyEnvelope)] as const;

export const unsignedTx = variants('X-chain transaction', {
  Base: [1, struct(16, { body })],
  CreateAsset: [
    2,
    struct(52, {
      body,
      name: [16, text],
      symbol: [24, text],
      denomination: [32, u8],
      states: [36, blobList(initialState)],
    }),
  ],
  Operation: [3, struct(32, { body, operations: [16, blobList(operation)] })],
  Import: [4, struct(56, { body, sourceChain: [16, id], imported: [48, pointerList(input)] })],
  Export: [
    5,
    struct(56, { body, destinationChain: [16, id], exported: [48, pointerList(output)] }),
  ],
});

export type Tx = Decoded<typeof unsignedTx>;
export type TxOf<Kind extends Tx['kind']> = Extract<Tx, { kind: Kind }>;

export const signedTx = envelopes('a signed transaction', {
  signed: {
    shape: 0x0e,
    families: [],
    root: struct(20, {
      tx: [0, nested(unsignedTx)],
      credentials: [8, envelopeRun(credentialEnvelope)],
    }),
  },
});

export type SignedTx = Decoded<typeof signedTx>;

/** It has no kind byte, so almost any ZAP message is one. */
export const block = message(
  struct(96, {
    parent: [0, id],
    height: [32, u64],
    time: [40, u64],
    stateRoot: [48, id],
    transactions: [80, blobList(signedTx)],
  }),
);

export type Block = Decoded<typeof block>;
