import { pCorpus } from '../p/corpus/corpus.ts';
import { xCorpus } from '../x/corpus/corpus.ts';
import type { Corpus } from './definition.ts';

/** By vector group, in corpus order. */
export const CORPORA: Readonly<Record<string, Corpus>> = {
  P: pCorpus,
  X: xCorpus,
};
