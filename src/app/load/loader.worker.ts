// Unpacks and parses suites and a visitor's files, which can take too long for the page's thread.
import { unpackPlan, type PackedPlan } from '../../engine/packed.ts';
import type { ComparisonSetup } from '../../model/comparison.ts';
import { crashingRows } from '../../model/sightings.ts';
import { gunzipSync } from 'fflate';
import { fromBase64, fromUtf8 } from '../../model/bytes.ts';
import { messageOf } from '../../model/errors.ts';
import { prepareAddition, type Prepared } from '../added/read/setup.ts';
import { survey } from '../added/read/survey.ts';
import { previewTable } from '../added/read/table.ts';
import { groupsOf } from './groups.ts';
import {
  buffersOf,
  type LoaderReply,
  type LoadRequest,
  type LoadResult,
  type LoaderRequest,
} from './protocol.ts';
import { headOf, slicesOf } from './transfer.ts';

function send(reply: LoaderReply, transfer: Transferable[] = []): void {
  postMessage(reply, { transfer });
}

/** Not with the platform's inflate: the page has to open where that is the broken part. */
function unpack(block: string): PackedPlan {
  return JSON.parse(fromUtf8(gunzipSync(fromBase64(block)))) as PackedPlan;
}

async function load({ block, addition, engine }: LoadRequest): Promise<LoadResult> {
  const packed = block === undefined ? undefined : unpack(block);
  const { setup, ...rest }: Prepared = addition
    ? await prepareAddition(addition, packed, engine)
    : { setup: ownSetup(packed!, engine) };
  send({ head: headOf(setup) });
  for (const slice of slicesOf(setup)) send({ slice });
  const suite = packed?.suite;
  // A suite's requirements cite its own vectors, so another corpus would seem to cover none.
  if (suite && addition && addition.source.kind !== 'suite') suite.requirements = [];
  return { ...rest, groups: groupsOf(setup.corpus), suite };
}

function ownSetup(packed: PackedPlan, engine: LoadRequest['engine']): ComparisonSetup {
  const setup = unpackPlan(packed);
  if (setup.statuses) return setup;
  return { ...setup, withheld: crashingRows(packed.suite?.sightings ?? [], engine, setup.corpus) };
}

async function serve(request: LoaderRequest): Promise<void> {
  try {
    if ('tables' in request)
      return send({ result: await previewTable(request.tables, request.picks) });
    if (!('files' in request)) return send({ result: await load(request) });
    const suites = () => request.blocks.map(unpack);
    const result = await survey(request.files, suites);
    send({ result }, buffersOf(request.files));
  } catch (error) {
    send({ error: messageOf(error) });
  }
}

addEventListener('message', ({ data }: MessageEvent<LoaderRequest>) => {
  void serve(data);
});
