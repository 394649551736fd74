import { expect, test } from 'vitest';
import { filled, patched } from '../corpus/kit.ts';
import { NOW } from '../qzdf/clock.ts';
import { evaluateBlock } from './chain.ts';
import { block, holding, signed, unsigned } from './corpus/parts.ts';
import { repairBlock } from './edit.ts';
import { blockFrame } from './wire.ts';

const SECOND = 1_000_000_000n;

function execAt(payload: Uint8Array, now: bigint): string | undefined {
  return evaluateBlock(payload, now).fields.exec;
}

test('Q-STAMP: a stamp holds for 30 s on either side of the clock that is given', () => {
  const stampTime = 1_800_000_000n * SECOND;
  const payload = holding(signed({ stampTime }));
  const offsets = [-30n * SECOND - 1n, -30n * SECOND, 30n * SECOND, 30n * SECOND + 1n];
  const verdicts = offsets.map((offset) => execAt(payload, stampTime + offset));
  expect(verdicts).toEqual(['AUTH', 'OK', 'OK', 'AUTH']);
});

test('Q-TIME: the skew allowance counts whole seconds', () => {
  const payload = block({ time: 2061n });
  expect(execAt(payload, 2001n * SECOND - 1n)).toBe('LEDGER');
  expect(execAt(payload, 2001n * SECOND)).toBe('AUTH');
});

// Too large to carry in the page as vectors.
test('Q-SIZE: a block may take 2 MiB and no more', () => {
  const overhead = block().length;
  const ofSize = (size: number): Uint8Array =>
    holding(unsigned({ stamp: filled(1, size - overhead) }));
  expect(execAt(ofSize(2_097_152), NOW)).toBe('AUTH');
  expect(execAt(ofSize(2_097_153), NOW)).toBe('MALFORMED');
});

test('repair signs what does not verify and restores the canonical form', () => {
  const broken = holding(signed(), unsigned(), unsigned({ algorithm: 7 }));
  const repaired = repairBlock(patched(blockFrame, broken, { 'ZAP flags': 1 }))!;
  expect(execAt(repaired, NOW)).toBe('OK');
  expect(repairBlock(repaired)).toEqual(repaired);
});

test('repair declines what it cannot read, and what would take long to sign', () => {
  expect(repairBlock(block().subarray(0, 50))).toBeUndefined();
  expect(repairBlock(holding(...Array.from({ length: 65 }, () => unsigned())))).toBeUndefined();
});
