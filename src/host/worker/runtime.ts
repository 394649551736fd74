// The entry point of every worker. The build turns it into `virtual:worker-runtime`.
import { messageOf } from '../../model/errors.ts';
import { loadImplementation } from './bundle.ts';
import { evaluate, time } from './evaluate-jobs.ts';
import { fitCandidates, mutants } from './fuzz-jobs.ts';
import type { Job, JobName, Reply, Request } from './protocol.ts';
import { listTools, tool } from './tool-jobs.ts';
import { wasi } from './wasi-job.ts';

interface Port {
  onmessage: ((event: { data: Request }) => void) | null;
  postMessage: (reply: Reply) => void;
}

const load: Job<'load'> = async ({ name }) => {
  await loadImplementation(name);
};
const jobs: { [Name in JobName]: Job<Name> } = {
  load,
  evaluate,
  time,
  listTools,
  tool,
  mutants,
  fitCandidates,
  wasi,
};

// A Web Worker's global scope is its port. Node's host leaves one here.
const port =
  (globalThis as { lockstepPort?: Port }).lockstepPort ?? (globalThis as unknown as Port);

let proceed: (() => void) | undefined;

const send = (part: unknown): void => port.postMessage({ part });

function sendAndWait(part: unknown): Promise<void> {
  port.postMessage({ part, waits: true });
  return new Promise((resolve) => (proceed = resolve));
}

async function serve(job: JobName, request: unknown): Promise<void> {
  try {
    const run = jobs[job] as (
      ...args: [unknown, typeof send, typeof sendAndWait]
    ) => Promise<unknown>;
    port.postMessage({ result: await run(request, send, sendAndWait) });
  } catch (error) {
    port.postMessage({ error: messageOf(error) });
  }
}

port.onmessage = ({ data }) =>
  void (data === 'proceed' ? proceed?.() : serve(data.job, data.request));
