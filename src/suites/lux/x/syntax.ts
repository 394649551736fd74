import { compareBytes, toHex } from '../../../model/bytes.ts';
import { refuse } from '../refusal.ts';
import {
  addTo,
  checkAsset,
  checkIndices,
  checkInput,
  checkInputOrder,
  checkMetadata,
  checkOutputOrder,
  checkOwner,
  checkTransfer,
  compareUtxoIds,
  type Input,
  isAscending,
  isPlainName,
  isSorted,
  refuseIf,
  type UtxoId,
} from '../utxo/checks.ts';
import type { Output, OutputEnvelope } from '../utxo/outputs.ts';
import { filledId } from '../values.ts';
import { type OperationEnvelope, stateOutput, type StateOutput } from './envelopes.ts';
import {
  type AssetInput,
  type AssetOutput,
  type Body,
  type InitialState,
  operation,
  type SignedTx,
  type Tx,
  type TxOf,
} from './transaction.ts';

export const CHAIN_ID = filledId(0x02);

const FX_COUNT = 3;
const MAX_NAME_BYTES = 128;
const MAX_SYMBOL_BYTES = 4;
const MAX_DENOMINATION = 32;
const MAX_NFT_PAYLOAD_BYTES = 1024;
const SPACE = 0x20;

/** The rules that need no state. Their order matters, since the first refusal gives the class. */
export function checkSyntax({ tx, credentials }: SignedTx): void {
  checkKind(tx);
  const needed = credentialsNeeded(tx);
  if (credentials.length !== needed) {
    refuse('AUTH', `credentials: ${credentials.length} given, ${needed} needed`);
  }
}

export function credentialsNeeded(tx: Tx): number {
  const own = tx.kind === 'Operation' ? tx.operations : tx.kind === 'Import' ? tx.imported : [];
  return tx.body.inputs.length + own.length;
}

function checkKind(tx: Tx): void {
  switch (tx.kind) {
    case 'Base':
      return checkBody(tx.body);
    case 'CreateAsset':
      return checkCreateAsset(tx);
    case 'Operation':
      return checkOperations(tx);
    case 'Import':
      refuseIf(tx.imported.length === 0, 'nothing is imported');
      return checkBody(tx.body, [], tx.imported);
    case 'Export':
      refuseIf(tx.exported.length === 0, 'nothing is exported');
      return checkBody(tx.body, tx.exported);
  }
}

/** Order holds within each list, and the sums run across both. There is no fee. */
function checkBody(body: Body, exported: AssetOutput[] = [], imported: AssetInput[] = []): void {
  checkMetadata(body, CHAIN_ID);
  const outputs = checkedOutputs(body.outputs).concat(checkedOutputs(exported));
  const inputs = checkedInputs(body.inputs).concat(checkedInputs(imported));
  const produced = sumsByAsset(outputs, 'the outputs of an asset');
  const consumed = sumsByAsset(inputs, 'the inputs of an asset');
  for (const [asset, amount] of produced) {
    const isShort = amount > (consumed.get(asset) ?? 0n);
    refuseIf(isShort, 'the outputs of an asset exceed its inputs', 'LEDGER');
  }
}

function sumsByAsset(items: (Input | Output)[], what: string): Map<string, bigint> {
  const sums = new Map<string, bigint>();
  for (const { asset, amount } of items) addTo(sums, toHex(asset), amount, what);
  return sums;
}

function checkedOutputs(list: AssetOutput[]): Output[] {
  const outputs = list.map(({ asset, output }) => {
    checkAsset(asset);
    const { amount, owner } = checkedTransfer(output);
    return { asset, stakeLock: output.type === 'locked' ? output.stakeLock : 0n, amount, owner };
  });
  checkOutputOrder(outputs);
  return outputs;
}

/** Gives the transfer that the output is, or that it locks. */
function checkedTransfer(output: OutputEnvelope): Pick<Output, 'amount' | 'owner'> {
  if (output.type === 'locked') refuseIf(output.stakeLock === 0n, 'a stake lock is 0');
  const transfer = output.type === 'locked' ? output.inner : output;
  if (transfer.type === 'locked') refuse('SYNTACTIC', 'a locked output is locked again');
  checkTransfer(transfer);
  return transfer;
}

