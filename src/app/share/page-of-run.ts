import { gzipSync } from 'fflate';
import { packPlan } from '../../engine/packed.ts';
import { dataElements } from '../../engine/page-data.ts';
import { toBase64, utf8 } from '../../model/bytes.ts';
import type { ComparisonSetup } from '../../model/comparison.ts';
import { excerpt } from '../../model/excerpt.ts';
import type { Loaded } from '../load/load.ts';
import { offlineCopy } from '../offline/offline.ts';
import { environment } from '../run/here.ts';
import { isRepeatable } from '../run/inspect.ts';
import type { LoadedRun } from '../run/store.ts';
import { evaluateNow } from '../run/workers.ts';
import { asRecorded } from './recorded.ts';

const MOST_ROWS_WITH_BYTES = 1000;

/** This page, with one finished run in place of its suites. A suite lends only its tools. */
export async function pageOfRun({ loaded, detailed, recordedIn }: LoadedRun): Promise<string> {
  const setup = asRecorded(loaded.comparison);
  if (!detailed) await addArtifacts(setup, loaded);
  const { suite } = loaded;
  const lent = suite && { ...suite, code: suite.hasTools ? suite.code : '', live: [] };
  const index = { title: setup.title, recordedIn: recordedIn ?? environment };
  const compress = (json: string): string => toBase64(gzipSync(utf8(json)));
  return offlineCopy(dataElements(index, [packPlan(setup, lent)], compress));
}

/** A run keeps none, and without them a difference between two hashes cannot be shown. */
async function addArtifacts({ columns, statuses }: ComparisonSetup, loaded: Loaded): Promise<void> {
  const { comparison } = loaded;
  const rows = [...statuses!.keys()]
    .filter((row) => statuses![row] !== 'pass' && !comparison.withheld.has(row))
    .slice(0, MOST_ROWS_WITH_BYTES);
  const fresh = excerpt(comparison, rows, isRepeatable);
  await evaluateNow(loaded, fresh);
  fresh.columns.forEach((again, at) => {
    rows.forEach((row, place) => {
      const artifacts = again.artifacts(place);
      if (artifacts && again.packedValues(place) === columns[at]!.packedValues(row))
        columns[at]!.setArtifacts(row, artifacts);
    });
  });
}
