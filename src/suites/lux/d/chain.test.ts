import { expect, test } from 'vitest';
import { utf8 } from '../../../model/bytes.ts';
import { dChain } from './chain.ts';

// These results show only in the note, which no column compares.
test.each([
  ['kind', '\u0085EVM_NATIVE', 'EVM_NATIVE'],
  ['kind', 'ERC20', 'ERC20'],
  ['kind', 'UTXO\u3000', 'UTXO'],
  ['mode', 'QUORUM_FINALITY', 'QUORUM_FINALITY'],
  ['mode', 'HONEST_VALIDATOR_LABELED', 'HONEST_VALIDATOR_LABELED'],
  ['mode', '', 'UNSET'],
  ['class', '0', 'dev'],
  ['class', '01', 'mainnet'],
  ['class', '2', 'testnet'],
  ['class', '3', 'dev'],
  ['guard', '0|anything|0|0|0', 'UNSET (no disclaimer)'],
  ['guard', '1|QUORUM_FINALITY|0|0|0', 'QUORUM_FINALITY (no disclaimer)'],
  ['guard', '1|HONEST_VALIDATOR_LABELED|1|1|1', expect.stringContaining('not Byzantine')],
])('D-TOKENS, D-CLASS, D-GUARD: %s of %j gives its result in the note', (op, text, note) => {
  expect(dChain[op]!.evaluate(utf8(text))).toMatchObject({ fields: { exec: 'OK' }, note });
});

test('labels name each argument by its byte offsets, and surplus ones too', () => {
  expect(dChain.kind!.label!(utf8('é||x'))).toEqual([
    { start: 0, end: 2, name: 'kind' },
    { start: 2, end: 3, name: 'separator' },
    { start: 3, end: 4, name: 'separator' },
    { start: 4, end: 5, name: 'surplus argument' },
  ]);
});
