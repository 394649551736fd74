// Finds the code that cannot run in a page, by bundling it and by trying it without Node's globals.
import { DEFAULT_TIMEOUTS } from '../engine/evaluator.ts';
import type { Plan } from '../engine/plan.ts';
import type { ColumnSpec } from '../engine/spec.ts';
import { Channel } from '../host/channel.ts';
import { withLayout } from '../host/function-script.ts';
import { moduleEvaluator } from '../host/module-evaluator.ts';
import { functionSource } from '../host/node/function-source.ts';
import { spawnNodeWorker } from '../host/node/spawn-worker.ts';
import { Column, type Cell } from '../model/column.ts';
import { InputError } from '../model/errors.ts';
import { bundleFunction } from './bundle-function.ts';
import { bundleSuite, NeedsNode } from './bundle.ts';
import { isBuiltIn } from './folder.ts';
import type { LocalRun } from './local-run.ts';
import { runsInPage, withOnly } from './pack-plan.ts';

const NODE_GLOBALS =
  'Buffer process require module exports global __dirname __filename setImmediate clearImmediate'.split(
    ' ',
  );
/** A vector that is slower than this shows nothing here. */
const TRIAL_TIMEOUTS = { ...DEFAULT_TIMEOUTS, answerMs: 1000 };
const ABSENCE = /is not defined|Dynamic require|a page cannot fetch/;
const MISNAMED = /it exports no function|is a class: name a function/;

/** Node's own `Response` needs the globals that are gone. */
const AS_IN_A_PAGE = `{
  for (const name of ${JSON.stringify(NODE_GLOBALS)}) delete globalThis[name];
  const given = {
    self: globalThis,
    navigator: { userAgent: '' },
    location: new URL('blob:null/worker'),
    WorkerGlobalScope: class { static [Symbol.hasInstance] = (it) => it === globalThis; },
    importScripts() {},
    addEventListener() {},
    fetch: async () => { throw new ReferenceError('a page cannot fetch'); },
    Response: class {
      ok = true;
      status = 200;
      headers = new Map();
      constructor(bytes) { this.arrayBuffer = async () => bytes.buffer; }
    },
  };
  for (const name in given) Object.defineProperty(globalThis, name, { value: given[name], writable: true });
  for (const step of ['compile', 'instantiate']) {
    WebAssembly[step + 'Streaming'] = async (response, imports) =>
      WebAssembly[step](await (await response).arrayBuffer(), imports);
  }
}`;

/** Marks those columns as `inNode`, and says why. */
export async function keepInNode(
  run: LocalRun,
  plan: Plan,
  say: (text: string) => void,
): Promise<void> {
  for (const { spec } of plan.live.filter((it) => runsInPage(it.spec))) {
    const reason = await whyNode(run, plan, spec);
    if (reason === undefined) continue;
    spec.inNode = true;
    say(`${spec.name} runs in Node and not in a page: ${reason}`);
  }
}

async function whyNode(run: LocalRun, plan: Plan, spec: ColumnSpec): Promise<string | undefined> {
  const { suite } = run;
  const { name, runner } = spec;
  let script: string;
  try {
    if (runner?.kind === 'function') {
      script = withLayout(await bundleFunction(functionSource(runner)), plan.setup());
    } else if (runner?.kind === 'module' && suite && !isBuiltIn(suite)) {
      const { manifest } = withOnly(suite, [name]);
      script = await bundleSuite({ ...suite, manifest: { ...manifest, tools: undefined } }, 'page');
      if (!mayUseNode(script)) return undefined;
    } else return undefined;
  } catch (error) {
    if (error instanceof NeedsNode) return error.reason;
    // Node's own loader may well manage what the bundler cannot.
    if (error instanceof InputError && runner?.kind === 'function') return error.message;
    throw error;
  }
  return tryOut(run, plan, spec, script);
}

/** A module that looks for a global before it uses it is written for both platforms. */
function mayUseNode(script: string): boolean {
  const isUsed = (name: string): boolean =>
    new RegExp(`(?<![.\\w$])${name}\\b`).test(script) && !script.includes(`typeof ${name}`);
  return ['Buffer', 'process', '__dirname', 'setImmediate'].some(isUsed) || ABSENCE.test(script);
}

/** Code needs Node if it misses something without Node's globals, and answers otherwise with them. */
async function tryOut(
  run: LocalRun,
  plan: Plan,
  spec: ColumnSpec,
  script: string,
): Promise<string | undefined> {
  const { corpus } = plan;
  const { name } = spec;
  const { fields, types, accepts } = plan.setup();
  const blank = (): Column => new Column({ name, kind: 'live', version: '' }, corpus.size);
  const [bare, inNode] = [blank(), blank()];
  const channel = new Channel(spawnNodeWorker, AS_IN_A_PAGE + script);
  const trial = moduleEvaluator({ channel, name, fields, timeouts: TRIAL_TIMEOUTS });
  await trial.evaluate(corpus, bare).finally(trial.close);

  for (const row of corpus.ids.keys()) if (!lack(bare.cell(row))) inNode.setAbsent(row);
  const suspects = inNode.pendingRows();
  if (suspects.length === 0) return undefined;
  const evaluator = await run.host.evaluator(spec, { fields, types, accepts });
  await evaluator.evaluate(corpus, inNode).finally(evaluator.close);
  const row = suspects.find(
    (it) => inNode.state(it) === 'answered' && inNode.packedValues(it) !== bare.packedValues(it),
  );
  if (row !== undefined) return lack(bare.cell(row));
  const complaint = lack(bare.cell(suspects[0]!))!;
  if (MISNAMED.test(complaint)) throw new InputError(`${name} ${complaint}`);
  return undefined;
}

function lack(cell: Cell): string | undefined {
  if (cell.state === 'answered') return ABSENCE.test(cell.note) ? cell.note : undefined;
  if (cell.state !== 'error') return undefined;
  return cell.cause === 'unstartable' || ABSENCE.test(cell.error) ? cell.error : undefined;
}
