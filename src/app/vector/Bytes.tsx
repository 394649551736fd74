import { useCallback, useEffect, useMemo, useRef, type ReactNode } from 'react';
import { equalBytes, utf8 } from '../../model/bytes.ts';
import type { Comparison } from '../../model/comparison.ts';
import { isDisputed } from '../../model/diff/disputes.ts';
import { fieldOf, VERDICT } from '../../model/types.ts';
import { ByteView } from '../hex/ByteView.tsx';
import { inOrder, type Cursor, type Pane } from '../hex/layout.ts';
import { absoluteLink, setParams, useParams, useRoute } from '../links/navigation.ts';
import { wholeNumber, type Params } from '../links/route.ts';
import { toolsOf } from '../run/workers.ts';
import { useTask } from '../ui/hooks.ts';
import { Icon } from '../ui/Icon.tsx';
import { listed, show } from '../ui/text.ts';
import { bytesOfValues, isAnswer, lacksInput, voicesOn, type Voice } from './values.ts';
import type { DetailProps } from './VectorDetail.tsx';

/** The `field` of a link that asks for the payload. */
const PAYLOAD = '(payload)';

export function Bytes({ loaded, comparison, original }: DetailProps): ReactNode {
  const params = useParams();
  const { corpus, fields } = comparison;
  const field = fieldInView(comparison, params);
  const source = useMemo(
    () =>
      field === undefined
        ? payloadSource(comparison, original)
        : fieldSource(comparison, field, params.against),
    [comparison, original, field, params.against],
  );
  const labelled = useTask(
    useCallback(() => {
      const tools = source.structured ? toolsOf(loaded) : undefined;
      const context = { op: corpus.op(0), group: corpus.group(0), field };
      return tools && Promise.all(source.panes.map(({ bytes }) => tools.label(bytes, context)));
    }, [loaded, source, corpus, field]),
  );
  const labels = labelled.stale ? undefined : labelled.value;
  const panes = useMemo(
    () => source.panes.map((pane, side) => ({ ...pane, labels: inOrder(labels?.[side]) })),
    [source, labels],
  );

  const offset = wholeNumber(params.offset);
  const section = useRef<HTMLElement>(null);
  const arrivedAtByte = useRef(offset !== undefined);
  useEffect(() => {
    if (!arrivedAtByte.current || labelled.stale || !comparison.status(0)) return;
    arrivedAtByte.current = false;
    section.current?.scrollIntoView({ block: 'nearest' });
  }, [comparison, labelled.stale]);

  const paramsAt = ({ side, offset: at }: Cursor): Params => ({
    field,
    offset: String(at),
    side: side === 1 ? 'right' : undefined,
  });
  const choose = (name: string): void =>
    setParams({ field: name, offset: '', side: '', against: '' });
  return (
    <section className="stack" ref={section}>
      <h2>Bytes</h2>
      <div className="tabs">
        {[PAYLOAD, ...fields].map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === (field ?? PAYLOAD) || undefined}
            onClick={() => choose(name)}
          >
            {name === PAYLOAD ? 'Payload' : show(name, 40)}
            {name !== PAYLOAD && differs(comparison, name) && <span className="tag">differs</span>}
          </button>
        ))}
      </div>
      {source.rivals.length > 1 && (
        <label className="cluster">
          Compare with
          <select
            className="input"
            value={source.rival?.columns[0]}
            onChange={({ target }) => setParams({ field, against: target.value, offset: '' })}
          >
            {source.rivals.map(({ columns }) => (
              <option key={columns[0]} value={columns[0]}>
                {listed(columns)}
              </option>
            ))}
          </select>
        </label>
      )}
      {panes.length > 0 && (
        <ByteView
          key={field ?? PAYLOAD}
          panes={panes}
          fileName={field ? `${corpus.id(0)}.${field}` : corpus.id(0)}
          cursor={
            offset === undefined ? undefined : { side: params.side === 'right' ? 1 : 0, offset }
          }
          onCursor={(cursor) => setParams(paramsAt(cursor))}
          linkTo={(cursor) =>
            absoluteLink({ ...useRoute.getState(), params: { ...params, ...paramsAt(cursor) } })
          }
        />
      )}
      {[source.remark, labelled.error].map(
        (remark) =>
          remark && (
            <p key={remark} className="muted small">
              <Icon name="info" /> {show(remark)}
            </p>
          ),
      )}
    </section>
  );
}

