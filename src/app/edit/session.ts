import { useMemo } from 'react';
import { create } from 'zustand';
import { messageOf } from '../../model/errors.ts';
import type { Vector } from '../../model/vector.ts';
import { decodeEdit, encodeEdit } from '../links/edit.ts';
import { setParams } from '../links/navigation.ts';
import { UNLINKED } from '../links/packed-param.ts';
import { hrefOf } from '../links/route.ts';
import { draftOf, undoTo, type Draft } from './draft.ts';

export interface Session {
  /** Which vector of which suite. */
  place: string;
  /** The `edit` param that stands for the draft. */
  param: string;
  op: string;
  draft: Draft;
  original?: Vector;
}

/** Every edit of this visit, the latest first. They outlive the view, with their steps to undo. */
const useSessions = create<{ sessions: Session[] }>(() => ({ sessions: [] }));

/** The `edit` param that opens a vector in the editor as it was last left. */
export function resumingParam(suite: string, original: Vector): string | undefined {
  const place = hrefOf({ suite, vector: original.id });
  const latest = useSessions.getState().sessions.find((session) => session.place === place);
  return latest?.param ?? encodeEdit(original, original.payload);
}

/** The edit that a link's param stands for, or why it cannot be opened. */
export function useSession(
  place: string,
  param: string | undefined,
  original: Vector | undefined,
): { session?: Session; problem?: string } {
  const { sessions } = useSessions();
  return useMemo(() => {
    if (!param) return {};
    const here = sessions.filter((session) => session.place === place);
    const kept = here.find((session) => session.param === param);
    if (kept) return { session: kept };
    try {
      const { op, payload } = decodeEdit(param, original?.payload);
      // Back may lead to an earlier step of an edit that has gone on since.
      const earlier = here.map((it) => it.op === op && undoTo(it.draft, payload)).find(Boolean);
      const draft = earlier || draftOf(payload, original?.payload);
      return { session: { place, param, op, original, draft } };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  }, [sessions, place, param, original]);
}

/** Makes a draft the current one, in the view and in the address. */
export function commit(session: Session, draft: Draft): void {
  if (draft === session.draft) return;
  const { op, original } = session;
  const param = encodeEdit({ op, payload: draft.bytes }, original?.payload) ?? UNLINKED;
  useSessions.setState(({ sessions }) => ({
    sessions: [{ ...session, param, draft }, ...sessions.filter((other) => other !== session)],
  }));
  setParams({ edit: param });
}