function checkedInputs(list: AssetInput[]): Input[] {
  const inputs = list.map(({ txId, outputIndex, asset, input: { amount, signatureIndices } }) => ({
    txId,
    outputIndex,
    asset,
    amount,
    signatureIndices,
  }));
  inputs.forEach(checkInput);
  checkInputOrder(inputs);
  return inputs;
}

function checkCreateAsset({ body, name, symbol, denomination, states }: TxOf<'CreateAsset'>): void {
  refuseIf(name.length === 0 || name.length > MAX_NAME_BYTES, 'a name takes 1 to 128 bytes');
  refuseIf(symbol.length === 0 || symbol.length > MAX_SYMBOL_BYTES, 'a symbol takes 1 to 4 bytes');
  refuseIf(states.length === 0, 'the asset has no initial state');
  refuseIf(denomination > MAX_DENOMINATION, 'the denomination is above 32');
  refuseIf(name[0] === SPACE || name.at(-1) === SPACE, 'the name starts or ends with a space');
  refuseIf(!isPlainName(name), 'the name has more than ASCII letters, digits and spaces');
  refuseIf(/[^A-Z]/.test(String.fromCharCode(...symbol)), 'the symbol has more than A to Z');
  checkBody(body);
  states.forEach(checkState);
  refuseIf(!isAscending(states, (a, b) => a.fx - b.fx), 'the fx indices are not ascending');
}

/** An output's family need not match the state's fx. */
function checkState({ fx, outputs }: InitialState): void {
  refuseIf(fx >= FX_COUNT, 'the chain has no fx at this index', 'UNSUPPORTED');
  outputs.forEach(checkStateOutput);
  const encoded = outputs.length > 1 ? outputs.map((output) => stateOutput.encode(output)) : [];
  refuseIf(!isSorted(encoded, compareBytes), "an initial state's outputs are out of order");
}

function checkStateOutput(output: StateOutput): void {
  switch (output.type) {
    case 'transfer':
    case 'locked':
      checkedTransfer(output);
      return;
    case 'mint':
    case 'nftMint':
    case 'propertyOwned':
      return checkOwner(output.owner);
    case 'nftTransfer':
      checkNftPayload(output.payload);
      return checkOwner(output.owner);
    case 'attestation':
      refuseIf(output.keys.length === 0, 'an attestation has no key');
      refuseIf(output.threshold === 0, 'an attestation has no threshold');
      refuseIf(output.threshold > output.keys.length, 'an attestation needs more keys than it has');
      refuseIf(!isAscending(output.keys, compareBytes), "an attestation's keys are not ascending");
  }
}

function checkNftPayload(payload: Uint8Array): void {
  refuseIf(payload.length > MAX_NFT_PAYLOAD_BYTES, 'an NFT payload is longer than 1024 bytes');
}

function checkOperations({ body, operations }: TxOf<'Operation'>): void {
  refuseIf(operations.length === 0, 'there is no operation');
  checkBody(body);
  const keyOf = ({ txId, outputIndex }: UtxoId): string => `${toHex(txId)}:${outputIndex}`;
  const spent = new Set(body.inputs.map(keyOf));
  for (const { asset, utxos, action } of operations) {
    // Lux classes a refusal by its words, and "UTXO" is one of the ledger's.
    const inOrder = isAscending(utxos, compareUtxoIds);
    refuseIf(!inOrder, "an operation's UTXOs are not ascending", 'LEDGER');
    checkAsset(asset);
    checkAction(action);
    for (const key of utxos.map(keyOf)) {
      refuseIf(spent.has(key), 'the transaction spends one output twice');
      spent.add(key);
    }
  }
  const encoded = operations.length > 1 ? operations.map((each) => operation.encode(each)) : [];
  refuseIf(!isAscending(encoded, compareBytes), 'the operations are out of order or repeated');
}

function checkAction(action: OperationEnvelope): void {
  if (action.type === 'nftMint') {
    checkNftPayload(action.payload);
    for (const { owner } of action.owners) checkOwner(owner);
  }
  checkIndices(action.signatureIndices);
  if (action.type === 'mint') [action.mint, action.transfer].forEach(checkStateOutput);
  if (action.type === 'propertyMint') [action.mint, action.owned].forEach(checkStateOutput);
  if (action.type === 'nftTransfer') checkStateOutput(action.output);
}
