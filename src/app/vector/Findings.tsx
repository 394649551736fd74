import type { ReactNode } from 'react';
import type { FieldVerdict } from '../../model/judge.ts';
import type { Pin } from '../../model/pins.ts';
import { sightingsOf, type Engine, type Sighting } from '../../model/sightings.ts';
import { browser } from '../run/here.ts';
import { Callout } from '../ui/Callout.tsx';
import { listed, show } from '../ui/text.ts';
import type { DetailProps } from './VectorDetail.tsx';

const ENGINE_NAMES: Record<Engine, string> = {
  chromium: 'Chromium',
  firefox: 'Firefox',
  webkit: 'WebKit',
  node: 'Node',
};

/** What there is to say about the vector besides its difference. */
export function Findings({ loaded, comparison }: DetailProps): ReactNode {
  const verdict = comparison.verdict(0);
  if (!verdict) return null;
  const { fields, errors, applied, stale } = verdict;
  const namesOf = (some: FieldVerdict[]): string => listed(some.map(({ field }) => field));
  const short = fields.filter(({ shortfall }) => shortfall);
  const free = fields.filter(({ any }) => any);
  const sightings = sightingsOf(loaded.sightings, comparison.corpus.id(0)).filter(
    ({ engine }) => !(comparison.withheld.has(0) && engine === browser.engine),
  );
  return (
    <>
      {errors.map(({ column, error, pinned }) => (
        <Callout
          key={column}
          tone={pinned ? 'known' : 'error'}
          title={`NOT ANSWERED by ${show(column)}`}
        >
          <pre>{error.split('\n').map((line) => `${show(line)}\n`)}</pre>
        </Callout>
      ))}
      {short.length > 0 && (
        <Callout tone="unchecked" title="NOT COMPARED">
          {[...new Set(short.map(({ shortfall }) => shortfall!))].map((why) => (
            <p key={why}>
              {namesOf(short.filter(({ shortfall }) => shortfall === why))}: {show(why)}
            </p>
          ))}
        </Callout>
      )}
      {stale.map(({ pin, why }, index) => (
        <Callout key={index} tone="fail" title="An exception no longer holds">
          {show(`It pins ${pin.implementation} to ${pin.value} for ${pin.field}, but ${why}.`)}
          <p className="muted">{show(pin.reason)}</p>
        </Callout>
      ))}
      {[...new Set(applied.map(({ reason }) => reason))].map((reason) => (
        <Callout key={reason} tone="known" title={pinnedTitle(applied, reason)}>
          {show(reason)}
        </Callout>
      ))}
      {comparison.columns.map(({ name, info }) => {
        const declined = fields.filter((field) => field.declined.includes(name));
        if (declined.length === 0) return null;
        return (
          <Callout key={name} tone="open" title={`${show(name)} declined ${namesOf(declined)}`}>
            {info.platform &&
              'It stands for the platform, which lacks something that this vector needs. Its note below may say what.'}
          </Callout>
        );
      })}
      {free.length > 0 && (
        <Callout tone="open" title={`The specification allows any answer for ${namesOf(free)}`} />
      )}
      <Sightings sightings={sightings} />
    </>
  );
}

/** Where this engine has one, those of the others mostly repeat it, and are folded away. */
function Sightings({ sightings }: { sightings: Sighting[] }): ReactNode {
  const here = sightings.filter(({ engine }) => engine === browser.engine);
  const folded = here.length > 0 ? sightings.filter((it) => !here.includes(it)) : [];
  const titleOf = ({ engine, kind }: Sighting): string =>
    `Seen before in ${ENGINE_NAMES[engine]}: ${kind === 'crash' ? 'a crash' : 'a wrong answer'}`;
  return (
    <>
      {(here.length > 0 ? here : sightings).map((sighting, index) => (
        <Callout key={index} title={titleOf(sighting)}>
          {show(sighting.reason)}
        </Callout>
      ))}
      {folded.map((sighting, index) => (
        <details key={index} className="muted">
          <summary>{titleOf(sighting)}</summary>
          {show(sighting.reason)}
        </details>
      ))}
    </>
  );
}

function pinnedTitle(pins: Pin[], reason: string): string {
  const names = pins.filter((pin) => pin.reason === reason).map((pin) => pin.implementation);
  return `A known difference in ${listed([...new Set(names)])}`;
}
