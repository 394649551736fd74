// What both loaders do on their own thread, where unpacking and parsing cannot hold up the page.
import { gunzipSync } from 'fflate';
import type { PackedPlan, PackedSuite } from '../../engine/packed.ts';
import { fromBase64, fromUtf8 } from '../../model/bytes.ts';
import { messageOf } from '../../model/errors.ts';
import type { Prepared } from '../added/read/setup.ts';
import { groupsOf } from './groups.ts';
import type { LoaderReply } from './protocol.ts';
import { headOf, slicesOf } from './transfer.ts';

export function send(reply: LoaderReply, transfer: Transferable[] = []): void {
  postMessage(reply, { transfer });
}

/** Not with the platform's inflate: the page has to open where that is the broken part. */
export function unpack(block: string): PackedPlan {
  return JSON.parse(fromUtf8(gunzipSync(fromBase64(block)))) as PackedPlan;
}

export function sendRun({ setup, ...rest }: Prepared, suite: PackedSuite | undefined): void {
  send({ head: headOf(setup) });
  for (const slice of slicesOf(setup)) send({ slice });
  send({ result: { ...rest, groups: groupsOf(setup.corpus), suite } });
}

export function serve(answer: (request: never) => Promise<void>): void {
  addEventListener('message', ({ data }) => {
    answer(data as never).catch((error) => send({ error: messageOf(error) }));
  });
}
