// The extractor that compares before and after. It sees nothing while the transaction runs.
import { fromHex, toHex } from '../../model/bytes.ts';
import type { Answer, Vector } from '../../model/vector.ts';
import { EMPTY_ACCOUNT, type Account, type TestCase } from './case/test-case.ts';
import { answer, type Extraction } from './delta/answer.ts';
import { LIVE, SELFDESTRUCT_PENDING, type AccountMutation } from './delta/schema.ts';
import { execute } from './machine/execute.ts';
import { addressBytes, wordBytes } from './words.ts';

export function evaluate(vector: Vector): Promise<Answer> {
  return answer(vector, extract);
}

async function extract(testCase: TestCase): Promise<Extraction> {
  const { metadata, note, postState, transient, result } = await execute(testCase);
  const destructed = new Set<string>(result?.selfdestruct?.keys());
  const created = new Set<string>(result?.createdAddresses);
  const account_mutations: AccountMutation[] = [];
  // Hex of one length and one letter case sorts as its bytes do.
  for (const address of [...postState.keys()].sort()) {
    const before = testCase.preState.get(address) ?? EMPTY_ACCOUNT;
    const after = postState.get(address) ?? EMPTY_ACCOUNT;
    // An account that came and went can look the same on both sides, so the EVM has to say.
    const destroyed = destructed.has(address) && created.has(address);
    const storage_diffs = compareStorage(before, after);
    const transient_mutations = nonZeroSlots(transient[address] ?? {});
    const slotCount = storage_diffs.length + transient_mutations.length;
    if (!destroyed && slotCount === 0 && summary(before) === summary(after)) continue;
    account_mutations.push({
      address: addressBytes(address),
      original_nonce: before.nonce,
      current_nonce: after.nonce,
      original_balance: before.balance,
      current_balance: after.balance,
      original_code_hash: before.codeHash,
      current_code_hash: after.codeHash,
      lifecycle_status: destroyed ? SELFDESTRUCT_PENDING : LIVE,
      storage_diffs,
      transient_mutations,
    });
  }
  const logs = (result?.logs ?? []).map(([address, topics, data]) => ({ address, topics, data }));
  return { delta: { account_mutations, logs, tx_metadata: metadata }, note };
}

function summary({ nonce, balance, codeHash }: Account): string {
  return `${nonce} ${balance} ${toHex(codeHash)}`;
}

function compareStorage(before: Account, after: Account): AccountMutation['storage_diffs'] {
  const slots = [...new Set([...before.storage.keys(), ...after.storage.keys()])];
  return slots
    .sort((a, b) => (a < b ? -1 : 1))
    .flatMap((slot) => {
      const original = before.storage.get(slot) ?? 0n;
      const current = after.storage.get(slot) ?? 0n;
      if (original === current) return [];
      return { slot: wordBytes(slot), original: wordBytes(original), current: wordBytes(current) };
    });
}

/** The EVM writes slots with all 64 digits, and values with none to 64. */
function nonZeroSlots(store: Record<string, string>): AccountMutation['transient_mutations'] {
  return Object.entries(store)
    .filter(([, value]) => !/^0x0*$/.test(value))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([slot, value]) => ({
      slot: fromHex(slot.slice(2)),
      value: fromHex(value.slice(2).padStart(64, '0')),
    }));
}
