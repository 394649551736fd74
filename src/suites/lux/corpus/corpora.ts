import { dCorpus } from '../d/corpus/corpus.ts';
import { fCorpus } from '../f/corpus/corpus.ts';
import { pCorpus } from '../p/corpus/corpus.ts';
import { qCorpus } from '../q/corpus/corpus.ts';
import { xCorpus } from '../x/corpus/corpus.ts';
import { zCorpus } from '../z/corpus/corpus.ts';
import type { Corpus } from './definition.ts';

/** By vector group, in corpus order. */
export const CORPORA: Readonly<Record<string, Corpus>> = {
  P: pCorpus,
  X: xCorpus,
  Q: qCorpus,
  Z: zCorpus,
  D: dCorpus,
  F: fCorpus,
};
