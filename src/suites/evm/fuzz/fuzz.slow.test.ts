import { expect, test } from 'vitest';
import { equalBytes, utf8 } from '../../../model/bytes.ts';
import { seededRandom } from '../../../model/random.ts';
import * as bundle from '../bundle.ts';
import { readTestCase, type TestCase } from '../case/test-case.ts';
import { generatedVectors } from '../corpus/build-vectors.ts';
import { outcomeOf } from '../delta/schema.ts';
import * as journal from '../journal.ts';
import { corpus, deltaOf } from '../testing/corpus.ts';
import { admit } from './admit.ts';
import { MAX_MUTANT_GAS, mutate } from './mutate.ts';

test('generated: transactions are valid, reach the edges, and get one delta', async () => {
  const reached = new Set<string>();
  for (const vector of generatedVectors(150)) {
    const delta = await deltaOf(journal, vector);
    expect(await deltaOf(bundle, vector)).toEqual(delta);
    reached.add(outcomeOf(delta.tx_metadata));
    if (delta.logs.length > 0) reached.add('log');
    for (const account of delta.account_mutations) {
      if (account.lifecycle_status === 2) reached.add('destroyed');
      if (account.storage_diffs.length > 0) reached.add('storage');
      if (account.transient_mutations.length > 0) reached.add('transient');
      if (!equalBytes(account.original_code_hash, account.current_code_hash)) reached.add('code');
    }
  }
  expect([...reached].sort().join(' ')).toBe(
    'code destroyed halt log revert storage success transient',
  );
});

test('a mutant depends on the seed alone, is well formed, and has little gas', () => {
  for (const [seed, vector] of corpus.entries()) {
    const mutant = mutate(vector, seededRandom(seed));
    expect(equalBytes(mutate(vector, seededRandom(seed)), mutant)).toBe(true);
    const { transaction } = readTestCase(mutant) as TestCase;
    expect(transaction.gasLimit).toBeLessThanOrEqual(MAX_MUTANT_GAS);
  }
});

test('no mutant is admitted that could burn much gas', () => {
  const withGas = (gas_limit: string) => {
    const transaction = { caller: `0x${'11'.repeat(20)}`, gas_limit };
    const payload = utf8(JSON.stringify({ pre_state: {}, transaction }));
    return { id: 'test', group: 'test', op: 'tx', payload };
  };
  const limits = ['1000000', '1000001', '30000001', 'malformed'];
  expect(limits.map((gas) => admit(withGas(gas)))).toEqual([true, false, true, true]);
});
