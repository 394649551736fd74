import { createAddressFromString, createContractAddress } from '@ethereumjs/util';
import type { Random } from '../../../model/random.ts';
import {
  A,
  ETHER,
  SENDER,
  STRANGER,
  type AccountJson,
  type CaseJson,
  type TransactionJson,
} from '../case/case-json.ts';
import { DEFAULT_COINBASE } from '../case/test-case.ts';
import { assemble } from '../code/assemble.ts';
import { CONTRACTS, randomInitCode, randomProgram, SLOTS } from './programs.ts';

type Fees = Pick<TransactionJson, 'gas_price' | 'max_fee_per_gas' | 'max_priority_fee_per_gas'>;

/** A transaction that is never rejected, among contracts that call, create, destroy and fail. */
export function generateCase(random: Random): CaseJson {
  const contracts = CONTRACTS.slice(0, random.between(1, CONTRACTS.length));
  const preState: CaseJson['pre_state'] = { [SENDER]: { balance: ETHER } };
  for (const [index, address] of contracts.entries()) {
    preState[address] = randomContract(random, contracts.slice(index + 1));
  }
  if (random.oneIn(10)) preState[SENDER] = { ...randomContract(random, contracts), balance: ETHER };
  const isCreation = random.oneIn(6);
  const creator = isCreation ? SENDER : A;
  const firstChild = createdAt(creator, Number(preState[creator]?.nonce ?? 0));
  if (random.oneIn(6)) preState[firstChild] = random.oneIn(3) ? { nonce: '1' } : { balance: '90' };

  const addresses = [...contracts, SENDER, STRANGER, firstChild];
  const transaction: TransactionJson = {
    caller: SENDER,
    ...(isCreation ? { data: assemble(randomInitCode(random, contracts)) } : { to: A }),
    gas_limit: String(random.between(100_000, 900_000)),
    value: random.pick(['0', '0', '5']),
    ...randomFees(random),
    ...(random.oneIn(4) && { access_list: randomAccessList(random, addresses) }),
  };
  const coinbase = random.oneIn(3) ? random.pick(addresses) : DEFAULT_COINBASE;
  return { pre_state: preState, transaction, block: { coinbase } };
}

export function randomContract(random: Random, callees: string[]): AccountJson {
  const slots = SLOTS.filter(() => random.oneIn(3));
  return {
    nonce: random.pick(['0', '1', '1', '200']),
    balance: random.pick(['0', '10', '1000']),
    code: assemble(randomProgram(random, callees)),
    storage: Object.fromEntries(slots.map((slot) => [slot, String(random.between(1, 2))])),
  };
}

/** Enough for the default base fee. */
export function randomFees(random: Random): Fees {
  const cap = String(random.between(7, 12));
  if (random.oneIn(2)) return { gas_price: cap };
  return { max_fee_per_gas: cap, max_priority_fee_per_gas: String(random.below(7)) };
}

export function randomAccessList(
  random: Random,
  addresses: string[],
): TransactionJson['access_list'] {
  return Array.from({ length: random.between(1, 3) }, () => ({
    address: random.pick(addresses),
    storage_keys: Array.from({ length: random.below(3) }, () => random.pick(SLOTS)),
  }));
}

/** The address that `CREATE` gives. */
export function createdAt(creator: string, nonce: number): string {
  return createContractAddress(createAddressFromString(creator), BigInt(nonce)).toString();
}
