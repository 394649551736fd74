// Runs modules, functions and WASI programs in each environment that `--browser` names.
import { type as systemName } from 'node:os';
import { InvalidArgumentError, Option } from 'commander';
import type { Timeouts } from '../../engine/evaluator.ts';
import type { LiveColumn } from '../../engine/plan.ts';
import { Column } from '../../model/column.ts';
import { placedAt, withhold } from '../../model/environments.ts';
import { InputError } from '../../model/errors.ts';
import { crashingRows, ENGINES, type Engine } from '../../model/sightings.ts';
import { keepInNode } from '../../pack/needs-node.ts';
import { each } from '../support/arguments.ts';
import { nodeRuntime } from '../support/runtime.ts';
import { warn } from '../support/terminal.ts';
import { inPage, NoBrowser, runInBrowser } from './in-browser.ts';
import { executeHere, type PlannedRun } from './open-runs.ts';

export interface EnvironmentFlags {
  browser?: Engine[];
  webdriver?: string;
  timeout: Timeouts;
}

const ENGINE_TITLES = { chromium: 'Chromium', firefox: 'Firefox', webkit: 'WebKit', node: 'Node' };

export function browserOption(description: string): Option {
  const parse = (text: string): Engine => {
    const engine = ENGINES.find((it) => it === text);
    if (!engine) throw new InvalidArgumentError(`Allowed choices are ${ENGINES.join(', ')}.`);
    return engine;
  };
  return new Option('--browser <name>', description).choices(ENGINES).argParser(each(parse));
}

export function isNodeAlone({ browser = [], webdriver }: EnvironmentFlags): boolean {
  return webdriver === undefined && browser.every((name) => name === 'node');
}

/**
 * Fills the columns that run elsewhere, says of each live column where it runs, and returns the
 * report's runtime. What is left in the plans runs here, once.
 */
export async function runInEnvironments(
  planned: PlannedRun[],
  flags: EnvironmentFlags,
): Promise<string> {
  // A plain run has no date, so that equal runs give equal files. Browsers change by the month.
  const date = (flags.browser ?? flags.webdriver) && new Date().toISOString().slice(0, 10);
  for (const { spec, column } of planned.flatMap(({ plan }) => plan.live)) {
    const isProcess = spec.runner?.kind === 'program' || spec.runner?.kind === 'command';
    column.info = { ...column.info, environment: isProcess ? systemName() : nodeRuntime(), date };
  }
  if (isNodeAlone(flags)) return nodeRuntime();

  for (const { run, plan } of planned) await keepInNode(run, plan, warn);
  const hosted = planned.filter(({ plan }) => plan.corpus.size > 0 && inPage(plan).length > 0);
  if (hosted.length === 0)
    throw new InputError('there is no module, function or WASI program for a browser to run');
  const engines = [...new Set(flags.browser)];
  if (engines.length > 1) return runInSeveral(planned, engines, flags);

  const [browser] = engines;
  if (browser === 'node') throw new InputError('--webdriver needs a browser, and node is none');
  const environment = await runInBrowser(hosted, { ...flags, browser });
  for (const { column } of planned.flatMap(({ plan }) => inPage(plan)))
    column.info.environment = environment;
  return environment;
}

async function runInSeveral(
  planned: PlannedRun[],
  engines: Engine[],
  flags: EnvironmentFlags,
): Promise<string> {
  const placed = new Map<Column, Column[]>();
  const environments: string[] = [];
  for (const engine of engines) {
    const copies = planned.map((it) => copyFor(it, engine));
    const environment = await runIn(engine, copies, flags);
    environments.push(environment);
    copies.forEach(({ plan }, at) => {
      inPage(planned[at]!.plan).forEach(({ column: original }, index) => {
        const { column } = plan.live[index]!;
        column.info = placedAt({ ...column.info, environment }, engine);
        const rows = [...plan.setup().withheld!];
        withhold(column, new Map(rows.filter(([row]) => original.state(row) !== 'absent')));
        placed.set(original, [...(placed.get(original) ?? []), column]);
      });
    });
  }
  for (const { plan } of planned.filter((it) => inPage(it.plan).length > 0)) {
    const setup = plan.setup();
    setup.columns = setup.columns.flatMap((column) => placed.get(column) ?? column);
    plan.live = plan.live.filter(({ column }) => !placed.has(column));
  }
  return environments.join('; ');
}

/** A plan of the columns that a page can run, each of them new. */
function copyFor({ run, plan }: PlannedRun, engine: Engine): PlannedRun {
  const live = inPage(plan).map(({ spec, column: { info, size } }): LiveColumn => {
    const column = new Column(info, size);
    column.restrict(plan.corpus, spec.covers);
    return { spec, column };
  });
  if (live.length === 0) return { run, plan: { ...plan, live } };
  const setup = {
    ...plan.setup(),
    columns: live.map(({ column }) => column),
    pins: [],
    // A page withholds for itself.
    withheld: crashingRows(engine === 'node' ? plan.spec.sightings() : [], engine, plan.corpus),
  };
  return { run, plan: { ...plan, live, setup: () => setup } };
}

async function runIn(engine: Engine, all: PlannedRun[], flags: EnvironmentFlags): Promise<string> {
  const copies = all.filter(({ plan }) => plan.corpus.size > 0 && plan.live.length > 0);
  if (engine === 'node') {
    for (const copy of copies) await executeHere(copy, true);
    return nodeRuntime();
  }
  try {
    return await runInBrowser(copies, { ...flags, browser: engine });
  } catch (error) {
    if (!(error instanceof NoBrowser)) throw error;
    warn(error.message);
    for (const { column } of copies.flatMap(({ plan }) => plan.live)) {
      for (const row of column.pendingRows()) column.setError(row, error.message, 'unstartable');
    }
    return ENGINE_TITLES[engine];
  }
}
