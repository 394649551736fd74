import { normalizeRecordings } from '../engine/normalize.ts';
import { isAbsolute } from 'node:path';
import type { Timeouts } from '../engine/evaluator.ts';
import { planRun, type Plan, type PlanOptions } from '../engine/plan.ts';
import { amend, specOfManifest, type Amendments, type RunSpec } from '../engine/spec.ts';
import { compileFile, functionSource, versionOf } from '../host/node/function-source.ts';
import { noteInput } from '../host/node/inputs.ts';
import { NodeHost } from '../host/node/node-host.ts';
import { bundleSuite } from './bundle.ts';
import type { SuiteFolder } from './folder.ts';

/** A run on this machine: of a suite folder, or of loose files. */
export class LocalRun {
  readonly suite: SuiteFolder | undefined;
  readonly spec: RunSpec;
  readonly host: NodeHost;

  constructor(
    suite: SuiteFolder | undefined,
    amendments: Amendments = {},
    timeouts?: Timeouts,
    jobs?: number,
  ) {
    this.suite = suite;
    this.spec = amend(
      suite && specOfManifest(suite.manifest, suite.files, suite.directory),
      amendments,
    );
    this.host = new NodeHost(async () => (suite ? bundleSuite(suite, 'node') : ''), timeouts, jobs);
    for (const column of this.spec.columns) {
      if (column.runner?.kind === 'function')
        column.version ??= versionOf(functionSource(column.runner));
    }
  }

  /** `changes` narrow the spec for one job. One that saves answers sets `normalized` to false. */
  async plan(options: PlanOptions = {}, changes: Partial<RunSpec> = {}): Promise<Plan> {
    if (!this.spec.hasTools) return planRun({ ...this.spec, ...changes }, options);
    return this.host.withTools(async (tools) => {
      const normalized =
        changes.normalized ?? ((await tools.available()).includes('normalize') || undefined);
      const spec = { ...this.spec, ...changes, normalized };
      const plan = await planRun(spec, {
        ...options,
        importFiles: (files) => tools.importFiles(files),
      });
      if (normalized) await normalizeRecordings(plan, (request) => tools.normalize(request));
      return plan;
    });
  }

  /** Only bundling finds what modules import. Whoever needs the bundle reports its mistakes. */
  async protectImports(): Promise<void> {
    const { hasTools, columns } = this.spec;
    if (hasTools || columns.some(({ runner }) => runner?.kind === 'module'))
      await this.host.code().catch(() => '');
    for (const { runner } of columns) {
      const source = runner?.kind === 'function' && functionSource(runner);
      if (!source || !isAbsolute(source.module)) continue;
      noteInput(source.module, 'a module');
      await compileFile(source);
    }
  }
}
