import { inputType } from '../../model/types.ts';
import { useMemo, type ReactNode } from 'react';
import type { Finding } from '../../engine/fuzz/finding.ts';
import { keptLines } from '../../engine/fuzz/kept-lines.ts';
import { describeOrigin, describeResponses } from '../../engine/fuzz/wording.ts';
import { describeSplit, previewPayload } from '../../engine/fuzz/wording.ts';
import { editRoute } from '../links/edit.ts';
import { absoluteLink } from '../links/navigation.ts';
import { hrefOf } from '../links/route.ts';
import { Button, CopyButton } from '../ui/Button.tsx';
import { download } from '../ui/download.ts';
import { Paged } from '../ui/Paged.tsx';
import { StatusLabel } from '../ui/Status.tsx';
import { show } from '../ui/text.ts';
import type { Session } from './session.ts';

const PAGE_FINDINGS = 12;

interface Props {
  suite: string;
  session: Session;
}

export function FindingList({ findings, ...props }: Props & { findings: Finding[] }): ReactNode {
  const save = (): void => {
    const lines = keptLines(findings, props.session.seed);
    download(`${props.suite}-findings.tsv`, lines, 'text/tab-separated-values');
  };
  return (
    <section className="stack">
      <div className="spread">
        <h2>Findings</h2>
        <Button icon="download" label="Save as vectors" onClick={save} />
      </div>
      <Paged items={findings} name="findings" size={PAGE_FINDINGS}>
        {(shown) => (
          <ul className="card rows">
            {shown.map((finding) => (
              <FindingItem key={finding.split.key} finding={finding} {...props} />
            ))}
          </ul>
        )}
      </Paged>
    </section>
  );
}

function FindingItem({ suite, session, finding }: Props & { finding: Finding }): ReactNode {
  const { parent, payload, split } = finding;
  const route = useMemo(() => editRoute(suite, parent, payload), [suite, parent, payload]);
  return (
    <li className="fuzz-finding stack">
      <div className="spread">
        <h3 className="cluster">
          <StatusLabel tone={split.grade === 'divergence' ? 'fail' : 'known'}>
            {split.grade}
          </StatusLabel>{' '}
          {show(describeSplit(finding))}
        </h3>
        {route ? (
          <div className="cluster">
            <a className="button" href={hrefOf(route)}>
              Open in the editor
            </a>
            <CopyButton icon="link" label="Copy link" text={() => absoluteLink(route)} />
          </div>
        ) : (
          <span className="muted small">Too large for a link: save it as a vector.</span>
        )}
      </div>
      <dl>
        {describeResponses(finding, session).map(({ name, answer, note }) => (
          <div key={name}>
            <dt>{show(name)}</dt>
            <dd>
              <code>{show(answer)}</code> <span className="muted small">{show(note)}</span>
            </dd>
          </div>
        ))}
      </dl>
      <p className="muted small">
        {show(describeOrigin(finding))}
        <br />
        <code>{show(`${parent.op} ${previewPayload(payload, inputType(session))}`)}</code>
      </p>
    </li>
  );
}
