import { ed25519 } from '@noble/curves/ed25519.js';
import { expect, test } from 'vitest';
import { concatBytes, utf8 } from '../../../model/bytes.ts';
import { textOf } from '../../../model/diff/spell.ts';
import { seededRandom } from '../../../model/random.ts';
import { fuzzLocally } from '../../../testing/fuzzing.ts';
import { OPS, partsOf, type Op } from '../ops/ops.ts';
import { isBare, joinParts, readPayload, splitPayload, writePayload } from '../ops/payload.ts';
import { mutate } from './mutate.ts';
import { shrink } from './shrink.ts';

const vectorOf = (op: string, payload: Uint8Array) => ({ id: 'v', group: 'g', op, payload });
const saying = (verdict: string) => ({ fields: { verdict } });

test('a forgery under the identity key loses its message, which has no bearing', async () => {
  const op = 'ed25519-verify';
  const key = ed25519.Point.ZERO.toBytes();
  const signature = concatBytes([ed25519.Point.BASE.toBytes(), key]);
  const payload = writePayload(op, { key, message: utf8('m'.repeat(26)), signature });
  const lax = (vector: { payload: Uint8Array }) => {
    try {
      const args = readPayload(op, vector.payload);
      return saying(ed25519.verify(args.signature, args.message, args.key) ? 'OK' : 'BAD');
    } catch {
      return saying('BAD');
    }
  };
  const sizeWith = async (tools: object) => {
    const { findings } = await fuzzLocally({
      fields: ['verdict'],
      vectors: [vectorOf(op, payload)],
      columns: { strict: () => saying('BAD'), lax },
      tools: { mutate: () => payload.with(40, 0), ...tools },
      count: 4,
    });
    return findings.map((finding) => finding.payload.length);
  };
  expect(await sizeWith({})).toEqual([134]);
  expect(await sizeWith({ shrink })).toEqual([108]);
});

const framed = (Object.keys(OPS) as Op[]).filter((op) => !isBare(op));
const sample = (op: Op) =>
  joinParts(
    op,
    partsOf(op).map(() => utf8('aé€b')),
  );

test('every op keeps its framing and its text, and each part can go or lose any character', () => {
  for (const op of framed) {
    const seen = partsOf(op).map(() => new Set<string | undefined>());
    for (const candidate of shrink(vectorOf(op, sample(op)))) {
      const contents = splitPayload(op, candidate).map(({ bytes }) => bytes);
      expect(contents).toHaveLength(seen.length);
      expect(joinParts(op, contents)).toEqual(candidate);
      contents.forEach((bytes, index) => seen[index]!.add(textOf(bytes)));
    }
    partsOf(op).forEach(([name, kind], index) => {
      const wanted = kind === 'bytes' ? ['', 'é€b', 'aé€'] : ['', 'é€b', 'a€b', 'aéb', 'aé€'];
      expect([...seen[index]!], `${op} ${name}`).toEqual(expect.arrayContaining(wanted));
      if (kind !== 'bytes') expect(seen[index]).not.toContain(undefined);
    });
  }
});

test('every part of every op is mutated within its framing', () => {
  for (const op of framed) {
    const changed = new Set<string>();
    for (let seed = 0; seed < 100; seed++) {
      const parts = splitPayload(op, mutate(vectorOf(op, sample(op)), seededRandom(seed))!);
      expect(parts).toHaveLength(partsOf(op).length);
      for (const { name, bytes } of parts) if (textOf(bytes) !== 'aé€b') changed.add(name);
    }
    expect(changed.size, op).toBe(partsOf(op).length);
  }
});

test('an unknown op and a broken frame are left to the generic edits', () => {
  for (const vector of [vectorOf('other', utf8('abc')), vectorOf('digest', utf8('abcdef'))]) {
    expect([...shrink(vector)]).toEqual([]);
    expect(mutate(vector, seededRandom(1))).toBeUndefined();
  }
});