function answersOn(comparison: Comparison, field: string): Voice[] {
  // A column that only demands a refusal has no spelling of its own to differ in.
  const spells = (name: string): boolean => comparison.column(name)?.info.accepts?.field !== field;
  return voicesOn(comparison, 0, field).filter((it) => isAnswer(it) && it.columns.some(spells));
}

/** Typed values can be equal in two spellings. */
function differs(comparison: Comparison, field: string): boolean {
  if (fieldOf(field, comparison).type === 'token') return answersOn(comparison, field).length > 1;
  const verdict = comparison.verdict(0)?.fields.find((it) => it.field === field);
  return verdict !== undefined && (isDisputed(verdict) || verdict.pinned.length > 0);
}

/** Undefined for the payload, which an offset without a field refers to. */
function fieldInView(comparison: Comparison, { field, offset }: Params): string | undefined {
  if (field && comparison.fields.includes(field)) return field;
  if (field || offset) return undefined;
  const hasRivalBytes = (name: string): boolean =>
    answersOn(comparison, name).filter(({ artifact }) => artifact).length > 1;
  const disputed = comparison.verdict(0)?.fields.filter(isDisputed) ?? [];
  // The bytes of a verdict's word explain nothing.
  const verdict = comparison.accepts.values.length > 0 ? comparison.accepts.field : VERDICT;
  const spelled = disputed.find((it) => it.field !== verdict);
  return comparison.fields.find(hasRivalBytes) ?? spelled?.field;
}

interface Source {
  panes: Omit<Pane, 'labels'>[];
  /** They are a payload or artifacts, which the suite's `label` can name. */
  structured: boolean;
  /** The answers that can stand in the second pane, and the one that does. */
  rivals: Voice[];
  rival?: Voice;
  remark?: string;
}

function payloadSource(comparison: Comparison, original?: Uint8Array): Source {
  if (lacksInput(comparison))
    return { panes: [], structured: false, rivals: [], remark: 'The report holds no payload.' };
  const { corpus } = comparison;
  const bytes = corpus.opaque ? utf8(corpus.rest(0)) : corpus.vector(0).payload;
  const remark = corpus.opaque ? 'This is the rest of the vector’s line, as text.' : undefined;
  const panes =
    original && !equalBytes(original, bytes)
      ? [
          { name: 'edited', bytes },
          { name: 'original', bytes: original },
        ]
      : [{ name: 'payload', bytes }];
  return { panes, structured: !corpus.opaque, rivals: [], remark };
}

function fieldSource(comparison: Comparison, field: string, against?: string): Source {
  const answers = answersOn(comparison, field);
  const kept = answers.filter(({ artifact }) => artifact);
  const structured = kept.length > 0;
  const { type } = fieldOf(field, comparison);
  const [first, ...rivals] = structured ? kept : answers;
  const rival = rivals.find(({ columns }) => columns.includes(against ?? '')) ?? rivals[0];
  const shown = [first, rival].filter((voice) => voice !== undefined);
  const values = structured
    ? []
    : bytesOfValues(
        shown.map(({ value }) => value),
        type,
      );
  const panes = shown.map(({ columns, artifact }, side) => ({
    name: columns.join(', '),
    bytes: artifact ?? values[side]!,
  }));
  const lacking = answers.filter(({ artifact }) => !artifact).flatMap(({ columns }) => columns);
  const remark = !first
    ? 'There is no answer for this field.'
    : !structured && type === 'token'
      ? 'No column gave bytes behind this field, so these are the bytes of the value itself.'
      : structured && lacking.length > 0
        ? `There are no bytes behind the answer of ${listed(lacking)}, so only its value is compared.`
        : undefined;
  return { panes, structured, rivals, rival, remark };
}
