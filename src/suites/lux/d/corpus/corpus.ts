import { toHex, utf8 } from '../../../../model/bytes.ts';
import {
  ACCEPTED,
  type Corpus,
  type Definition,
  illFormed,
  type Intent,
  REFUSED,
} from '../../corpus/definition.ts';
import { named } from '../../qzdf/corpus-kit.ts';

const UNKNOWN_TOKEN = illFormed('UNSUPPORTED');
const UNREADABLE: Intent = { parse: 'INTERNAL', syntactic: 'INTERNAL', exec: 'INTERNAL' };

const CHAIN = toHex(named('source chain'));
const CONTRACT = toHex(named('token contract', 20));
const ASSET = toHex(named('utxo asset'));
const QUOTE = toHex(named('quote asset'));
const VENUE = toHex(utf8('night market'));
const ZERO_ADDRESS = '00'.repeat(20);
const ZERO_ID = '00'.repeat(32);
const LABELED = 'HONEST_VALIDATOR_LABELED';

export const dCorpus: Corpus = () => [
  ...calls('assetid', {
    NATIVE: [`1|${CHAIN}|EVM_NATIVE|${ZERO_ADDRESS}`, ACCEPTED],
    TOKEN: [`1|${CHAIN}|ERC20|${CONTRACT}`, ACCEPTED],
    COIN: [`1|${CHAIN}|UTXO|${ASSET}`, ACCEPTED],
    NETWORK_ZERO: [`0|${CHAIN}|UTXO|${ASSET}`, ACCEPTED],
    NETWORK_GREATEST: [`4294967295|${CHAIN}|UTXO|${ASSET}`, ACCEPTED],
    RESPELLED: [`001|${CHAIN.toUpperCase()}| ERC20\n|${CONTRACT.toUpperCase()}`, ACCEPTED],
    ZERO_CHAIN: [`1|${ZERO_ID}|ERC20|${CONTRACT}`, REFUSED],
    NATIVE_NOT_ZERO: [`1|${CHAIN}|EVM_NATIVE|${'00'.repeat(19)}01`, REFUSED],
    NATIVE_NO_REFERENCE: [`1|${CHAIN}|EVM_NATIVE|`, REFUSED],
    NATIVE_LONG: [`1|${CHAIN}|EVM_NATIVE|${ZERO_ID}`, REFUSED],
    TOKEN_ZERO: [`1|${CHAIN}|ERC20|${ZERO_ADDRESS}`, REFUSED],
    TOKEN_LONG: [`1|${CHAIN}|ERC20|${CONTRACT}01`, REFUSED],
    COIN_ZERO: [`1|${CHAIN}|UTXO|${ZERO_ID}`, REFUSED],
    COIN_SHORT: [`1|${CHAIN}|UTXO|${CONTRACT}`, REFUSED],
    KIND_BEFORE_CHAIN: [`1|${ZERO_ID}|ERC721|${CONTRACT}`, UNKNOWN_TOKEN],
    KIND_NAMES_OVERFLOW: [`1|${CHAIN}|overflow|${CONTRACT}`, illFormed('OVERFLOW')],
    TOO_FEW: [`1|${CHAIN}|ERC20`, UNREADABLE],
    CHAIN_SHORT: [`1|${CONTRACT}|ERC20|${CONTRACT}`, UNREADABLE],
    HEX_PREFIX: [`1|${CHAIN}|ERC20|0x${CONTRACT}`, UNREADABLE],
    ODD_HEX_BEFORE_KIND: [`1|${CHAIN}|ERC721|abc`, UNREADABLE],
  }),
  ...calls('marketid', {
    PAIR: [`1|${ASSET}|${QUOTE}|${VENUE}`, ACCEPTED],
    REVERSED: [`1|${QUOTE}|${ASSET}|${VENUE}`, ACCEPTED],
    TESTNET: [`2|${ASSET}|${QUOTE}|${VENUE}`, ACCEPTED],
    SAME_ASSET: [`1|${ASSET}|${ASSET}|${VENUE}`, ACCEPTED],
    ALL_EMPTY: [`0|${ZERO_ID}|${ZERO_ID}|`, ACCEPTED],
    TOO_MANY: [`1|${ASSET}|${QUOTE}|${VENUE}|`, UNREADABLE],
    QUOTE_LONG: [`1|${ASSET}|${QUOTE}00|${VENUE}`, UNREADABLE],
  }),
  ...calls('kind', {
    ASCII_SPACE: ['\t\n\v\f\r EVM_NATIVE ', ACCEPTED],
    NEXT_LINE: ['ERC20\u0085', ACCEPTED],
    UNICODE_SPACE: ['\u00a0\u1680\u2000\u200aUTXO\u2028\u2029\u202f\u205f\u3000', ACCEPTED],
    BYTE_ORDER_MARK: ['\ufeffUTXO', UNKNOWN_TOKEN],
    ZERO_WIDTH_SPACE: ['UTXO\u200b', UNKNOWN_TOKEN],
    INNER_SPACE: ['ERC 20', UNKNOWN_TOKEN],
    MIXED_CASE: ['Utxo', UNKNOWN_TOKEN],
    BLANK: [' ', UNKNOWN_TOKEN],
    NAMES_UNDERFLOW: ['An UnderFlow', illFormed('OVERFLOW')],
    TWO: ['ERC20|UTXO', UNREADABLE],
  }),
  ...calls('mode', {
    EMPTY: ['', ACCEPTED],
    NOT_TRIMMED: ['QUORUM_FINALITY ', UNKNOWN_TOKEN],
    LOWER_CASE: ['unset', UNKNOWN_TOKEN],
    NAMES_OVERFLOW: ['OVERFLOWING', illFormed('OVERFLOW')],
    TWO: ['|', UNREADABLE],
  }),
  ...calls('class', {
    ONE_PADDED: ['01', ACCEPTED],
    TWO_PADDED: [`${'0'.repeat(30)}2`, ACCEPTED],
    GREATEST: ['4294967295', ACCEPTED],
    TOO_GREAT: ['4294967296', UNREADABLE],
    SIGNED: ['+1', UNREADABLE],
    SPACED: ['1\n', UNREADABLE],
    UNDERSCORE: ['1_0', UNREADABLE],
    EMPTY: ['', UNREADABLE],
  }),
  ...calls('guard', {
    DISABLED: [`F|${LABELED}|f|0|False`, ACCEPTED],
    DISABLED_UNKNOWN_MODE: ['FALSE|overflow|1|1|1', ACCEPTED],
    QUORUM_WITHOUT_FLAGS: ['T|QUORUM_FINALITY|0|0|0', ACCEPTED],
    LABELED_READY: [`t|${LABELED}|TRUE|True|1`, ACCEPTED],
    LABELED_UNCAPPED: [`t|${LABELED}|f|t|t`, REFUSED],
    LABELED_ANY_ASSET: [`t|${LABELED}|t|f|t`, REFUSED],
    LABELED_CANNOT_HALT: [`t|${LABELED}|t|t|f`, REFUSED],
    MODE_UNSET: ['t|UNSET|t|t|t', REFUSED],
    MODE_EMPTY: ['t||t|t|t', REFUSED],
    MODE_UNKNOWN: ['t|overflow|t|t|t', REFUSED],
    BAD_BOOLEAN: ['f|UNSET|t|t|tRUE', UNREADABLE],
  }),
];

function calls(op: string, cases: Record<string, [text: string, intent: Intent]>): Definition[] {
  return Object.entries(cases).map(([name, [text, intent]]) => ({
    id: `D_${op.toUpperCase()}_${name}`,
    op,
    payload: utf8(text),
    intent,
  }));
}
