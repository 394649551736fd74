import type { Corpus } from '../../corpus/definition.ts';
import { NONE } from '../../corpus/kit.ts';
import { SEAM_PRESENT } from '../../utxo/samples.ts';
import { kindDefinitions } from './kinds.ts';
import { chainDefinitions, networkDefinitions } from './networks.ts';
import { headerDefinitions, spendDefinitions } from './spending.ts';
import { stakeDefinitions, stakerDefinitions } from './staking.ts';
import { warpDefinitions } from './warp.ts';
import { blockDefinitions, credentialDefinitions, zapDefinitions } from './wire.ts';

export const pCorpus: Corpus = () => [
  ...kindDefinitions(),
  ...blockDefinitions(),
  ...zapDefinitions(),
  ...credentialDefinitions(),
  ...headerDefinitions(),
  ...spendDefinitions(),
  ...chainDefinitions(),
  ...networkDefinitions(),
  ...stakeDefinitions(),
  ...stakerDefinitions(),
  ...warpDefinitions(),
  { id: 'P_SEAM_REJECT', op: 'seam', payload: NONE, intent: SEAM_PRESENT },
];
