import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { formatFigure } from '../../engine/bench/format.ts';
import { ANY, type Answer, type Vector } from '../../model/vector.ts';
import { formatCount } from '../../model/words.ts';
import { openSuite } from '../../pack/folder.ts';
import { race, report, skip, timed } from '../../testing/benchmark.ts';
import { readAnswers, suiteCorpus } from '../../testing/corpus.ts';
import { evaluate } from './evaluate.ts';
import { signedTx } from './p/transaction.ts';
import { attempt, Refusal } from './refusal.ts';

const PASSES = 10;

function hasPossessionProof({ group, op, payload }: Vector): boolean {
  const signed = group === 'P' && op === 'tx' && attempt(() => signedTx.decode(payload));
  if (!signed || signed instanceof Refusal) return false;
  const { tx } = signed;
  return 'members' in tx ? tx.members.length > 0 : 'signer' in tx && tx.signer.hasKey !== 0;
}

const suite = openSuite('lux');
const corpus = suiteCorpus(suite);
const intended = readAnswers(suite.pathOf('intent.tsv'), suite.manifest.fields!);

for (const chain of ['P', 'X']) {
  const vectors = corpus.ids
    .map((_, row) => corpus.vector(row))
    .filter((vector) => vector.group === chain && !hasPossessionProof(vector))
    .map((vector) => ({ ...vector, hex: bytesToHex(vector.payload) }));
  const passes = (work: (vector: (typeof vectors)[number], index: number) => unknown) =>
    timed(() => {
      for (let pass = 0; pass < PASSES; pass++) vectors.forEach(work);
    });

  const answers: Answer[] = [];
  const { ours, floor } = await race({
    // Ours decodes the hex too, as it must when it is given a file.
    ours: passes(({ id, group, op, hex }, index) => {
      answers[index] = evaluate({ id, group, op, payload: hexToBytes(hex) });
    }),
    floor: passes(({ hex }) => sha256(hexToBytes(hex))),
  });
  vectors.forEach(({ id }, index) => {
    const { exec } = intended.get(id)!.fields;
    if (exec !== ANY && answers[index]!.fields.exec !== exec) throw new Error(`${id} is wrong`);
  });

  const each = (time: number): string =>
    `${formatFigure((time * 1000) / PASSES / vectors.length)} µs`;
  report(
    `Lux ${chain}, per vector without a proof of possession, against hex decoding and SHA-256`,
    ours / floor,
    '× the time',
    { atMost: 4 },
    `${each(ours)} against ${each(floor)}, on ${formatCount(vectors.length)} vectors`,
  );
}
skip("Lux, against Lux's Go implementation", 'this project has no adapter for it');
