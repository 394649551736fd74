import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Column } from '../model/column.ts';
import { Corpus } from '../model/corpus.ts';
import { Channel } from './channel.ts';
import { moduleEvaluator } from './module-evaluator.ts';
import { spawnNodeWorker } from './node/spawn-worker.ts';

const IDS = ['a', 'b', 'c'];
const CLOCK = `globalThis.lockstepSuite = { implementations: { get: () => async () => ({
  async evaluate({ op }) {
    const at = String(process.hrtime.bigint());
    if (op === 'slow') await new Promise((resolve) => setTimeout(resolve, 1200));
    return { fields: { at } };
  },
}) } }`;

/** What `onReach` heard, and whether each vector started only after that had settled. */
async function run(pace, { slowId, reachMs = 20, timeouts } = {}) {
  const corpus = Corpus.of(
    IDS.map((id) => ({
      id,
      group: '-',
      op: id === slowId ? 'slow' : 'quick',
      payload: Uint8Array.of(),
    })),
  );
  const column = new Column({ name: 'clock', kind: 'live', version: '' }, corpus.size);
  const channel = new Channel(spawnNodeWorker, CLOCK);
  const evaluator = moduleEvaluator({ channel, name: 'clock', fields: ['at'], timeouts });
  const heard = [];
  const settled = new Map();
  const onReach = async (id) => {
    heard.push(id);
    await sleep(id === 'b' ? reachMs : 20);
    settled.set(id, process.hrtime.bigint());
  };
  await evaluator.evaluate(corpus, column, { pace, onReach }).finally(evaluator.close);
  const waited = IDS.map((id, row) => BigInt(column.cell(row).values[0]) > settled.get(id));
  return { heard, waited };
}

test('in step, no vector starts before `onReach` has settled for it', async () => {
  expect(await run('in step')).toEqual({ heard: IDS, waited: [true, true, true] });
});

test('a grouped module tells each vector once it has stalled', async () => {
  expect((await run('grouped', { slowId: 'b' })).heard.slice(-2)).toEqual(['b', 'c']);
});

test("a slow `onReach` does not count against the module's time", async () => {
  const timeouts = { answerMs: 3000, firstAnswerMs: 60_000 };
  expect((await run('in step', { reachMs: 3500, timeouts })).waited).toEqual([true, true, true]);
});
