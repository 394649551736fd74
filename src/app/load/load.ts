import { Comparison, type ComparisonSetup } from '../../core/compare/comparison.ts';
import { unpackSuite } from '../../core/suite/packed.ts';
import type { Sighting } from '../../core/suite/sightings.ts';
import { suiteSightings, type Suite } from '../../core/suite/suite.ts';
import type { Groups } from './groups.ts';
// oxlint-disable-next-line import/default -- Vite makes this export.
import Loader from './loader.worker.ts?worker&inline';
import type { LoadReply, LoadRequest } from './protocol.ts';
import { addSlice, emptySetup } from './transfer.ts';

/** A suite that is ready to run, or a recorded run that is ready to show. */
export interface Loaded {
  comparison: Comparison;
  groups: Groups;
  sightings: Sighting[];
  /** The manifest with its small files, and the bundle. A recorded run may come without. */
  program?: { suite: Suite; code: string };
}

export async function load(request: LoadRequest): Promise<Loaded> {
  const worker = new Loader();
  try {
    const { setup, groups, packed } = await new Promise<Parts>((resolve, reject) => {
      let growing: ComparisonSetup;
      worker.onerror = ({ message }) => reject(new Error(message || 'a worker could not start'));
      worker.onmessage = ({ data }: MessageEvent<LoadReply>) => {
        if ('head' in data) growing = emptySetup(data.head);
        else if ('slice' in data) addSlice(growing, data.slice);
        else if ('error' in data) reject(new Error(data.error));
        else resolve({ ...data, setup: growing });
      };
      worker.postMessage(request);
    });
    const program = packed && { suite: unpackSuite(packed), code: packed.code };
    const sightings = program ? suiteSightings(program.suite) : [];
    return { comparison: new Comparison(setup), groups, sightings, program };
  } finally {
    worker.terminate();
  }
}

type Parts = Extract<LoadReply, { groups: Groups }> & { setup: ComparisonSetup };
