import { describe, expect, test } from 'vitest';
import { SKIPPED } from '../../../model/vector.ts';
import * as bundle from '../bundle.ts';
import { A, B, MAX_U64, SENDER } from '../case/case-json.ts';
import { call } from '../code/macros.ts';
import type { CaseSource } from '../corpus/define.ts';
import * as journal from '../journal.ts';
import { corpus, deltaOf, vectorNamed, vectorOf } from '../testing/corpus.ts';
import { wordOf } from '../words.ts';

function withAllTheGas(accounts: CaseSource['accounts']) {
  return vectorOf({
    accounts: { [SENDER]: {}, ...accounts },
    transaction: { gas_limit: MAX_U64, gas_price: '0' },
    block: { gas_limit: MAX_U64, base_fee: '0' },
  });
}

describe.each(Object.entries({ journal, bundle }))('%s', (_, extractor) => {
  test('answers alike in any order, all at once, and after giving up in mid-frame', async () => {
    const vectors = corpus.filter(({ group }) => group === 'transient' || group === 'fees');
    const first = [];
    for (const vector of vectors) first.push(await extractor.evaluate(vector));
    await extractor.evaluate(vectorOf({ accounts: { [A]: `TSTORE(9, 9) ${call(10)}` } }));
    const again = await Promise.all(vectors.toReversed().map(extractor.evaluate));
    expect(again.reverse()).toEqual(first);
  });

  test('point-evaluation: declines every field after a call to 0x0a, even one whose effects are reverted', async () => {
    const vector = vectorOf({ accounts: { [A]: call(B), [B]: `${call(10)} REVERT(0, 0)` } });
    const { fields, note } = await extractor.evaluate(vector);
    expect(Object.values(fields)).toEqual([SKIPPED, SKIPPED, SKIPPED, SKIPPED]);
    expect(note).toContain('0x0a');
  });

  test('declines an op that it does not know', async () => {
    const { fields } = await extractor.evaluate({ ...vectorNamed('create-tx'), op: 'block' });
    expect(fields.outcome).toBe(SKIPPED);
  });
});

describe('termination: with 2^64 - 1 gas', () => {
  test.each([
    ['an endless loop', 'again: POP(EXP(1, NOT(0))) JUMP(@again)'],
    ['a gigabyte of memory', 'MSTORE(0x40000000, 1)'],
    ['four billion rounds of BLAKE2', `MSTORE(0, SHL(224, NOT(0))) ${call(9, { inputSize: 213 })}`],
  ])('%s is declined', async (_, code) => {
    const { fields, note } = await bundle.evaluate(withAllTheGas({ [A]: code }));
    expect([fields.outcome, note]).toEqual([SKIPPED, 'the work costs more than 30000000 gas']);
  });

  test('calls reach the depth limit', async () => {
    const vector = withAllTheGas({ [A]: `TSTORE(0, ADD(TLOAD(0), 1)) ${call('ADDRESS')}` });
    const { account_mutations } = await deltaOf(journal, vector);
    expect(wordOf(account_mutations[1].transient_mutations[0].value)).toBe(1025n);
  });

  test('gas that is forfeited or passed on is not work', async () => {
    const vector = withAllTheGas({
      [A]: `${call(B)} ${call(9, { gas: 99 })} ${call(4)}`,
      [B]: 'INVALID',
    });
    const { tx_metadata } = await deltaOf(bundle, vector);
    expect(tx_metadata.gas_used).toBeGreaterThan(2n ** 63n);
  });
});
