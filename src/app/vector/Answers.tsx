import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import type { Comparison } from '../../model/comparison.ts';
import { readableText } from '../../model/diff/spell.ts';
import { briefValue, bytesOfTokens, textOfValue } from '../../model/diff/values.ts';
import { bytesOfValue, type FieldType } from '../../model/types.ts';
import type { FieldVerdict } from '../../model/judge.ts';
import { plural } from '../../model/words.ts';
import { absoluteLink, useParams, useRoute } from '../links/navigation.ts';
import { isLinkInView } from '../share/linked-run.ts';
import { provenanceOf, runtimeInView } from '../suite/provenance.ts';
import { relaxationsOf } from '../suite/relaxations.ts';
import { CopyButton } from '../ui/Button.tsx';
import { listed, show } from '../ui/text.ts';
import { SpelledText } from './Spans.tsx';
import { isAnswer, markDifferences, voicesOn, type Voice } from './values.ts';

/** Longer values are cut here, and whole in the hex panes. */
const LONGEST_VALUE = 600;
/** Marks in a short word, such as a verdict, would only be noise. */
const SHORTEST_MARKED = 24;

export function Answers({ comparison }: { comparison: Comparison }): ReactNode {
  const { field: linked, edit, case: carried } = useParams();
  const verdict = comparison.verdict(0);
  const inState = (state: string): string[] =>
    comparison.columns.filter((column) => column.state(0) === state).map(({ name }) => name);
  const [absent, pending] = [inState('absent'), inState('pending')];
  const notes = notesOf(comparison);
  const list = useRef<HTMLDListElement>(null);
  const settled = pending.length === 0;
  useEffect(() => {
    // A link to a byte leads further down, to the hex panes.
    if (!settled || useRoute.getState().params?.offset) return;
    list.current?.querySelector('[data-linked]')?.scrollIntoView({ block: 'nearest' });
  }, [settled]);
  return (
    <section className="stack">
      <h2>Answers</h2>
      <dl ref={list} className="answers card rows">
        {comparison.fields.map((field, index) => {
          const voices = voicesOn(comparison, 0, field);
          const { type } = comparison.typed[index]!;
          return (
            <div key={field} data-linked={field === linked || undefined}>
              <dt>{show(field)}</dt>
              <dd>
                {voices.map((voice) => (
                  <div
                    key={voice.value}
                    className="voice"
                    data-marks={toneOfMarks(voice, verdict?.fields[index])}
                  >
                    {type === 'token' ? (
                      <Value voice={voice} others={voices} />
                    ) : (
                      <TypedValue type={type} value={voice.value} />
                    )}
                    <Speakers {...{ comparison, voice }} verdict={verdict?.fields[index]} />
                  </div>
                ))}
                {voices.length === 0 && <span className="muted">no answer</span>}
              </dd>
              <dd className="field-link">
                <CopyButton
                  quiet
                  icon="link"
                  terse="always"
                  label={`Copy link to ${show(field)}`}
                  text={() =>
                    absoluteLink({ ...useRoute.getState(), params: { edit, field, case: carried } })
                  }
                />
              </dd>
            </div>
          );
        })}
        {notes.length > 0 && (
          <div className="muted">
            <dt>notes</dt>
            <dd>
              {notes.map((voice) => (
                <div key={voice.value} className="voice">
                  <span className="note">{show(voice.value)}</span>
                  <Speakers {...{ comparison, voice }} />
                </div>
              ))}
            </dd>
          </div>
        )}
      </dl>
      <p className="muted small">
        {comparison.liveColumns.length > 0 &&
          `${isLinkInView() ? 'The link’s answers were recorded in' : 'Live answers are from'} ${show(runtimeInView())}. `}
        {recordingsOf(comparison)}
        {relaxationsOf(comparison)}
        {pending.length > 0 && `Waiting for ${listed(pending)}. `}
        {absent.length > 0 && `Absent for this vector: ${listed(absent)}.`}
      </p>
    </section>
  );
}

/** Whose answers the recordings of this vector are. */
function recordingsOf({ columns }: Comparison): string {
  const named = columns
    .filter((column) => column.info.kind === 'recorded' && column.state(0) !== 'absent')
    .flatMap(({ name, info }) => (info.source ? show(`${name} (${info.source})`, 160) : []));
  return named.length > 0 ? `Recorded: ${listed(named)}. ` : '';
}

/** Red is for a value under suspicion, not for the one that it departs from. */
function toneOfMarks({ columns }: Voice, verdict?: FieldVerdict): 'fail' | 'known' | undefined {
  if (!verdict) return undefined;
  const { pinned, odd, camps } = verdict;
  if (columns.every((name) => pinned.includes(name))) return 'known';
  const tied = camps.length > 1 && odd.length === 0;
  return tied || columns.some((name) => odd.includes(name)) ? 'fail' : undefined;
}

function notesOf({ columns }: Comparison): Voice[] {
  const notes = new Map<string, string[]>();
  for (const column of columns) {
    const cell = column.cell(0);
    if (cell.state !== 'answered' || ['', '-'].includes(cell.note)) continue;
    notes.set(cell.note, [...(notes.get(cell.note) ?? []), column.name]);
  }
  return [...notes].map(([value, names]) => ({ value, columns: names }));
}

/** Every value but the first is marked against the first, and that against the second. */
function Value({ voice, others }: { voice: Voice; others: Voice[] }): ReactNode {
  const other = others.find((candidate) => candidate !== voice && isAnswer(candidate))?.value ?? '';
  const [text, against] = [voice.value, other].map((value) => show(value, LONGEST_VALUE));
  const isLong = Math.min(voice.value.length, other.length) >= SHORTEST_MARKED;
  const marked = isLong || (other.length > 1 && bytesOfTokens([voice.value, other]) !== undefined);
  return (
    <span>
      <code className="value">
        {marked
          ? markDifferences(text!, against!).map((stretch, index) =>
              stretch.differs ? <mark key={index}>{stretch.text}</mark> : stretch.text,
            )
          : text}
      </code>
      {voice.value.length > LONGEST_VALUE && (
        <span className="muted small"> {plural(voice.value.length, 'character')}</span>
      )}
    </span>
  );
}

function TypedValue({ type, value }: { type: FieldType; value: string }): ReactNode {
  const text = useMemo(() => {
    const bytes = type === 'bytes' ? bytesOfValue(value) : undefined;
    return bytes ? readableText(bytes) : type === 'text' ? textOfValue(value) : undefined;
  }, [type, value]);
  return (
    <code className="value">
      {text === undefined ? (
        briefValue(type, value, LONGEST_VALUE)
      ) : (
        <SpelledText text={text} most={LONGEST_VALUE} />
      )}
    </code>
  );
}

interface SpeakersProps {
  comparison: Comparison;
  voice: Voice;
  verdict?: FieldVerdict;
}

function Speakers({ comparison, voice, verdict }: SpeakersProps): ReactNode {
  return (
    <ul className="cluster" aria-label="Given by">
      {voice.columns.map((name) => {
        const { info } = comparison.column(name)!;
        const odd = verdict?.odd.includes(name);
        const pinned = verdict?.pinned.includes(name);
        return (
          <li
            key={name}
            className="tag speaker"
            data-tone={odd ? 'fail' : pinned ? 'known' : undefined}
            title={provenanceOf(info)}
          >
            <b>{show(name, 60)}</b> {isLinkInView() ? 'recorded' : info.kind}
            {info.role === 'expected' && <b>, expected</b>}
            {odd && <b>, odd one out</b>}
            {pinned && <b>, pinned</b>}
          </li>
        );
      })}
    </ul>
  );
}
