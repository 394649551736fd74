import { useState, type ReactNode } from 'react';
import { plural } from '../../model/words.ts';
import { browser } from '../run/here.ts';
import { GUEST_TIMEOUTS } from '../run/workers.ts';
import { Button } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';
import { listed, show } from '../ui/text.ts';
import { isCode } from './addition.ts';
import { cancelIntake, confirmIntake } from './intake.ts';
import type { Proposal } from './propose.ts';

/** A proposal, with the names that were typed for its fields. */
type Draft = Proposal & { names?: string };

/** Asks for consent to run code, and for whatever the files themselves left open. */
export function Questions({ proposals }: { proposals: Proposal[] }): ReactNode {
  const [drafts, setDrafts] = useState<Draft[]>(proposals);
  const code = proposals.flatMap(({ columns }) => columns.filter(isCode));
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void confirmIntake(drafts.map(withNames));
      }}
    >
      <h2 id="intake-title">{code.length > 0 ? 'Run this code?' : 'Where does this belong?'}</h2>
      {code.length > 0 && (
        <>
          <p>
            {listed(code.map(({ path, bytes }) => `${path} (${plural(bytes.length, 'byte')})`))}{' '}
            will run now, and on each later visit until you remove it. It runs in a worker that has
            no network and cannot reach this page or its storage. It is stopped after{' '}
            {GUEST_TIMEOUTS.answerMs / 1000} s without an answer.
          </p>
          <Callout tone={browser.engine === 'webkit' ? 'known' : 'info'}>
            WebKit, the engine of Safari, cannot stop a spinning WebAssembly module. There it keeps
            a core busy until the tab is closed.
          </Callout>
        </>
      )}
      {drafts.map((draft, at) => (
        <Question key={at} draft={draft} onChange={(next) => setDrafts(drafts.with(at, next))} />
      ))}
      <div className="cluster">
        <Button label="Cancel" onClick={cancelIntake} />
        <button type="submit" className="button primary">
          {code.length > 0 ? 'Run it' : 'Add it'}
        </button>
      </div>
    </form>
  );
}

function Question({ draft, onChange }: { draft: Draft; onChange: (next: Draft) => void }) {
  return (
    <>
      <label className="question">
        <span>
          <code>{show(draft.subject, 120)}</code> goes with
        </span>
        <select
          className="input"
          required
          value={draft.chosen ?? ''}
          onChange={({ target }) => onChange({ ...draft, chosen: Number(target.value) })}
        >
          <option value="" disabled>
            Choose…
          </option>
          {draft.choices.map(({ label }, at) => (
            <option key={at} value={at}>
              {show(label, 120)}
            </option>
          ))}
        </select>
      </label>
      {needsNames(draft) && (
        <label className="question">
          <span>No #F line names the fields. In order, and with commas between, they are</span>
          <input
            className="input"
            required
            pattern=".*[^,\s].*"
            placeholder="verdict, output"
            spellCheck={false}
            autoCapitalize="off"
            value={draft.names ?? ''}
            onChange={({ target }) => onChange({ ...draft, names: target.value })}
          />
        </label>
      )}
    </>
  );
}

function needsNames({ choices, chosen = -1, columns }: Proposal): boolean {
  return choices[chosen]?.lacksFields === true && columns.some(isCode);
}

function withNames({ names = '', ...proposal }: Draft): Proposal {
  if (!needsNames(proposal)) return proposal;
  const fields = [...new Set(names.split(/[,\s]+/).filter(Boolean))];
  const choices = proposal.choices.map((it) => ({ ...it, addition: { ...it.addition, fields } }));
  return { ...proposal, choices };
}
