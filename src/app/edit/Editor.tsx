import { inputType } from '../../model/types.ts';
import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { firstDifference, utf8 } from '../../model/bytes.ts';
import type { Vector } from '../../model/vector.ts';
import { plural } from '../../model/words.ts';
import { describeOffset } from '../hex/layout.ts';
import { useRoute } from '../links/navigation.ts';
import { wholeNumber } from '../links/route.ts';
import type { Loaded } from '../load/load.ts';
import { toolsOf } from '../run/workers.ts';
import { Button } from '../ui/Button.tsx';
import { useTask } from '../ui/hooks.ts';
import { show } from '../ui/text.ts';
import { isProse } from '../vector/values.ts';
import { ByteEditor } from './ByteEditor.tsx';
import { extendWith, flipBit, truncate, type Change } from './changes.ts';
import { redo, revise, undo } from './draft.ts';
import { asHex, asText, indented } from './notation.ts';
import { commit, type Session } from './session.ts';
import { TextEditor } from './TextEditor.tsx';
import { useRepair } from './use-repair.ts';
import { useUnfinished } from './use-unfinished.ts';

const MODES = ['Text', 'Bytes', 'Hex'] as const;
type Mode = (typeof MODES)[number];

/** Keystrokes closer than this are undone together. */
const TYPING_PAUSE_MS = 1000;

interface Props {
  loaded: Loaded;
  session: Session;
  /** With the draft's bytes. */
  vector: Vector;
}

export function Editor({ loaded, session, vector }: Props): ReactNode {
  const { draft, original } = session;
  const { bytes } = draft;
  const input = inputType(loaded.comparison);
  const [wanted, setWanted] = useState<Mode>(() =>
    input !== 'bytes' || isProse(bytes) ? 'Text' : 'Bytes',
  );
  const notations = useMemo(
    () => ({ Text: asText(bytes, input), Hex: asHex(bytes) }),
    [bytes, input],
  );
  const notation = wanted === 'Bytes' ? undefined : notations[wanted];
  const mode = notation ? wanted : 'Bytes';
  const json = useMemo(() => notations.Text && indented(notations.Text.text), [notations]);
  const [chosen, choose] = useState(() => firstOffset(bytes, original?.payload));
  const offset = Math.max(0, Math.min(chosen, bytes.length - 1));

  const [unfinished, setUnfinished] = useUnfinished(`${session.place} ${vector.id} ${mode}`);
  const typedAt = useRef(-Infinity);
  const step = (next: typeof draft): void => {
    typedAt.current = -Infinity;
    setUnfinished(undefined);
    commit(session, next);
  };
  const replace = (next: Uint8Array): void => step(revise(draft, next));
  const apply = (change: Change): void => replace(change(bytes, offset));
  const type = (next: Uint8Array): void => {
    const revised = revise(draft, next, performance.now() - typedAt.current < TYPING_PAUSE_MS);
    if (revised !== draft) typedAt.current = performance.now();
    commit(session, revised);
  };
  const stepBack = (): void => step(unfinished ? draft : undo(draft));
  useUndoKeys((back) => (back ? stepBack() : step(redo(draft))));
  const { repair, remark } = useRepair(loaded, vector, replace);
  const { value: labels } = useTask(
    useCallback(() => {
      const { op, group, payload } = vector;
      return mode === 'Bytes' ? toolsOf(loaded)?.label(payload, { op, group }) : undefined;
    }, [loaded, vector, mode]),
  );

  const empty = bytes.length === 0;
  return (
    <section className="editor card" aria-label="Editor">
      <div className="hex-bar spread">
        <div className="tabs">
          {MODES.map((name) => (
            <button
              key={name}
              type="button"
              aria-current={name === mode || undefined}
              disabled={name !== 'Bytes' && !notations[name]}
              onClick={() => setWanted(name)}
            >
              {name}
            </button>
          ))}
        </div>
        <div className="cluster">
          {mode === 'Text' && (json || input === 'json') && (
            <Button
              label="Indent"
              spent={!json || !!unfinished}
              onClick={() => replace(utf8(json!))}
            />
          )}
          {input !== 'json' && (
            <>
              <Button label="Flip a bit" spent={empty} onClick={() => apply(flipBit(0))} />
              <Button label="Truncate" spent={empty} onClick={() => apply(truncate)} />
              <Button
                label="Extend"
                onClick={() => {
                  apply(extendWith(mode === 'Text' ? 0x20 : 0));
                  choose(bytes.length);
                }}
              />
            </>
          )}
          {repair && <Button label="Repair" onClick={repair} />}
        </div>
        <div className="cluster">
          <Button
            quiet
            icon="undo"
            label="Undo"
            spent={draft.past.length === 0 && !unfinished}
            onClick={stepBack}
          />
          <Button
            quiet
            icon="again"
            label="Redo"
            spent={draft.future.length === 0}
            onClick={() => step(redo(draft))}
          />
          {original && <Button quiet label="Revert" onClick={() => replace(original.payload)} />}
        </div>
      </div>
      {notation ? (
        <TextEditor
          key={mode}
          name={mode}
          {...{ bytes, notation, type, choose, unfinished, setUnfinished }}
        />
      ) : (
        <ByteEditor
          {...{ bytes, labels, offset, choose, apply, type }}
          original={original?.payload}
        />
      )}
      <div className="hex-bar spread small">
        <span className="muted">
          {plural(bytes.length, 'byte')}
          {original && original.payload.length !== bytes.length && (
            <>, was {plural(original.payload.length, 'byte')}</>
          )}
          .
          {!empty &&
            input !== 'json' &&
            ` Flip a bit and Truncate act at ${describeOffset(offset)}.`}
          {mode !== wanted && ` These bytes do not fit the ${wanted} view.`}
        </span>
        <output>{remark && show(remark)}</output>
      </div>
    </section>
  );
}

/** The first byte that is edited, or else the one that the link points at, or else the last. */
function firstOffset(bytes: Uint8Array, original = bytes): number {
  const edited = firstDifference(bytes, original);
  return edited >= 0 ? edited : (wholeNumber(useRoute.getState().params?.at) ?? Infinity);
}

/** The browser's own undo knows nothing of the buttons, so this takes its place in text boxes too. */
function useUndoKeys(go: (back: boolean) => void): void {
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
      if (key !== 'z' && !(key === 'y' && event.ctrlKey)) return;
      event.preventDefault();
      go(key === 'z' && !event.shiftKey);
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  });
}
