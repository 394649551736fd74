import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Column } from '../core/compare/column.ts';
import { Corpus } from '../core/corpus.ts';
import { Channel } from './channel.ts';
import { moduleEvaluator } from './module-evaluator.ts';
import { spawnNodeWorker } from './node/spawn-worker.ts';

const IDS = ['a', 'b', 'c'];
const CLOCK = `globalThis.lockstepSuite = { implementations: { get: () => async () => ({
  evaluate: () => ({ fields: { at: String(process.hrtime.bigint()) } }),
}) } }`;

/** When each vector ran, and when its `onReach` settled. */
async function run(pace) {
  const corpus = Corpus.of(
    IDS.map((id) => ({ id, group: '-', op: '-', payload: Uint8Array.of() })),
  );
  const column = new Column({ name: 'clock', kind: 'live', version: '' }, corpus.size);
  const channel = new Channel(spawnNodeWorker, CLOCK);
  const evaluator = moduleEvaluator({ channel, name: 'clock', fields: ['at'] });
  const heard = [];
  const settled = [];
  const onReach = async (id) => {
    heard.push(id);
    await sleep(20);
    settled.push(process.hrtime.bigint());
  };
  await evaluator.evaluate(corpus, column, { pace, onReach }).finally(evaluator.close);
  return { heard, settled, ran: IDS.map((_, row) => BigInt(column.cell(row).values[0])) };
}

test('in step, no vector starts before `onReach` has settled for it', async () => {
  const { heard, settled, ran } = await run('in step');
  expect(heard).toEqual(IDS);
  expect(ran.map((at, row) => at > settled[row])).toEqual([true, true, true]);
});

test('an eager module tells where it is, and a grouped one does not', async () => {
  expect((await run('eager')).heard).toEqual(IDS);
  expect((await run('grouped')).heard).toEqual([]);
});
