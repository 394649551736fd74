import type { ReactNode } from 'react';
import { plural } from '../../model/words.ts';
import { hrefOf } from '../links/route.ts';
import type { LoadedRun } from '../run/store.ts';
import { hasScoreboard } from '../scoreboard/standings.ts';
import { Callout } from '../ui/Callout.tsx';
import { listed, show } from '../ui/text.ts';
import { provenanceOf } from './provenance.ts';
import { relaxationsOf } from './relaxations.ts';

export function Implementations({ run }: { run: LoadedRun }): ReactNode {
  const { columns, corpus, fields, notices, corpusSha256 } = run.loaded.comparison;
  const isScored = run.origin !== 'simulation' && hasScoreboard(run.loaded.comparison);
  return (
    <>
      <dl className="definitions card rows">
        {columns.map(({ info }) => (
          <div key={info.name}>
            <dt>
              <strong>
                {isScored ? (
                  <a href={hrefOf({ suite: run.id, params: { implementation: info.name } })}>
                    {show(info.name)}
                  </a>
                ) : (
                  show(info.name)
                )}
              </strong>{' '}
              <span className="tag">{info.kind}</span>{' '}
              {info.platform && <span className="tag">platform</span>}
            </dt>
            <dd className="prose">
              {info.about && <p>{show(info.about)}</p>}
              <p className="muted">{provenanceOf(info)}</p>
            </dd>
          </div>
        ))}
      </dl>
      {notices.map((notice) => (
        <Callout key={notice}>{show(notice)}</Callout>
      ))}
      <p className="muted small">
        {relaxationsOf(run.loaded.comparison)}They are compared on {listed(fields)}, over{' '}
        {plural(corpus.size, 'vector')}. The corpus has the SHA-256 <code>{corpusSha256}</code>.
      </p>
    </>
  );
}
