import { describe, expect, test } from 'vitest';
import manifest from '../../../../vectors/lux/suite.json' with { type: 'json' };
import { toHex } from '../../../model/bytes.ts';
import { seededRandom } from '../../../model/random.ts';
import { CHAINS } from '../chains.ts';
import { evaluate, findOp } from '../evaluate.ts';
import { describe as describeVector, label } from '../tools.ts';
import { spansOf } from '../zap/inspect.ts';
import { type Case, damagedCases, writtenCases } from './cases.ts';

/** The sizes of Lux's own corpus. */
const LEAST: Record<string, number> = { P: 159, X: 49, Q: 81, Z: 137, D: 35, F: 264 };

describe.each(Object.keys(CHAINS))('the %s corpus', (group) => {
  const written = writtenCases(group);
  const cases = [...written, ...damagedCases(written, manifest.damage)];
  const codecOf = ({ op }: Case) => findOp(group, op)?.codec;
  // D's payloads are text, with no codec.
  const canonical = written.filter(
    (each) => codecOf(each) && each.intent.parse === 'ok' && !each.nonCanonical,
  );

  test("is no smaller than Lux's", () => {
    expect(cases.length).toBeGreaterThanOrEqual(LEAST[group]!);
  });

  test('gets the verdicts that it intends, derived damage included', () => {
    for (const vector of cases) {
      expect.soft(evaluate(vector).fields, vector.id).toMatchObject({ ...vector.intent });
    }
  });

  test('moves an id or a verdict when a nibble of a value is flipped', () => {
    const vector = written.find(({ op, intent }) => op !== 'identity' && intent.parse === 'ok')!;
    const codec = codecOf(vector);
    // Z's ids hash values and not bytes, so its padding and flags move nothing.
    const spans = codec
      ? spansOf(codec, vector.payload).filter(({ start, end, shown }) => shown && start < end)
      : [{ start: 0, end: vector.payload.length }];
    const before = evaluate(vector).fields;
    const random = seededRandom(1);
    for (let round = 0; round < 100; round++) {
      const { start, end } = random.pick(spans);
      const at = random.between(start, end - 1);
      const payload = vector.payload.with(at, vector.payload[at]! ^ random.pick([0x0f, 0xf0]));
      expect(evaluate({ ...vector, payload }).fields, `${vector.id} at ${at}`).not.toEqual(before);
    }
  });

  test.runIf(group !== 'D')('ZAP-WRITE: decodes and re-encodes to the same bytes', () => {
    expect(canonical.length).toBeGreaterThan(0);
    for (const vector of canonical) {
      const codec = codecOf(vector)!;
      const again = codec.encode(codec.decode(vector.payload));
      expect.soft(toHex(again), vector.id).toBe(toHex(vector.payload));
    }
  });

  test.runIf(group !== 'D')('has a label on every byte but padding, and a view', () => {
    expect(canonical.length).toBeGreaterThan(0);
    for (const vector of canonical) {
      const unlabelled = new Uint8Array(vector.payload);
      for (const { start, end } of label(vector.payload, vector)) unlabelled.fill(0, start, end);
      expect
        .soft(
          unlabelled.findIndex((byte) => byte !== 0),
          vector.id,
        )
        .toBe(-1);
      expect.soft(describeVector(vector), vector.id).not.toEqual([]);
    }
  });
});
