import { InputError } from '../../model/errors.ts';
import type { Evaluator, Timeouts } from '../../engine/evaluator.ts';
import type { ImplementationEntry } from '../../formats/manifest.ts';
import { quote, suggest } from '../../model/words.ts';
import { Channel } from '../../host/channel.ts';
import { commandProgram, runProcess } from '../../host/node/process.ts';
import { relayLog } from '../../host/node/relay-log.ts';
import { spawnNodeWorker } from '../../host/node/spawn-worker.ts';
import { programEvaluator } from '../../host/program/program-evaluator.ts';
import { describeEnding, type Program } from '../../host/program/program.ts';
import { workerEvaluator } from '../../host/suite-evaluator.ts';
import { ToolsClient } from '../../host/tools-client.ts';
import { bundleSuite } from '../../pack/bundle.ts';
import { builtInSuiteIds, openSuite, type SuiteFolder } from '../../pack/folder.ts';

/** Runs a suite folder's implementations and tools in Node. */
export class SuiteHost {
  /** As it was given on the command line. */
  readonly name: string;
  readonly suite: SuiteFolder;
  private bundle: Promise<string> | undefined;

  constructor(name: string) {
    this.name = name;
    this.suite = openSuite(name);
  }

  /** The named suites, or with none every built-in one. */
  static all(names: readonly string[]): SuiteHost[] {
    const hosts = (names.length > 0 ? names : builtInSuiteIds()).map((name) => new SuiteHost(name));
    const ids = hosts.map(({ suite }) => suite.manifest.id);
    const repeated = ids.find((id, index) => ids.indexOf(id) < index);
    if (repeated !== undefined) throw new InputError(`two suites have the id ${quote(repeated)}`);
    return hosts;
  }

  entry(name: string): ImplementationEntry {
    const { id, implementations } = this.suite.manifest;
    const entry = implementations.find((candidate) => candidate.name === name);
    if (entry) return entry;
    const hint = suggest(
      name,
      implementations.map((candidate) => candidate.name),
    );
    throw new InputError(`${id} has no implementation ${quote(name)}: ${hint}`);
  }

  code(): Promise<string> {
    return (this.bundle ??= bundleSuite(this.suite, 'node'));
  }

  /** The caller closes it. */
  async evaluator(entry: ImplementationEntry, timeouts?: Timeouts): Promise<Evaluator> {
    if (entry.command) {
      const setup = {
        programs: [await this.program(entry)],
        timeouts,
        allowAny: !!entry.recording,
      };
      return programEvaluator(setup, { fields: this.suite.manifest.fields });
    }
    if (!canRun(entry)) throw new InputError(`${entry.name} is only a recording, and cannot run`);
    const code = entry.module ? await this.code() : '';
    return workerEvaluator(this.suite, entry, { spawn: spawnNodeWorker, code, timeouts });
  }

  async withTools<Result>(work: (tools: ToolsClient) => Promise<Result>): Promise<Result> {
    const tools = new ToolsClient(new Channel(spawnNodeWorker, await this.code()));
    try {
      return await work(tools);
    } finally {
      tools.close();
    }
  }

  /** The command, once its `setup` has run. If that fails, the command cannot start. */
  private async program({ command = [], setup }: ImplementationEntry): Promise<Program> {
    const program = commandProgram(command, this.suite.directory);
    if (!setup) return program;
    const [out, err] = [relayLog(), relayLog()];
    const ending = await runProcess(setup, this.suite.directory, {
      stdout: out.write,
      stderr: err.write,
    });
    for (const log of [out, err]) log.end();
    const failure = describeEnding(ending);
    if (failure === undefined) return program;
    const cause = `its setup (${setup.join(' ')}) ${failure}`;
    return { ...program, run: () => Promise.resolve({ kind: 'unstartable', cause }) };
  }
}

export function canRun({ module, command, wasi }: ImplementationEntry): boolean {
  return (module ?? command ?? wasi) !== undefined;
}
