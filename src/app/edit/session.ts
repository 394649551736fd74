import { useMemo } from 'react';
import { create } from 'zustand';
import { messageOf } from '../../model/errors.ts';
import type { Vector } from '../../model/vector.ts';
import { decodeEdit, encodeEdit } from '../links/edit.ts';
import { setParams } from '../links/navigation.ts';
import { UNLINKED } from '../links/packed-param.ts';
import { draftOf, type Draft } from './draft.ts';

export interface Session {
  /** Which vector of which suite. */
  place: string;
  /** The `edit` param that stands for the draft. */
  param: string;
  op: string;
  draft: Draft;
  original?: Vector;
}

/** It outlives the view, so that Back finds the steps to undo as they were. */
const useLatest = create<Session | undefined>(() => undefined);

/** The edit that a link's param stands for, or why it cannot be opened. */
export function useSession(
  place: string,
  param: string | undefined,
  original: Vector | undefined,
): { session?: Session; problem?: string } {
  const latest = useLatest();
  return useMemo(() => {
    if (!param) return {};
    if (latest?.place === place && latest.param === param) return { session: latest };
    try {
      const { op, payload } = decodeEdit(param, original?.payload);
      return {
        session: { place, param, op, original, draft: draftOf(payload, original?.payload) },
      };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  }, [latest, place, param, original]);
}

/** Makes a draft the current one, in the view and in the address. */
export function commit(session: Session, draft: Draft): void {
  if (draft === session.draft) return;
  const { op, original } = session;
  const param = encodeEdit({ op, payload: draft.bytes }, original?.payload) ?? UNLINKED;
  useLatest.setState({ ...session, param, draft }, true);
  setParams({ edit: param });
}
