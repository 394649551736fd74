import { normalizing } from '../../engine/normalize.ts';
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
import { diskFiles } from './files.ts';
import { commandProgram, runProcess } from './process.ts';
import { relayLog } from './relay-log.ts';
import { spawnNodeWorker } from './spawn-worker.ts';

/** Runs implementations and a suite's tools in Node. */
export class NodeHost implements Host {
  /** The bundle of the suite's modules and tools. */
  readonly code: () => Promise<string>;
  private readonly timeouts: Timeouts | undefined;

  constructor(bundle: () => Promise<string>, timeouts?: Timeouts) {
    let bundled: Promise<string> | undefined;
    this.code = () => (bundled ??= bundle());
    this.timeouts = timeouts;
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
    { name, runner, recordings }: ColumnSpec,
    { fields }: Layout,
    partial?: boolean,
  ): Promise<Evaluator> {
    const { timeouts } = this;
    if (!runner) throw new InputError(`${name} is only a recording, and cannot run`);
    if (runner.kind === 'module') {
      const channel = new Channel(spawnNodeWorker, await this.code());
      return moduleEvaluator({ channel, name, fields, timeouts });
    }
    const programs = await programsOf(runner);
    return programEvaluator({ programs, timeouts, partial, allowAny: !!recordings }, { fields });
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

/** A command comes after its `setup`. If that fails, the command cannot start. */
async function programsOf(runner: Runner): Promise<Program[]> {
  const { directory } = runner;
  if (runner.kind !== 'command') {
    const { bytes } = diskFiles(directory).read(runner.path);
    return [wasiProgram(runner.path, bytes, spawnNodeWorker)];
  }
  const programs = runner.commands.map((argv) => commandProgram(argv, directory));
  if (!runner.setup) return programs;
  const [out, err] = [relayLog(), relayLog()];
  const ending = await runProcess(runner.setup, directory, {
    stdout: out.write,
    stderr: err.write,
  });
  for (const log of [out, err]) log.end();
  const failure = failureOf(ending);
  if (failure === undefined) return programs;
  const cause = `its setup (${runner.setup.join(' ')}) ${failure.error}`;
  return programs.map((it) => ({
    ...it,
    run: () => Promise.resolve({ kind: 'unstartable', cause }),
  }));
}
