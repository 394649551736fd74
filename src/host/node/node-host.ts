import { availableParallelism } from 'node:os';
import { normalizing } from '../../engine/normalize.ts';
import { Pool } from '../../engine/pool.ts';
import type { Evaluator, Timeouts } from '../../engine/evaluator.ts';
import type { Host } from '../../engine/execute.ts';
import type { ColumnSpec, Runner } from '../../engine/spec.ts';
import { InputError } from '../../model/errors.ts';
import type { Layout } from '../../model/types.ts';
import { Channel } from '../channel.ts';
import { moduleEvaluator } from '../module-evaluator.ts';
import { programEvaluator } from '../program/program-evaluator.ts';
import { failureOf, type Program } from '../program/program.ts';
import { wasiProgram } from '../program/wasi-program.ts';
import { ToolsClient } from '../tools-client.ts';
import { withLayout } from '../function-script.ts';
import { caseEvaluator } from './case-evaluator.ts';
import { diskFiles } from './files.ts';
import { functionSource, nodeFunctionScript } from './function-source.ts';
import { commandProgram, runProcess } from './process.ts';
import { relayLog } from './relay-log.ts';
import { spawnNodeWorker } from './spawn-worker.ts';

/** Runs implementations and a suite's tools in Node. */
export class NodeHost implements Host {
  /** The bundle of the suite's modules and tools. */
  readonly code: () => Promise<string>;
  private readonly timeouts: Timeouts | undefined;
  /** A program takes a place for each case, and any other column takes one for all of them. */
  private readonly pool: Pool;

  constructor(bundle: () => Promise<string>, timeouts?: Timeouts, jobs = availableParallelism()) {
    let bundled: Promise<string> | undefined;
    this.code = () => (bundled ??= bundle());
    this.timeouts = timeouts;
    this.pool = new Pool(jobs);
  }

  /** `partial` says that other programs serve the same name. */
  async evaluator(column: ColumnSpec, layout: Layout, partial?: boolean): Promise<Evaluator> {
    const evaluator = await this.rawEvaluator(column, layout, partial);
    return layout.normalized ? normalizing(evaluator, layout, await this.tools()) : evaluator;
  }

  private async tools(): Promise<ToolsClient> {
    return new ToolsClient(new Channel(spawnNodeWorker, await this.code()));
  }

  private async rawEvaluator(
    column: ColumnSpec,
    layout: Layout,
    partial?: boolean,
  ): Promise<Evaluator> {
    const { timeouts, pool } = this;
    const { name, runner, recordings } = column;
    const { fields } = layout;
    if (!runner) throw new InputError(`${name} is only a recording, and cannot run`);
    if (runner.kind === 'program') {
      const cause = await setUp(runner);
      const failure = cause === undefined ? undefined : failureOf({ kind: 'unstartable', cause });
      return caseEvaluator({ ...runner, name, failure, layout, pool, timeouts });
    }
    if (runner.kind === 'command' || runner.kind === 'wasi') {
      const programs = await programsOf(runner);
      const setup = { programs, timeouts, partial, allowAny: !!recordings };
      return inPool(programEvaluator(setup, { fields }), pool);
    }
    const code =
      runner.kind === 'function'
        ? withLayout(await nodeFunctionScript(functionSource(runner)), layout)
        : await this.code();
    const channel = new Channel(spawnNodeWorker, code);
    return inPool(moduleEvaluator({ channel, name, fields, timeouts }), pool);
  }

  async withTools<Result>(work: (tools: ToolsClient) => Promise<Result>): Promise<Result> {
    const tools = await this.tools();
    try {
      return await work(tools);
    } finally {
      tools.close();
    }
  }
}

function inPool({ evaluate, hear, close }: Evaluator, pool: Pool): Evaluator {
  return {
    evaluate: (...args) => pool.run(() => evaluate(...args)),
    hear: hear && ((...args) => pool.run(() => hear(...args))),
    close,
  };
}

async function programsOf(runner: Runner & { kind: 'command' | 'wasi' }): Promise<Program[]> {
  const { directory } = runner;
  if (runner.kind !== 'command') {
    const { bytes } = diskFiles(directory).read(runner.path);
    return [wasiProgram(runner.path, bytes, spawnNodeWorker)];
  }
  const programs = runner.commands.map((argv) => commandProgram(argv, directory));
  const cause = await setUp(runner);
  if (cause === undefined) return programs;
  return programs.map((it) => ({
    ...it,
    run: () => Promise.resolve({ kind: 'unstartable', cause }),
  }));
}

/** If it fails, gives the reason why the command or program cannot start. */
async function setUp({
  setup,
  directory,
}: {
  setup?: string[];
  directory?: string;
}): Promise<string | undefined> {
  if (!setup) return undefined;
  const [out, err] = [relayLog(), relayLog()];
  const ending = await runProcess(setup, directory, { stdout: out.write, stderr: err.write });
  for (const log of [out, err]) log.end();
  const failure = failureOf(ending);
  return failure && `its setup (${setup.join(' ')}) ${failure.error}`;
}
