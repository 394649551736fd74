// `kept/` holds what release 0.1.0 wrote. These tests reach it only as users do, and never edit it.
import { readFileSync } from 'node:fs';
import type { SuiteReport } from '../../formats/report.ts';
import { listFiles } from '../../host/node/files.ts';
import { packagePath } from '../../host/node/package-root.ts';
import type { Files } from '../../testing/program.ts';

const FOLDER = packagePath('src', 'e2e', 'released', 'kept');

export const KEPT: Files = Object.fromEntries(
  listFiles(FOLDER).map((path) => [path, readFileSync(`${FOLDER}/${path}`)]),
);

export function keptText(path: string): string {
  return String(KEPT[path]!);
}

export function keptSuiteReport(name: string): SuiteReport {
  return (JSON.parse(keptText(`reports/${name}.json`)) as { suites: [SuiteReport] }).suites[0];
}

/** What running the same files again must give. A later release may word an error otherwise. */
export function findingsOf({ fields, implementations, rows }: SuiteReport): object {
  return {
    fields,
    columns: implementations.map(({ name, kind }) => `${name} ${kind}`).toSorted(),
    rows: rows.map(({ id, group, status, answers }) => {
      const given = Object.entries(answers).map(([name, answer]) => [
        name,
        'error' in answer ? 'error' : { fields: answer.fields, note: answer.note || '-' },
      ]);
      return { id, group, status, answers: Object.fromEntries(given) };
    }),
  };
}
