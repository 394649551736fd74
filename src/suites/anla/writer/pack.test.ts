import { describe, expect, test } from 'vitest';
import { concatBytes, toHex } from '../../../model/bytes.ts';
import { readEnvelope } from '../ops/envelope.ts';
import { verify } from '../reader/verify.ts';
import { BOTH, corpus } from '../testing/suite.ts';
import { pack } from './pack.ts';

const fixtures = corpus(['built.tsv']).filter(({ id }) => id.endsWith('.pack'));

describe.each(BOTH)('%s', (_, primitives) => {
  const envelopeOf = (id: string) =>
    readEnvelope(primitives, fixtures.find((vector) => vector.id === id)!.payload);
  const write = (id: string) => {
    const { tree, plan, stamp } = envelopeOf(id);
    return pack(primitives, tree, plan, stamp);
  };
  const chunkCount = async (id: string) =>
    (await verify(primitives, await write(id))).manifestSequence - 1;

  test.each(fixtures)(
    'T-REP-1: repeats itself on $id, and returns every file kept',
    async ({ id }) => {
      const archive = await write(id);
      expect(toHex(await write(id))).toBe(toHex(archive));
      const excluded = id.startsWith('checkout') ? ['.cache/a/b', 'main.o'] : [];
      const given = envelopeOf(id).tree.files.filter(({ path }) => !excluded.includes(path));
      const read = (await verify(primitives, archive)).entries.filter(
        ({ type }) => type === 'file',
      );
      expect(new Map(read.map((file) => [file.path, toHex(concatBytes(file.pieces))]))).toEqual(
        new Map(given.map((file) => [file.path, toHex(file.content)])),
      );
    },
  );

  test('T-BIG-1, T-DUP-1, T-EMP-1: splits a long file, shares it with its copy and gives an empty file no chunk', async () => {
    const { entries } = await verify(primitives, await write('notebook.pack'));
    const files = entries.filter((entry) => entry.type === 'file');
    expect(files.map(({ pieces }) => pieces.length)).toEqual([0, 2, 2]);
    expect(await chunkCount('notebook.pack')).toBe(2);
  });

  test('stores two revisions in far less with content-defined cuts', async () => {
    const [cdc, fixed] = [await write('revisions-cdc.pack'), await write('revisions-fixed.pack')];
    expect(cdc.length).toBeLessThan(fixed.length * 0.7);
    expect(await chunkCount('revisions-fixed.pack')).toBe(12 + 13);
  });

  test('makes a new version 4 UUID when it is given none', async () => {
    const { tree, plan } = envelopeOf('nothing.pack');
    const uuid = async () =>
      toHex((await verify(primitives, await pack(primitives, tree, plan))).uuid);
    const first = await uuid();
    expect(first).toMatch(/^.{12}4.{3}[89ab]/);
    expect(await uuid()).not.toBe(first);
  });
});
