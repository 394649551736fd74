import { utf8 } from '../../../model/bytes.ts';
import type { Random } from '../../../model/random.ts';
import { tryDecode } from '../qzdf/codecs.ts';
import { disturb, near } from '../qzdf/tooling.ts';
import { attempt, Refusal } from '../refusal.ts';
import { checkSyntax, MAX_SCHEME_BYTES } from './admit.ts';
import { SCHEME_SURCHARGES } from './gas.ts';
import { addressOf, PAYER, signTransaction } from './identity.ts';
import { decodeStrictly, type Shape } from './json/go-type.ts';
import { addMember, inventDocument } from './json/invent.ts';
import { operationOf } from './operations.ts';
import { SCHEMAS } from './schemas.ts';
import { type Transaction, transactionMessages } from './wire.ts';

/** The transaction in canonical form, with the subject that its payload gives, signed by the payer. */
export function repairTransaction(input: Uint8Array): Uint8Array | undefined {
  const transaction = tryDecode(transactionMessages, input);
  return transaction && transactionMessages.encode(signedByPayer(withSubject(transaction)));
}

/** An edit of the content, signed anew. A third of the mutants are left to edits of the bytes. */
export function mutateTransaction(input: Uint8Array, random: Random): Uint8Array | undefined {
  const original = random.oneIn(3) ? undefined : tryDecode(transactionMessages, input);
  if (!original) return undefined;
  const edited = { ...original, ...contentEdit(original, random) };
  // A stale subject shows whether another reader saw the edit change the value, so keep some.
  const mutant = random.oneIn(4) ? edited : withSubject(edited);
  // Signing is the slow part, and nothing reads the signature of an ill-formed transaction.
  const isIllFormed = attempt(() => checkSyntax(mutant)) instanceof Refusal;
  return transactionMessages.encode(isIllFormed ? mutant : signedByPayer(mutant));
}

export function mutateGenesis(document: Uint8Array, random: Random): Uint8Array {
  return editDocument(document, SCHEMAS.genesis.shape, random);
}

function contentEdit(transaction: Transaction, random: Random): Partial<Transaction> {
  const shape = operationOf(transaction)?.schema.shape;
  if (shape && !random.oneIn(4)) {
    return { payload: editDocument(transaction.payload, shape, random) };
  }
  return random.pick<Partial<Transaction>>([
    { type: random.below(8) },
    { nonce: near([1n, 2n ** 32n, 2n ** 64n], random) },
    { gasLimit: near([0n, 2n ** 63n], random) },
    { scheme: utf8(random.pick([...SCHEME_SURCHARGES.keys()])) },
    { scheme: disturb(transaction.scheme, random) },
    { scheme: random.bytes(MAX_SCHEME_BYTES + random.below(2)) },
  ]);
}

function editDocument(document: Uint8Array, shape: Shape, random: Random): Uint8Array {
  if (random.oneIn(5)) return disturb(document, random);
  return random.oneIn(4) ? inventDocument(shape, random) : addMember(document, shape, random);
}

function withSubject(transaction: Transaction): Transaction {
  const operation = operationOf(transaction);
  if (!operation?.subject) return transaction;
  const payload = attempt(() => decodeStrictly(operation.schema, transaction.payload));
  if (payload instanceof Refusal) return transaction;
  return { ...transaction, subject: operation.subject(payload, transaction.scheme) };
}

function signedByPayer(transaction: Transaction): Transaction {
  return signTransaction({ ...transaction, payer: addressOf(PAYER.publicKey) }, PAYER);
}
