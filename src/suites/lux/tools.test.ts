import { expect, test } from 'vitest';
import { utf8 } from '../../model/bytes.ts';
import { base, setWeight, withCredentials } from './p/corpus/samples.ts';
import { signedTx } from './p/transaction.ts';
import { describe, label } from './tools.ts';
import * as x from './x/corpus/samples.ts';

const P_TX = { group: 'P', op: 'tx' };
const payment = signedTx.encode(withCredentials(base({ memo: utf8('<b>hi</b>') })));

test('labels lead to the bytes of a field, also inside a nested message', () => {
  const payload = signedTx.encode(withCredentials(setWeight()));
  const weight = label(payload, P_TX).find(({ name }) => name === 'warp.unsigned.payload.weight')!;
  expect([...payload.subarray(weight.start, weight.end)]).toEqual([55, 0, 0, 0, 0, 0, 0, 0]);
});

test('labels count from the start of a view, not of its buffer', () => {
  const view = Uint8Array.of(1, 2, 3, ...payment).subarray(3);
  expect(label(view, P_TX)).toEqual(label(payment, P_TX));
});

test('a payload that is cut short is labelled as far as it goes', () => {
  const names = label(payment.subarray(0, 290), P_TX).map(({ name }) => name);
  expect(names).toContain('outputs[0].amount');
  expect(names).not.toContain('memo');
});

test('a loose file is labelled as the format that it parses in', () => {
  const { payload } = x.define('ANY', { parse: '', syntactic: '', exec: '' }, x.base());
  expect(label(payment, {})).toEqual(label(payment, P_TX));
  expect(label(payload, {})).toEqual(label(payload, { group: 'X', op: 'tx' }));
});

test('the decoded view shows kinds, numbers and text', () => {
  expect(describe({ id: 'any', ...P_TX, payload: payment })).toMatchObject([
    {
      kind: 'table',
      rows: expect.arrayContaining([
        ['kind', '0x00d8', 'Base'],
        ['outputs[0].amount', '0x0038', '7500'],
        ['memo', '0x0125', '<b>hi</b>'],
      ]),
    },
  ]);
});
