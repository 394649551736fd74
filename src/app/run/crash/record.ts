// What the crashes of this browser have shown so far.
import { create } from 'zustand';
import type { Corpus } from '../../../model/corpus.ts';
import { unlessStuck } from '../../storage/patience.ts';
import { stored, transact } from '../../storage/storage.ts';
import { environment } from '../here.ts';
import { blameFor, NO_BLAME, withBlame, type Blame, type Batch } from './blame.ts';
import { takeCrashes } from './marker.ts';
import { upgradeBlame } from './upgrade.ts';

/** `news` is what was running at each crash since the page was last opened. */
export const useCrashes = create<Blame & { news: Batch[][] }>(() => ({ ...NO_BLAME, news: [] }));

type Kept = Blame & { runtime: string };

const NAME = 'crashes';
const FORMAT = 1;
let recalled: Promise<void> | undefined;

/** Nothing is evaluated before this resolves. */
export function recallCrashes(): Promise<void> {
  return (recalled ??= unlessStuck(recall()));
}

/** Another release of the browser gets another chance. */
function blameIn(kept: Kept | undefined): Blame {
  return kept?.runtime === environment.runtime ? upgradeBlame(kept) : NO_BLAME;
}

async function recall(): Promise<void> {
  const [kept, news] = await Promise.all([stored<Kept>(NAME, FORMAT).read(), takeCrashes()]);
  const { culprits, suspects } = blameIn(kept);
  useCrashes.setState({ culprits, suspects, news });
  if (news.length > 0) await revise((old) => news.map(blameFor).reduce(withBlame, old));
}

/** Storage gets the change and not its result, because another tab may know of other crashes. */
export async function revise(change: (blame: Blame) => Partial<Blame>): Promise<void> {
  useCrashes.setState(change);
  await transact(FORMAT, async ({ read, write }) => {
    const old = blameIn(await read<Kept>(NAME));
    write(NAME, { ...old, ...change(old), runtime: environment.runtime });
  });
}

/** The rows of a corpus that crashed the tab in one of `runs`, with the reason. */
export function crashedRows(
  runs: readonly (string | undefined)[],
  corpus: Corpus,
  corpusSha256: string | undefined,
): [number, string][] {
  return useCrashes.getState().culprits.flatMap((culprit) => {
    const applies = runs.includes(culprit.run) && culprit.corpusSha256 === corpusSha256;
    const row = applies && !culprit.payloadSha256s ? corpus.rowOf(culprit.ids[0]!) : undefined;
    return row === undefined ? [] : [[row, reasonFor(culprit)] as [number, string]];
  });
}

export function reasonFor({ column }: Batch): string {
  return `This tab crashed in ${environment.runtime} while ${column} was evaluating it.`;
}
