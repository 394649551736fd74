import type { Timeouts } from '../engine/evaluator.ts';
import { planRun, type Plan, type PlanOptions } from '../engine/plan.ts';
import { amend, specOfManifest, type Amendments, type RunSpec } from '../engine/spec.ts';
import { NodeHost } from '../host/node/node-host.ts';
import { bundleSuite } from './bundle.ts';
import type { SuiteFolder } from './folder.ts';

/** A run on this machine: of a suite folder, or of loose files. */
export class LocalRun {
  readonly suite: SuiteFolder | undefined;
  readonly spec: RunSpec;
  readonly host: NodeHost;

  constructor(suite: SuiteFolder | undefined, amendments: Amendments = {}, timeouts?: Timeouts) {
    this.suite = suite;
    this.spec = amend(
      suite && specOfManifest(suite.manifest, suite.files, suite.directory),
      amendments,
    );
    this.host = new NodeHost(async () => (suite ? bundleSuite(suite, 'node') : ''), timeouts);
  }

  /** `changes` narrow the spec for one job, such as recording one column. */
  plan(options: PlanOptions = {}, changes: Partial<RunSpec> = {}): Promise<Plan> {
    const importFiles: PlanOptions['importFiles'] = (files) =>
      this.host.withTools((tools) => tools.importFiles(files));
    return planRun(
      { ...this.spec, ...changes },
      { ...options, ...(this.spec.hasTools && { importFiles }) },
    );
  }

  /** Only bundling finds what modules import. Whoever needs the bundle reports its mistakes. */
  async protectImports(): Promise<void> {
    const { hasTools, columns } = this.spec;
    if (hasTools || columns.some(({ runner }) => runner?.kind === 'module'))
      await this.host.code().catch(() => '');
  }
}
