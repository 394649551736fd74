// Reads what 0.1.0 stored. It kept a position in each batch, and also withheld vectors in doubt.
import { readLocal, writeLocal } from '../../storage/local.ts';
import type { Batch, Blame } from './blame.ts';

interface OldBatch extends Batch {
  payloadSha256?: string;
  isInDoubt?: boolean;
  name?: string;
  position?: number;
}

function upgrade({ run, corpusSha256, column, ids, ...old }: OldBatch): Batch {
  const payloadSha256s = old.payloadSha256 ? [old.payloadSha256] : old.payloadSha256s;
  return { run, corpusSha256, column, ids, payloadSha256s };
}

export function upgradeBlame({ culprits, suspects }: Record<keyof Blame, OldBatch[]>): Blame {
  const doubted = culprits
    .filter(({ isInDoubt }) => isInDoubt)
    .flatMap((culprit) => culprit.column.split(', ').map((column) => ({ ...culprit, column })));
  return {
    culprits: culprits.filter(({ isInDoubt }) => !isInDoubt).map(upgrade),
    suspects: [...suspects, ...doubted].map(upgrade),
  };
}

/** Narrows a batch to the vector at its position, where that is exact. */
export function upgradeMark(mark: OldBatch): Batch[] {
  const key = `lockstep-position-1 ${mark.name}`;
  const at = Math.max(Number(readLocal(key)), mark.position ?? 0);
  writeLocal(key, undefined);
  if (at >= mark.ids.length) return [];
  if (mark.isInDoubt || Number.isNaN(at)) return [upgrade(mark)];
  return [upgrade({ ...mark, ids: [mark.ids[at]!], payloadSha256: mark.payloadSha256s?.[at] })];
}
