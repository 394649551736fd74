import type { Corpus } from '../../model/corpus.ts';

export interface Groups {
  names: string[];
  sizes: number[];
  /** Each row's index in `names`. */
  ofRow: Uint32Array;
}

export function groupsOf(corpus: Corpus): Groups {
  const indexes = new Map<string, number>();
  const sizes: number[] = [];
  const ofRow = Uint32Array.from(corpus.ids, (_, row) => {
    const name = corpus.group(row);
    const index = indexes.get(name) ?? indexes.size;
    indexes.set(name, index);
    sizes[index] = (sizes[index] ?? 0) + 1;
    return index;
  });
  return { names: [...indexes.keys()], sizes, ofRow };
}
