import { gunzipSync } from 'fflate';
import dropLoader from 'virtual:drop-loader';
import suiteLoader from 'virtual:suite-loader';
import { confinePage } from '../../host/web/worker-frame.ts';
import { fromBase64 } from '../../model/bytes.ts';

export type LoaderKind = 'suite' | 'drop';

const SPARE_MS = 3000;

const urls: Partial<Record<LoaderKind, string>> = {};
const spares: Partial<
  Record<LoaderKind, { worker: Worker; timer: ReturnType<typeof setTimeout> }>
> = {};

export function takeLoader(kind: LoaderKind): Worker {
  const spare = spares[kind];
  delete spares[kind];
  clearTimeout(spare?.timer);
  if (spare) return spare.worker;
  urls[kind] ??= URL.createObjectURL(new Blob([scriptOf(kind)], { type: 'text/javascript' }));
  // It may run a suite's tools, so it needs the workers' policy.
  return new (confinePage())(urls[kind]);
}

/** The next request usually follows soon, and a warm loader answers it in far less time. */
export function keepLoader(kind: LoaderKind, worker: Worker): void {
  if (spares[kind]) return worker.terminate();
  spares[kind] = { worker, timer: setTimeout(() => takeLoader(kind).terminate(), SPARE_MS) };
}

function scriptOf(kind: LoaderKind): BlobPart {
  return kind === 'suite' ? suiteLoader : gunzipSync(fromBase64(dropLoader));
}
