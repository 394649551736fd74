import type { ReactNode } from 'react';
import { formatFields } from '../../formats/lines/write.ts';
import { plural } from '../../model/words.ts';
import { navigate } from '../links/navigation.ts';
import type { LoadedRun } from '../run/store.ts';
import { Button } from '../ui/Button.tsx';
import { download } from '../ui/download.ts';
import { Scroller } from '../ui/Scroller.tsx';
import { listed, show } from '../ui/text.ts';
import { findAddition } from './added-runs.ts';
import type { ColumnFile } from './addition.ts';
import { removeColumn } from './changes.ts';
import { FilePicker } from './FilePicker.tsx';

/** How to put another implementation beside a run's columns, and those that were put there. */
export function YourColumns({ run }: { run: LoadedRun }): ReactNode {
  const { comparison, brought = [], numbered } = run.loaded;
  const { id, corpus, fields } = comparison;
  const ofSuite = findAddition(run.id)?.source.code ?? [];
  const columns = [...brought].filter(([name]) => !ofSuite.some(({ column }) => column === name));
  const heading = numbered ? [] : [`${formatFields(fields)}\n`];
  const save = (): void =>
    download(`${id}.vectors.tsv`, [...heading, ...corpus.text()], 'text/tab-separated-values');
  const values = fields.map((field) => `<${show(field)}>`);
  const members = fields.map((field) => `${keyOf(show(field))}: "SKIPPED"`);
  return (
    <div className="your-columns sections">
      {columns.length > 0 && (
        <ul className="card rows">
          {columns.map(([name, files]) => (
            <li key={name} className="spread">
              <p>
                <strong>{show(name)}</strong>{' '}
                <span className="muted">from {listed(files.map(({ path }) => path))}</span>
              </p>
              <Button
                quiet
                destructive
                label={`Remove ${show(name, 24)}`}
                onClick={() => remove(run.id, files)}
              />
            </li>
          ))}
        </ul>
      )}
      <section className="stack">
        <h2>Run the vectors elsewhere</h2>
        <p className="prose">
          Give the {plural(corpus.size, 'vector')} to a program in any language, and drop what it
          prints on this page. Each answer is one line, with tabs between its columns:
        </p>
        <Example label="An answer" text={['R', '<id>', ...values, '<note>'].join('  ')} />
        <div className="cluster">
          <Button icon="download" label="Download the vectors" onClick={save} />
          <FilePicker />
        </div>
      </section>
      <section className="stack">
        <h2>Or run your code here</h2>
        <p className="prose">
          Drop that same program, compiled to WASI preview 1, which gets the path of the vectors as
          its first argument.{!corpus.opaque && ' Or drop an ES module in one file:'}
        </p>
        {!corpus.opaque && (
          <Example
            label="A module"
            text={`export function evaluate({ op, payload }) {\n  return { fields: { ${members.join(', ')} } };\n}`}
          />
        )}
      </section>
    </div>
  );
}

function Example({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <Scroller label={label} className="card scrolls">
      <pre>{text}</pre>
    </Scroller>
  );
}

/** As a plain key, `__proto__` would set the prototype. */
function keyOf(field: string): string {
  return field === '__proto__' ? '["__proto__"]' : JSON.stringify(field);
}

function remove(id: string, files: ColumnFile[]): void {
  const { columns, source, suite } = findAddition(id)!;
  if (source.kind === 'suite' && columns.length === files.length) navigate({ suite });
  void removeColumn(id, files);
}
