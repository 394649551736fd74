import type { Corpus } from './corpus.ts';
import { InputError } from './errors.ts';
import { globMatcher } from './glob.ts';
import { nearest, quote } from './words.ts';

/** Which part of the whole corpus was run. */
export interface Selection {
  filter?: string[];
  shard?: { index: number; count: number };
}

export type RowMatcher = (id: string, row: number) => boolean;

/**
 * Terms are id globs, `group:GLOB` or `op:GLOB`. A row matches if any term does, unless one that
 * starts with `!` does. A term that is an id means that id, whatever it looks like.
 */
export function rowMatcher(terms: readonly string[], corpus: Corpus): RowMatcher {
  const isId = (term: string): boolean => corpus.rowOf(term) !== undefined;
  const excludes = (term: string): boolean => term.startsWith('!') && !isId(term);
  const compile = (term: string): RowMatcher => {
    const [, member, glob = term] = /^(group|op):(.*)$/.exec(term) ?? [];
    const matches = globMatcher(glob);
    if (member !== 'group' && member !== 'op') return matches;
    const matchesId = globMatcher(term);
    return (id, row) => matches(corpus[member](row)) || matchesId(id);
  };
  // Ids go into a set, because a golden folder's recording lists every one that it covers.
  const anyOf = (list: string[]): RowMatcher => {
    const ids = new Set(list.filter(isId));
    const others = list.filter((term) => !ids.has(term)).map(compile);
    return (id, row) => ids.has(id) || others.some((matches) => matches(id, row));
  };
  const included = anyOf(terms.filter((term) => !excludes(term)));
  const excluded = anyOf(terms.filter(excludes).map((term) => term.slice(1)));
  const onlyExcludes = terms.length > 0 && terms.every(excludes);
  return (id, row) => (onlyExcludes || included(id, row)) && !excluded(id, row);
}

/** Refuses a term that matches nothing in any of the corpora, since a slip would drop vectors. */
export function checkTerms(
  terms: readonly string[],
  corpora: readonly Corpus[],
  owner: string,
): void {
  const matchesSome = (list: readonly string[]): boolean =>
    corpora.some((corpus) => corpus.ids.some(rowMatcher(list, corpus)));
  for (const term of terms) {
    const bare = term.replace(/^!/, '');
    const isId = corpora.some((corpus) => (corpus.rowOf(term) ?? corpus.rowOf(bare)) !== undefined);
    if (isId || matchesSome([bare])) continue;
    const [, member, word = bare] = /^(group|op):(.*)$/.exec(bare) ?? [];
    const names = corpora.flatMap((corpus) =>
      member === 'group' || member === 'op'
        ? corpus.ids.map((_, row) => corpus[member](row))
        : corpus.ids,
    );
    const [closest] = nearest(word, new Set(names), 1);
    const hint = closest === undefined ? '' : `: did you mean ${quote(closest)}?`;
    throw new InputError(`${owner}: ${quote(term)} matches no vector${hint}`);
  }
  if (!matchesSome(terms)) throw new InputError(`${owner}: together, the terms leave no vector`);
}

/** Shards are dealt in turn from what the filter leaves, so that slow groups are spread. */
export function selectCorpus(corpus: Corpus, { filter, shard }: Selection): Corpus {
  const filtered = filter ? corpus.select(rowMatcher(filter, corpus)) : corpus;
  return shard ? filtered.select((_, row) => row % shard.count === shard.index - 1) : filtered;
}
