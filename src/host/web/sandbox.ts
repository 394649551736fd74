// A visitor's code runs in a `data:` worker. Its opaque origin shuts it out of the page's storage,
// which a blob worker shares, and it inherits the page's policy, which allows no connection.
import { decodeTextFile } from '../../model/bytes.ts';
import type { Evaluator, Timeouts } from '../../engine/evaluator.ts';
import type { InputFile } from '../../model/tools.ts';
import type { Layout } from '../../model/types.ts';
import { Channel, type SpawnWorker } from '../channel.ts';
import { functionScript, withLayout } from '../function-script.ts';
import { moduleEvaluator } from '../module-evaluator.ts';
import { programEvaluator } from '../program/program-evaluator.ts';
import { wasiProgram } from '../program/wasi-program.ts';
import { startWorker } from './spawn-worker.ts';

const SCRIPT_URL = 'data:text/javascript;charset=utf-8,';

/**
 * Runs ahead of the worker's runtime. The module comes as the first message, because Chromium
 * refuses a long worker URL. The runtime gets a port of its own, so that a module which uses
 * `postMessage` or `onmessage` neither speaks for it nor deafens it.
 */
const PRELUDE = `{
  const port = (self.lockstepPort = { postMessage: postMessage.bind(self) });
  self.postMessage = () => {};
  let file, module;
  addEventListener('message', (event) => {
    event.stopImmediatePropagation();
    if (file) return port.onmessage(event);
    file = event.data;
    delete self.lockstepPort;
  });
  const load = () => (module ??= import('${SCRIPT_URL}' + encodeURIComponent(file.source)).catch((error) => {
    // Some engines quote the URL, which is the whole source.
    const cause = String(error).replace(/data:text\\/javascript\\S*/g, () => file.path);
    const hint = /specifier|resolve|fetch|import/i.test(cause) ? ' (a module must be one file: bundle what it imports)' : '';
    throw new Error(cause + hint);
  }));
  self.lockstepSuite = { implementations: { get: () => load } };
}`;

export interface Guest extends InputFile {
  kind: 'module' | 'function' | 'wasi';
  member?: string;
}

export function sandboxedEvaluator(
  { kind, path, bytes, member }: Guest,
  layout: Layout,
  timeouts: Timeouts,
): Evaluator {
  const { fields } = layout;
  if (kind === 'wasi') {
    const programs = [wasiProgram(path, bytes, spawnSandbox(path))];
    return programEvaluator({ programs, timeouts }, { fields });
  }
  const script =
    kind === 'function'
      ? withLayout(functionScript('lockstepSuite.implementations.get()', member), layout)
      : '';
  const channel = new Channel(spawnSandbox(path, decodeTextFile(bytes)), script);
  return moduleEvaluator({ channel, name: path, fields, timeouts });
}

function spawnSandbox(path: string, source = ''): SpawnWorker {
  return (script, events) => {
    const worker = startWorker(SCRIPT_URL + encodeURIComponent(PRELUDE + script), events);
    worker.postMessage({ path, source });
    return { post: (request) => worker.postMessage(request), terminate: () => worker.terminate() };
  };
}
