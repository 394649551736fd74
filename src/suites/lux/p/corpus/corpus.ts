import type { Corpus } from '../../corpus/definition.ts';

export const pCorpus: Corpus = () => [];
