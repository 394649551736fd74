// Reads a visitor's files, with every parser that takes.
import { prepareAddition } from '../added/read/setup.ts';
import { survey } from '../added/read/survey.ts';
import { previewTable } from '../added/read/table.ts';
import { buffersOf, type LoaderRequest } from './protocol.ts';
import { send, sendRun, serve, unpack } from './serve.ts';

serve(async (request: LoaderRequest) => {
  if ('tables' in request)
    return send({ result: await previewTable(request.tables, request.picks) });
  if ('files' in request) {
    const result = await survey(request.files, () => request.blocks.map(unpack));
    return send({ result }, buffersOf(request.files));
  }
  const { block, addition, engine } = request;
  const packed = block === undefined ? undefined : unpack(block);
  const prepared = await prepareAddition(addition!, packed, engine);
  // A suite's requirements cite its own vectors, so another corpus would seem to cover none.
  if (packed?.suite && addition!.source.kind !== 'suite') packed.suite.requirements = [];
  sendRun(prepared, packed?.suite);
});
