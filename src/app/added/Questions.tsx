import { useState, type ReactNode } from 'react';
import { plural } from '../../model/words.ts';
import { browser } from '../run/here.ts';
import { GUEST_TIMEOUTS } from '../run/workers.ts';
import { Button } from '../ui/Button.tsx';
import { Callout } from '../ui/Callout.tsx';
import { listed, show } from '../ui/text.ts';
import { authorOf, isCode, stemOf } from './addition.ts';
import { nameOf } from './choices.ts';
import { cancelIntake, codeOf, confirmIntake, type Drop } from './intake.ts';
import { downloadSuite } from './table-suite.ts';
import { TablePreview } from './TablePreview.tsx';

/** Asks for consent to run code, and for whatever the files themselves left open. */
export function Questions({ asked, cause }: { asked: Drop; cause?: string }): ReactNode {
  const [drop, setDrop] = useState(asked);
  const { source, columns, choices, chosen, table } = drop;
  const change = (changes: Partial<Drop>): void => setDrop((before) => ({ ...before, ...changes }));
  const code = codeOf(drop);
  const answers = columns.filter((file) => !isCode(file));
  const description =
    table && !table.isStale && !table.preview.problem && table.preview.description;
  const question = code.length > 0 ? 'Run this code?' : 'Where does this belong?';
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        void confirmIntake(drop);
      }}
    >
      <h2 id="intake-title">{table ? `The cases of ${show(nameOf(source!), 120)}` : question}</h2>
      {table && (
        <TablePreview
          files={source!.files}
          table={table}
          onChange={(next) => change({ table: next })}
        />
      )}
      {table && code.length > 0 && <h3>{question}</h3>}
      {table && columns.length === 0 && (
        <p>Add it, and then drop your code or answers on its view.</p>
      )}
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
      {drop.title === undefined && !table && (
        <label className="question">
          <span>
            <code>{show(nameOf(source ?? { files: columns }), 120)}</code> goes with
          </span>
          <select
            className="input"
            required
            value={chosen ? choices.indexOf(chosen) : ''}
            onChange={({ target }) => change({ chosen: choices[Number(target.value)] })}
          >
            <option value="" disabled>
              Choose…
            </option>
            {choices.map(({ label }, at) => (
              <option key={at} value={at}>
                {show(label, 120)}
              </option>
            ))}
          </select>
        </label>
      )}
      {chosen?.lacksFields && columns.length > 0 && (
        <label className="question">
          <span>No #F line names the fields. In order, and with commas between, they are</span>
          <input
            className="input"
            required={code.length > 0}
            pattern=".*[^,\s].*"
            placeholder="verdict, output"
            spellCheck={false}
            autoCapitalize="off"
            value={drop.fields ?? ''}
            onChange={({ target }) => change({ fields: target.value })}
          />
        </label>
      )}
      {answers.length > 1 && <p>Files to which you give the same name form one column.</p>}
      {answers.map((file) => (
        <label key={file.path} className="question">
          <span>
            The column of <code>{show(file.path, 120)}</code>
          </span>
          <input
            className="input"
            placeholder={authorOf(file) ?? stemOf(file.path)}
            spellCheck={false}
            autoCapitalize="off"
            value={file.column}
            onChange={({ target: { value: column } }) =>
              change({ columns: columns.with(columns.indexOf(file), { ...file, column }) })
            }
          />
        </label>
      ))}
      {cause && (
        <div role="alert">
          <Callout tone="error">{show(cause)}</Callout>
        </div>
      )}
      <div className="cluster">
        <Button label="Cancel" onClick={cancelIntake} />
        {table && (
          <Button
            icon="download"
            label="Download suite.json"
            disabled={!description}
            onClick={() => description && downloadSuite(description, columns)}
          />
        )}
        <button type="submit" className="button primary" disabled={table && !description}>
          {code.length > 0 ? 'Run it' : 'Add it'}
        </button>
      </div>
    </form>
  );
}
