import { useRoute } from '../links/navigation.ts';
import type { Loaded } from '../load/load.ts';
import { pageIndex } from '../load/page-index.ts';
import { loadSuite } from '../run/runner.ts';
import { inSlices } from '../run/slices.ts';
import { findRun } from '../run/store.ts';
import { findAddition, useAdded, whenLoaded } from './added-runs.ts';
import type { Addition } from './addition.ts';
import type { Target } from './propose.ts';

/** Every run that a visitor's files could join, loaded ahead of its turn if need be. */
export async function currentTargets(): Promise<Target[]> {
  const suites = pageIndex.suites.map(async ({ id, title }) =>
    targetOf(besideSuite(id, title), title, await loadSuite(id)),
  );
  const corpora = useAdded
    .getState()
    .additions.filter(({ source }) => source.kind !== 'suite' && source.kind !== 'report')
    .map(async (addition) => targetOf(addition, addition.title, await whenLoaded(addition.id)));
  return (await Promise.all([...suites, ...corpora])).flat();
}

/** Columns never join a suite's own run, which alone makes the verdict. */
function besideSuite(suite: string, title: string): Addition {
  const id = `~with-${suite}`;
  return (
    findAddition(id) ?? {
      id,
      title: `${title}, with your columns`,
      addedAt: Date.now(),
      suite,
      source: { kind: 'suite', files: [] },
      columns: [],
    }
  );
}

async function targetOf(addition: Addition, title: string, loaded?: Loaded): Promise<Target[]> {
  if (!loaded) return [];
  const { corpus, fields } = loaded.comparison;
  const isSuite = addition.source.kind === 'suite';
  const ops = new Set<string>();
  let row = 0;
  await inSlices(() => isSuite && row < corpus.size && !!ops.add(corpus.op(row++)));
  const inView = findRun(useRoute.getState().suite)?.id;
  return [
    {
      addition,
      title,
      fields: loaded.numbered ? [] : fields,
      has: (id) => corpus.rowOf(id) !== undefined,
      groups: new Set(isSuite ? loaded.groups.names : []),
      ops,
      isOpaque: corpus.opaque,
      isInView: inView === addition.id || (isSuite && inView === addition.suite),
    },
  ];
}
