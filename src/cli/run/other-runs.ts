// The runs that a page shows beside its own: those of `--with`, and the suite's `environments`.
import { statSync } from 'node:fs';
import { readEnvironments } from '../../formats/environments-file.ts';
import type { Column } from '../../model/column.ts';
import type { Comparison } from '../../model/comparison.ts';
import { InputError } from '../../model/errors.ts';
import { plural, quote } from '../../model/words.ts';
import type { LocalRun } from '../../pack/local-run.ts';
import { asideColumns, asidesOf, type Aside } from '../../report/aside.ts';
import { visitsOf, type Visit } from '../../report/join.ts';
import { wholeRuns } from '../../report/merge.ts';
import { readReportAt } from '../support/report-file.ts';
import { warn } from '../support/terminal.ts';
import type { PlannedRun } from './open-runs.ts';

export function readOtherRuns(files: readonly string[], planned: readonly PlannedRun[]): Visit[] {
  const ids = planned.map(({ plan }) => plan.spec.id);
  return wholeRuns(files.map((file) => ({ file, report: readReportAt(file) }))).flatMap((run) => {
    const visits = visitsOf(run).filter(({ comparison }) => ids.includes(comparison.id));
    if (visits.length > 0) return visits;
    const theirs = run.report.suites.map(({ id }) => quote(id)).join(', ');
    const cause = `it is of another corpus: ${theirs}, and the page is of ${ids.join(', ')}`;
    throw new InputError(cause, { file: run.file });
  });
}

export function columnsBeside(run: LocalRun, own: Comparison, visits: readonly Visit[]): Column[] {
  const given = visits
    .filter(({ comparison }) => comparison.id === own.id)
    .flatMap((visit) =>
      asidesOf(visit, own, statSync(visit.file).mtime.toISOString().slice(0, 10)),
    );
  return asideColumns([...recordedFor(run, own), ...given], own);
}

function recordedFor({ suite }: LocalRun, own: Comparison): Aside[] {
  const path = suite?.manifest.environments;
  if (!suite || path === undefined) return [];
  const { columns, unrecorded } = readEnvironments(suite.files.read(path), own);
  if (unrecorded.length > 0) {
    const vectors = plural(unrecorded.length, 'new or changed vector');
    warn(`${own.id}: ${path} lacks ${vectors}: \`lockstep record --browser\` writes it again`);
  }
  // No label is a date alone, so a run of `--with` never takes one of these places.
  const placeOf = ({ info }: Column) => ({
    environment: info.environment!,
    label: `suite ${info.date}`,
  });
  return columns.map((column) => ({ column, place: placeOf(column) }));
}
