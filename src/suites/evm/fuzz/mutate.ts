import { concatBytes, fromHex, fromUtf8 } from '../../../model/bytes.ts';
import type { Random } from '../../../model/random.ts';
import type { Vector } from '../../../model/vector.ts';
import { MAX_U64, writeTestCase, type CaseJson } from '../case/case-json.ts';
import { MalformedCase } from '../case/json-node.ts';
import { readTestCase } from '../case/test-case.ts';
import { assemble } from '../code/assemble.ts';
import { instructionsOf } from '../code/disassemble.ts';
import { MNEMONICS } from '../code/opcodes.ts';
import { prefixedHex } from '../words.ts';
import { generateCase, randomAccessList, randomContract, randomFees } from './generate.ts';
import { CONTRACTS, randomStatement, SLOTS } from './programs.ts';

/** An endless loop spends this in well under a second. */
export const MAX_MUTANT_GAS = 1_000_000n;

type Edit = (json: CaseJson, random: Random) => void;

/** A well-formed case that ends quickly: a few edits of this one, or now and then a new one. */
export function mutate(vector: Vector, random: Random): Uint8Array {
  const startAfresh = random.oneIn(8) || readTestCase(vector.payload) instanceof MalformedCase;
  if (!startAfresh) {
    const json: CaseJson = JSON.parse(fromUtf8(vector.payload));
    // The name, the description and the expected root would no longer be true.
    const mutant = { pre_state: json.pre_state, transaction: json.transaction, block: json.block };
    for (let edits = random.between(1, 3); edits > 0; edits--) random.pick(EDITS)(mutant, random);
    if (BigInt(mutant.transaction.gas_limit) > MAX_MUTANT_GAS) {
      mutant.transaction.gas_limit = String(MAX_MUTANT_GAS);
    }
    const payload = writeTestCase(mutant);
    if (!(readTestCase(payload) instanceof MalformedCase)) return payload;
  }
  return writeTestCase(generateCase(random));
}

const editCode: Edit = (json, random) => {
  const { transaction } = json;
  const contracts = Object.values(json.pre_state).filter(({ code = '0x' }) => code !== '0x');
  if (contracts.length === 0 || (!transaction.to && random.oneIn(2))) {
    transaction.data = mutateCode(transaction.data ?? '0x', addressesOf(json), random);
  } else {
    const contract = random.pick(contracts);
    contract.code = mutateCode(contract.code ?? '0x', addressesOf(json), random);
  }
};

const editAccount: Edit = (json, random) => {
  const address = random.pick(addressesOf(json));
  const account = (json.pre_state[address] ??= {});
  const roll = random.below(4);
  if (roll === 0) account.nonce = random.pick(['0', '1', '0xfffffffffffffffe', MAX_U64]);
  else if (roll === 1) account.balance = random.pick(['0', '1', MAX_U64]);
  else if (roll === 2) account.storage = { ...account.storage, [random.pick(SLOTS)]: '1' };
  else account.code = randomContract(random, addressesOf(json)).code;
};

const editGas: Edit = ({ transaction }, random) => {
  transaction.gas_limit = String(21_000 + random.below(random.pick([3000, 60_000, 900_000])));
};

const editTransaction: Edit = (json, random) => {
  const { transaction } = json;
  const roll = random.below(5);
  if (roll === 0) transaction.value = random.pick(['0', '1', '1000']);
  else if (roll === 1) transaction.to = random.oneIn(4) ? null : random.pick(addressesOf(json));
  else if (roll === 2) transaction.access_list = randomAccessList(random, addressesOf(json));
  else if (roll === 3) json.block = { ...json.block, coinbase: random.pick(addressesOf(json)) };
  else {
    delete transaction.gas_price;
    delete transaction.max_fee_per_gas;
    delete transaction.max_priority_fee_per_gas;
    Object.assign(transaction, randomFees(random));
  }
};

const EDITS = [editCode, editCode, editCode, editCode, editAccount, editGas, editTransaction];

function addressesOf(json: CaseJson): string[] {
  return [...Object.keys(json.pre_state), ...CONTRACTS.slice(0, 2)];
}

/** Inserts a statement before an instruction, or changes the instruction. */
function mutateCode(hex: string, callees: string[], random: Random): string {
  const code = fromHex(hex.slice(2));
  const end = { offset: code.length, operand: new Uint8Array() };
  const { offset, operand } = random.pick([...instructionsOf(code), end]);
  const roll = random.below(6);
  if (roll < 2 && operand.length > 0) {
    operand[random.below(operand.length)] = random.pick([0, 1, 0xff, random.below(256)]);
    return prefixedHex(code);
  }
  const replacing = roll === 2;
  const insertion = replacing
    ? Uint8Array.of(random.pick([...MNEMONICS.keys()]))
    : fromHex(assemble(randomStatement(random, callees)).slice(2));
  const rest = code.subarray(replacing ? offset + 1 + operand.length : offset);
  return prefixedHex(concatBytes([code.subarray(0, offset), insertion, rest]));
}
