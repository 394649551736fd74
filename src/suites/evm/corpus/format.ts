import { A, B, MAX_U256, SENDER } from '../case/case-json.ts';
import type { CaseGroup, CaseSource } from './define.ts';

function malformed(about: string, source: Omit<CaseSource, 'about'>): CaseSource {
  return { about, outcome: 'invalid', ...source };
}

function replace(from: string | RegExp, to: string): Pick<CaseSource, 'rewrite'> {
  return { rewrite: (json) => json.replace(from, to) };
}

export const format: CaseGroup = {
  spellings: {
    about: 'Numbers may be hex or decimal, with leading zeros, odd lengths and capitals.',
    accounts: { [A]: { storage: { '010': '0xF', '0x00B': '0' }, code: 'SSTORE(11, SLOAD(10))' } },
    transaction: { gas_limit: '0x00186A0', value: '0'.repeat(99) + '10' },
  },
  'null-target': {
    about: 'A target of null makes a creation.',
    transaction: { to: null },
  },
  'unknown-members': {
    about: 'Unknown members are ignored, even those that some JSON libraries choke on.',
    ...replace('{', String.raw`{"\ud800":[1e999,"\udc00"],"__proto__":1,"Block":2,`),
  },
  'repeated-member': {
    about: 'Of two members with the same name, the last counts.',
    ...replace('"gas_limit"', String.raw`"gas_limit":0,"gas_limi\u0074"`),
  },
  'not-json': malformed('The text is cut short.', replace(/}$/, '')),
  'trailing-text': malformed('Something follows the object.', replace(/$/, '{}')),
  'byte-order-mark': malformed('A payload has no byte-order mark.', replace(/^/, '\ufeff')),
  'missing-gas-limit': malformed('Names are case-sensitive.', replace('gas_limit', 'Gas_Limit')),
  'json-number': malformed('A number must be a string.', replace('"1000000"', '1000000')),
  'null-block': malformed('Only the target may be null.', replace(/}$/, ',"block":null}')),
  'no-digits': malformed('0x needs a digit.', { transaction: { value: '0x' } }),
  'signed-number': malformed('A number has no sign.', { transaction: { value: '+1' } }),
  'nonce-too-large': malformed('2^64 is no u64.', { transaction: { nonce: `${1n << 64n}` } }),
  'odd-data': malformed('Bytes need pairs of digits.', { transaction: { data: '0x123' } }),
  'short-address': malformed('An address has 40 digits.', { transaction: { to: '0x04' } }),
  'repeated-address': malformed('Two spellings name one account.', {
    accounts: { [B]: {}, [B.replaceAll('b', 'B')]: {} },
  }),
  'repeated-slot': malformed('Two spellings name one slot.', {
    accounts: { [A]: { nonce: '1', storage: { 1: '1', '0x1': '1' } } },
  }),
  'two-prices': malformed('The two kinds of pricing exclude each other.', {
    transaction: { gas_price: '10', max_fee_per_gas: '10' },
  }),
  'tip-without-cap': malformed('A priority fee needs a cap.', {
    transaction: { max_priority_fee_per_gas: '1' },
  }),
  'supply-overflows': malformed('The balances add up to 2^256.', {
    accounts: { [SENDER]: { balance: MAX_U256 }, [B]: { balance: '1' } },
  }),
  'code-starts-with-ef': malformed('Cancun cannot deploy such code.', {
    accounts: { [A]: '#ef00' },
  }),
  'storage-without-owner': malformed('Storage needs code or a nonce.', {
    accounts: { [B]: { storage: { 1: '1' } } },
  }),
};
