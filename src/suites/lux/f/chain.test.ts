import { describe, expect, test } from 'vitest';
import { fromUtf8, toHex, utf8 } from '../../../model/bytes.ts';
import { seededRandom } from '../../../model/random.ts';
import { patched } from '../corpus/kit.ts';
import { named } from '../qzdf/corpus-kit.ts';
import { attempt } from '../refusal.ts';
import { admit, checkSyntax } from './admit.ts';
import { fChain } from './chain.ts';
import {
  advance,
  fulfill,
  grant,
  register,
  request,
  revoke,
  signed,
  unsigned,
} from './corpus/parts.ts';
import { mutateTransaction, repairTransaction } from './edit.ts';
import { configuredGenesis, startChain } from './genesis.ts';
import { PAYER, signTransaction } from './identity.ts';
import { describeTransaction, labelPayload } from './inspect.ts';
import { transactionMessages } from './wire.ts';

const builders = { register, grant, revoke, request, fulfill, advance };
const { evaluate } = fChain.tx!;

// The configured payer can afford anything and others nothing, so no vector shows an amount.
describe('F-GAS: fees', () => {
  test.each([
    ['register', 'tfhe-n10', 21_000 + 12_000],
    ['register', 'tfhe-n11', 21_000 + 24_000],
    ['register', 'bfv-n13', 21_000 + 25_000],
    ['register', 'bfv-n14', 21_000 + 50_000],
    ['register', 'bgv-n13', 21_000 + 26_000],
    ['register', 'bgv-n14', 21_000 + 52_000],
    ['register', 'ckks-n13', 21_000 + 30_000],
    ['register', 'ckks-n14', 21_000 + 60_000],
    ['request', 'ckks-n15', 15_000 + 120_000],
    ['grant', 'ckks-n15', 8000],
    ['revoke', '', 3000],
    ['fulfill', '', 10_000],
    ['advance', '', 5000],
  ] as const)('%s under %j costs %i gas, and 16 a byte', (name, scheme, fixed) => {
    const content = builders[name]({}, { scheme: utf8(scheme) });
    const { gas } = checkSyntax(transactionMessages.decode(unsigned(content)));
    expect(gas).toBe(fixed + 16 * (scheme.length + content.payload.length));
  });

  test('a balance of exactly 1000 nLUX a gas is enough', () => {
    const checked = checkSyntax(signTransaction(register(), PAYER));
    const fee = BigInt(checked.gas) * 1000n;
    const admitWith = (balance: bigint): unknown => {
      const alloc = new Map([[`0x${toHex(checked.transaction.payer).toUpperCase()}`, balance]]);
      return attempt(() => admit(checked, startChain({ ...configuredGenesis(), alloc })));
    };
    expect(admitWith(fee)).toBe(fee);
    expect(admitWith(fee - 1n)).toMatchObject({ verdict: 'LEDGER' });
  });
});

describe('tools', () => {
  test.each([
    ['register', register()],
    ['advance', advance()],
  ])('repair gives an edited %s its subject, payer and signature', (_, content) => {
    const edited = unsigned(content, { subject: named('stale'), payer: named('nobody', 20) });
    const broken = patched(transactionMessages, edited, { 'auth (ZAP flags)': 1 });
    expect(evaluate(broken).fields.exec).toBe('MALFORMED');
    expect(repairTransaction(broken)).toEqual(signed(content));
  });

  test('mutants are signed anew, so that they get past authentication', () => {
    const random = seededRandom(1);
    const original = signed(register());
    const verdicts = Array.from({ length: 100 }, () => mutateTransaction(original, random))
      .filter((mutant) => mutant !== undefined)
      .filter((mutant) => toHex(mutant) !== toHex(original))
      .map((mutant) => evaluate(mutant).fields.exec);
    expect(verdicts).toEqual(expect.arrayContaining(['OK', 'SYNTACTIC']));
    expect(verdicts).not.toContain('AUTH');
  });

  test('labels reach the fields of a committee member, even with the auth cut off', () => {
    const wire = unsigned(advance()).subarray(0, -20);
    const label = labelPayload(wire).find(({ name }) => name === 'payload.committee[1].index')!;
    expect(fromUtf8(wire.subarray(label.start, label.end))).toBe('"index":2');
  });

  test('the decoded view shows the value that Go keeps, or why it keeps none', () => {
    const viewOf = (text: string): unknown =>
      describeTransaction(unsigned(revoke(), { payload: utf8(text) }))[0];
    expect(viewOf('{"reason":"a","REASON":"b"}]')).toMatchObject({ text: '{"reason":"b"}' });
    expect(viewOf('{"reason":')).toMatchObject({ text: expect.stringContaining('at byte 10') });
  });
});
