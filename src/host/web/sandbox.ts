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
import { spawnDataWorker } from './spawn-worker.ts';

const SCRIPT_URL = 'data:text/javascript;charset=utf-8,';

/** The module comes in a message, because Chromium refuses a long worker URL. */
const PRELUDE = `{
  let module;
  const load = () => (module ??= import('${SCRIPT_URL}' + encodeURIComponent(lockstepGuest.source)).catch((error) => {
    // Some engines quote the URL, which is the whole source.
    const cause = String(error).replace(/data:text\\/javascript\\S*/g, () => lockstepGuest.path);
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
  return (script, events) => spawnDataWorker(PRELUDE + script, events, { path, source });
}
