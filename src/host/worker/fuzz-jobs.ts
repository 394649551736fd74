import type { Tools } from '../../model/tools.ts';
import { fitCandidate, makeMutant, propose } from '../../engine/fuzz/mutants.ts';
import { suiteBundle } from './bundle.ts';
import type { Job } from './protocol.ts';

const ALIVE_EVERY_MS = 500;

export const mutants: Job<'mutants'> = (recipes, send) => forEach(recipes, makeMutant, send);

export const proposals: Job<'proposals'> = (requests, send) => forEach(requests, propose, send);

export const fitCandidates: Job<'fitCandidates'> = (candidates, send) =>
  forEach(candidates, fitCandidate, send);

async function forEach<Item, Result>(
  items: Item[],
  work: (item: Item, tools: Tools) => Promise<Result>,
  send: (part: 'alive') => void,
): Promise<Result[]> {
  const tools = await suiteBundle().tools();
  const results: Result[] = [];
  let sentAt = performance.now();
  for (const item of items) {
    results.push(await work(item, tools));
    if (performance.now() - sentAt < ALIVE_EVERY_MS) continue;
    send('alive');
    sentAt = performance.now();
  }
  return results;
}
