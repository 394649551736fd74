// The entry point of every worker. The build turns it into `virtual:worker-runtime`.
import { messageOf } from '../../model/errors.ts';
import { loadSubject } from './bundle.ts';
import { evaluate, time } from './evaluate-jobs.ts';
import { fitCandidates, mutants, proposals } from './fuzz-jobs.ts';
import type { Job, JobName, Reply, Request } from './protocol.ts';
import { listTools, tool } from './tool-jobs.ts';
import { wasi } from './wasi-job.ts';

interface Port {
  onmessage: ((event: { data: Request }) => void) | null;
  postMessage: (reply: Reply) => void;
}

const load: Job<'load'> = async ({ name }) => {
  await loadSubject({ name });
};
const jobs: { [Name in JobName]: Job<Name> } = {
  load,
  evaluate,
  time,
  listTools,
  tool,
  mutants,
  proposals,
  fitCandidates,
  wasi,
};

// A Web Worker's global scope is its port. Node's host leaves one here.
const port =
  (globalThis as { lockstepPort?: Port }).lockstepPort ?? (globalThis as unknown as Port);

const send = (part: unknown): void => port.postMessage({ part });

async function serve(job: JobName, request: unknown): Promise<void> {
  try {
    const run = jobs[job] as (request: unknown, onPart: typeof send) => Promise<unknown>;
    port.postMessage({ result: await run(request, send) });
  } catch (error) {
    port.postMessage({ error: messageOf(error) });
  }
}

port.onmessage = ({ data }) => void serve(data.job, data.request);
