import { attempt, Refusal } from '../refusal.ts';
import type { Decoded } from '../zap/codec.ts';
import { blobList, type Field, id, nested, struct, u64 } from '../zap/fields.ts';
import { variants } from '../zap/variants.ts';
import { signedTx, type SignedTx } from './transaction.ts';

const transactions = blobList(signedTx);

/** Decisions are no part of the parse: if any is unreadable, the block counts as holding none. */
const decisions: Field<SignedTx[]> = {
  ...transactions,
  read(message, at) {
    const read = attempt(() => transactions.read(message, at));
    return read instanceof Refusal ? [] : read;
  },
};

const header = { parent: [1, id], height: [33, u64], time: [41, u64] } as const;

export const block = variants(
  'P-chain block',
  {
    AbortBlock: [1, struct(49, header)],
    CommitBlock: [2, struct(49, header)],
    ProposalBlock: [
      3,
      struct(73, { ...header, decisions: [49, decisions], proposal: [65, nested(signedTx)] }),
    ],
    StandardBlock: [4, struct(65, { ...header, decisions: [49, decisions] })],
  },
  { exact: true },
);

export type Block = Decoded<typeof block>;
