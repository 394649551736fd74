import { equalBytes } from '../../../model/bytes.ts';
import type { Panel } from '../../../model/tools.ts';
import { EMPTY_ACCOUNT } from '../case/test-case.ts';
import { deltaCodec, outcomeOf, type AccountMutation, type Delta } from '../delta/schema.ts';
import { prefixedHex, wordOf } from '../words.ts';
import { shortWord, table } from './table.ts';

const STATUS_NAMES = ['LIVE', undefined, 'SELFDESTRUCT_PENDING'];

export function deltaPanels(bytes: Uint8Array): Panel[] {
  let delta: Delta;
  try {
    delta = deltaCodec.decode(bytes);
  } catch (error) {
    return [{ kind: 'text', title: 'Delta', text: `These bytes do not decode: ${String(error)}` }];
  }
  const { account_mutations: accounts, logs, tx_metadata: metadata } = delta;
  const storage = accounts.flatMap(({ address, storage_diffs }) =>
    storage_diffs.map(({ slot, original, current }) => slotRow(address, [slot, original, current])),
  );
  const transient = accounts.flatMap(({ address, transient_mutations }) =>
    transient_mutations.map(({ slot, value }) => slotRow(address, [slot, value])),
  );
  const logRows = logs.map(({ address, topics, data }, index) => [
    `${index}`,
    prefixedHex(address),
    topics.map((topic) => shortWord(wordOf(topic))).join(' '),
    prefixedHex(data),
  ]);
  const accountColumns = ['#', 'Account', 'Status', 'Nonce', 'Balance', 'Code hash'];
  return [
    { kind: 'text', title: 'Delta', text: `${outcomeOf(metadata)}, ${metadata.gas_used} gas used` },
    ...table('Accounts', accountColumns, accounts.map(accountRow)),
    ...table('Storage', ['Account', 'Slot', 'Original', 'Current'], storage),
    ...table('Transient storage', ['Account', 'Slot', 'Value'], transient),
    ...table('Logs', ['#', 'Account', 'Topics', 'Data'], logRows),
  ];
}

function accountRow(account: AccountMutation, index: number): string[] {
  const status = Number(account.lifecycle_status);
  return [
    `${index}`,
    prefixedHex(account.address),
    `${status} ${STATUS_NAMES[status] ?? 'unknown'}`,
    change(`${account.original_nonce}`, `${account.current_nonce}`),
    change(`${account.original_balance}`, `${account.current_balance}`),
    change(codeName(account.original_code_hash), codeName(account.current_code_hash)),
  ];
}

function slotRow(address: Uint8Array, words: Uint8Array[]): string[] {
  return [prefixedHex(address), ...words.map((word) => shortWord(wordOf(word)))];
}

function change(original: string, current: string): string {
  return original === current ? current : `${original} → ${current}`;
}

function codeName(hash: Uint8Array): string {
  return equalBytes(hash, EMPTY_ACCOUNT.codeHash) ? 'no code' : prefixedHex(hash);
}
