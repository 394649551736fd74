import { checkAnswer } from '../model/check-answer.ts';
import { Corpus } from '../model/corpus.ts';
import { messageOf } from '../model/errors.ts';
import type { Tools } from '../model/tools.ts';
import type { Implementation, Vector } from '../model/vector.ts';
import { Campaign, type CampaignSetup, type Outcome } from '../engine/fuzz/campaign.ts';
import type { Juror } from '../engine/fuzz/jury.ts';
import { fitCandidate, makeMutant, propose } from '../engine/fuzz/mutants.ts';
import { Seeds } from '../engine/fuzz/seeds.ts';

export interface LocalCampaign extends Partial<CampaignSetup> {
  fields: readonly string[];
  vectors: Vector[];
  /** What one throws is its error, as it stands. */
  columns: Record<string, Implementation['evaluate']>;
  tools?: Tools;
  /** Ends the search early. */
  until?: (outcome: Outcome) => boolean;
}

/** A whole campaign on this thread. */
export async function fuzzLocally(options: LocalCampaign): Promise<Outcome> {
  const { fields, vectors, columns, tools = {}, until } = options;
  const stop = new AbortController();
  const campaign = new Campaign({
    seeds: new Seeds({ corpus: Corpus.of(vectors), columns: [] }, { columns: [], sightings: [] }),
    jurors: Object.entries(columns).map(([name, evaluate]) => localJuror(name, evaluate, fields)),
    mutator: {
      mutants: (recipes) => Promise.all(recipes.map((recipe) => makeMutant(recipe, tools))),
      proposals: (requests) => Promise.all(requests.map((it) => propose(it, tools))),
      fitCandidates: (candidates) => Promise.all(candidates.map((it) => fitCandidate(it, tools))),
    },
    seed: 1,
    count: 1000,
    batchSize: 100,
    onProgress: () => {
      if (until?.(campaign.outcome())) stop.abort();
    },
    ...options,
  });
  await campaign.search(stop.signal);
  await campaign.shrink();
  return campaign.outcome();
}

function localJuror(
  name: string,
  evaluate: Implementation['evaluate'],
  fields: readonly string[],
): Juror {
  return {
    info: { name, kind: 'live', version: '1' },
    evaluator: {
      evaluate: async (corpus, column) => {
        for (const row of column.pendingRows()) {
          try {
            const answer = checkAnswer(await evaluate(corpus.vector(row)), fields);
            if ('error' in answer) throw new Error(answer.error);
            column.setValues(row, answer.values, answer.note);
          } catch (error) {
            column.setError(row, messageOf(error), causeOf(messageOf(error)));
          }
        }
        return {};
      },
    },
  };
}

function causeOf(message: string): 'timeout' | 'given-up' | 'crash' {
  if (message.startsWith('timed out')) return 'timeout';
  return message.startsWith('given up') ? 'given-up' : 'crash';
}
