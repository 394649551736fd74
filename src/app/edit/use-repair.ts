import { useCallback, useEffect, useRef, useState } from 'react';
import { equalBytes } from '../../model/bytes.ts';
import { messageOf } from '../../model/errors.ts';
import type { Vector } from '../../model/vector.ts';
import type { Loaded } from '../load/load.ts';
import { toolsOf } from '../run/workers.ts';
import { useTask } from '../ui/hooks.ts';

interface Repair {
  /** Absent where the suite has no `repair`. */
  repair?: () => void;
  /** What came of it, for as long as the bytes stay as it left them. */
  remark?: string;
}

export function useRepair(
  loaded: Loaded,
  vector: Vector,
  replace: (bytes: Uint8Array) => void,
): Repair {
  const { value: tools } = useTask(useCallback(() => toolsOf(loaded)?.available(), [loaded]));
  const [said, say] = useState<{ of: Uint8Array; remark: string }>();
  const inView = useRef<Vector>(undefined);
  useEffect(() => {
    inView.current = vector;
    return () => void (inView.current = undefined);
  }, [vector]);

  async function repair(): Promise<void> {
    const of = vector.payload;
    const repaired = await toolsOf(loaded)?.repair(vector);
    // Whatever was typed in the meantime must not be lost.
    if (inView.current !== vector) return;
    if (!(repaired instanceof Uint8Array)) {
      say({ of, remark: 'The suite cannot repair these bytes.' });
    } else if (equalBytes(repaired, of)) {
      say({ of, remark: 'There was nothing to repair.' });
    } else {
      say({ of: repaired, remark: 'Repaired.' });
      replace(repaired);
    }
  }
  const report = (error: unknown): void => say({ of: vector.payload, remark: messageOf(error) });
  return {
    repair: tools?.includes('repair') ? () => void repair().catch(report) : undefined,
    remark: said?.of === vector.payload ? said.remark : undefined,
  };
}
