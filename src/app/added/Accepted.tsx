import type { ReactNode } from 'react';
import { GOLDEN_LAYOUTS } from '../../formats/sources/golden.ts';

const KINDS = [
  ['Answers', 'R lines for the vectors of a run here. They become a recorded column.'],
  [
    'Code',
    'An ES module that exports evaluate or a default function, or a WASI program. It becomes a live column.',
  ],
  ['Vectors', 'V lines, with any answers to them, or files that one of these suites can import.'],
  ['A golden folder', `It has ${GOLDEN_LAYOUTS}.`],
  [
    'A table',
    'Cases in JSON, JSONL, YAML, TOML, CSV, TSV, NIST rsp or a specification’s examples.',
  ],
  ['A suite', 'A folder with a suite.json.'],
  ['A report', 'The JSON report of this page or of the program, to explore.'],
];

export function Accepted(): ReactNode {
  return (
    <dl className="accepted">
      {KINDS.map(([name, meaning]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd className="muted">{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
