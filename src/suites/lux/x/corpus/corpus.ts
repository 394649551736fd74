import type { Corpus } from '../../corpus/definition.ts';

export const xCorpus: Corpus = () => [];
