import type { Corpus } from '../../corpus/definition.ts';
import { NONE } from '../../corpus/kit.ts';
import { SEAM_PRESENT } from '../../utxo/samples.ts';
import { assetDefinitions, operationDefinitions } from './assets.ts';
import { bodyDefinitions, flowDefinitions, kindDefinitions } from './spending.ts';
import { blockDefinitions, envelopeDefinitions } from './wire.ts';

export const xCorpus: Corpus = () => [
  ...kindDefinitions(),
  ...blockDefinitions(),
  ...envelopeDefinitions(),
  ...bodyDefinitions(),
  ...flowDefinitions(),
  ...assetDefinitions(),
  ...operationDefinitions(),
  { id: 'X_SEAM_REJECT', op: 'seam', payload: NONE, intent: SEAM_PRESENT },
];
