import { expect, test } from 'vitest';
import { filled } from '../corpus/kit.ts';
import { pChain } from './chain.ts';
import { createChain } from './corpus/samples.ts';
import { unsignedTx } from './transaction.ts';

// Too large for the corpus, which travels in the page.
test.each([
  [2 ** 20, 'OK'],
  [2 ** 20 + 1, 'SYNTACTIC'],
])('P-CHAIN: a genesis of %i bytes is %s', (length, verdict) => {
  const payload = unsignedTx.encode(createChain({ genesis: filled(0x67, length) }));
  expect(pChain['tx']!.evaluate(payload).fields['syntactic']).toBe(verdict);
});
