// Loads the page's own suites. It is small, because the visitor waits for it.
import { unpackPlan } from '../../engine/packed.ts';
import { crashingRows } from '../../model/sightings.ts';
import type { LoadRequest } from './protocol.ts';
import { sendRun, serve, unpack } from './serve.ts';

serve(async ({ block, engine }: LoadRequest) => {
  const packed = unpack(block!);
  const setup = unpackPlan(packed);
  if (!setup.statuses)
    setup.withheld = crashingRows(packed.suite?.sightings ?? [], engine, setup.corpus);
  sendRun({ setup }, packed.suite);
});
