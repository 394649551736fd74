import { packPlan, type PackedPlan } from '../../engine/packed.ts';
import type { Plan } from '../../engine/plan.ts';
import { Column } from '../../model/column.ts';
import { packSuite, runsInPage } from '../../pack/pack-plan.ts';
import { assemblePage } from '../../pack/page.ts';
import type { PlannedRun } from './open-runs.ts';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Corpus } from '../../model/corpus.ts';
import { InputError, messageOf } from '../../model/errors.ts';
import type { Timeouts } from '../../engine/evaluator.ts';
import { MAX_VECTORS } from '../../model/limits.ts';
import { comparisonFromReport } from '../../report/from-report.ts';
import { checkReport } from '../../formats/check-report.ts';
import type { Report, SuiteReport } from '../../formats/report.ts';
import { formatCount } from '../../model/words.ts';
import type { BrowserName } from '../../host/browser/installed.ts';
import { connect, launch } from '../../host/browser/launch.ts';
import { openPage } from '../../host/browser/open-page.ts';
import type { Browser } from '../../host/browser/session.ts';

interface BrowserFlags {
  browser?: BrowserName;
  webdriver?: string;
  timeout: Timeouts;
}

/** Some rows of one plan, for one visit to the browser. */
interface Batch extends PlannedRun {
  corpus: Corpus;
}

const POLL_MS = 100;
/** Each crash costs a new browser, and finding one culprit among 1,000 vectors takes ten. */
const MOST_CRASHES = 60;

/** A browser that cannot be started or reached. */
export class NoBrowser extends InputError {}

/**
 * Fills the columns that a page can run from one in a browser, and returns the name of that
 * browser. Commands, recordings and the comparison itself stay here.
 */
export async function runInBrowser(hosted: PlannedRun[], flags: BrowserFlags): Promise<string> {
  const queue: Batch[] = hosted.map((it) => ({ ...it, corpus: it.plan.corpus }));
  let browser: Browser | undefined;
  let runtime: string | undefined;
  let first: string | undefined;
  let crashes = 0;
  try {
    for (let batch = queue.shift(); batch; batch = queue.shift()) {
      const html = assemblePage({ plans: [await packBatch(batch)], timeouts: flags.timeout });
      browser ??= await openBrowser(flags);
      const given = `${browser.name} ${browser.version}`;
      first ??= given;
      if (given !== first) {
        throw new NoBrowser(
          `the WebDriver server gave ${first} and then ${given}, and a report is of one browser`,
        );
      }
      try {
        await openPage(browser, html, flags.webdriver);
        const report = checkReport(await finishedReport(browser), "the page's report");
        takeAnswers(batch, report.suites[0]);
        // WebKit's user agent tells no version.
        const brand = flags.webdriver === undefined ? 'WebKitGTK' : 'WebKit';
        runtime = report.environment.runtime.replace(/^WebKit,/, `${brand} ${browser.version},`);
      } catch (error) {
        if (error instanceof InputError) throw error;
        // A crashed tab takes its answers with it, so the culprit is found by halving.
        await browser.close();
        browser = undefined;
        if (++crashes < MOST_CRASHES && batch.corpus.size > 1) queue.unshift(...halves(batch));
        else failPending(batch, `the browser failed: ${messageOf(error)}`);
      }
    }
  } finally {
    await browser?.close();
  }
  return runtime ?? first!;
}

async function openBrowser({ browser, webdriver }: BrowserFlags): Promise<Browser> {
  try {
    return await (webdriver === undefined ? launch(browser!) : connect(webdriver, browser));
  } catch (error) {
    const lead = error instanceof InputError ? '' : `cannot start ${browser ?? 'the browser'}: `;
    throw new NoBrowser(lead + messageOf(error));
  }
}

function halves({ corpus, ...planned }: Batch): Batch[] {
  return [true, false].map((first) => ({
    ...planned,
    corpus: corpus.select((_, row) => row < corpus.size / 2 === first),
  }));
}

export function inPage({ live }: Plan): Plan['live'] {
  return live.filter(({ spec }) => runsInPage(spec));
}

async function packBatch({ run, plan, corpus }: Batch): Promise<PackedPlan> {
  if (corpus.size > MAX_VECTORS.page) {
    throw new InputError(
      `past the limit of ${formatCount(MAX_VECTORS.page)} vectors in a page: use --shard`,
    );
  }
  const { id, fields, types, normalized, accepts } = plan.setup();
  const columns = inPage(plan).map(({ column }) => new Column(column.info, corpus.size));
  const suite = await packSuite(
    run,
    inPage(plan).map(({ spec }) => spec),
  );
  return packPlan(
    { id, fields, types, normalized, accepts, corpus, columns, corpusSha256: '' },
    suite,
  );
}

async function finishedReport(browser: Browser): Promise<unknown> {
  while (!(await browser.evaluate(() => document.documentElement.dataset.run === 'done')))
    await sleep(POLL_MS);
  return browser.evaluate(() =>
    (window as unknown as { lockstep: { report: () => Report } }).lockstep.report(),
  );
}

function takeAnswers(batch: Batch, report: SuiteReport | undefined): void {
  const { plan } = batch;
  const page = report && comparisonFromReport(report);
  const setup = plan.setup();
  const { corpus } = plan;
  const withheld = new Map(setup.withheld);
  for (const [pageRow, id] of page?.corpus.ids.entries() ?? []) {
    const row = corpus.rowOf(id)!;
    const why = page!.withheld.get(pageRow);
    if (why !== undefined) withheld.set(row, why);
    for (const { column } of inPage(plan)) {
      const cell = page!.column(column.name)?.cell(pageRow);
      if (column.state(row) !== 'pending') continue;
      if (cell?.state === 'answered') column.setValues(row, cell.values, cell.note);
      else if (cell?.state === 'error') column.setError(row, cell.error, cell.cause);
      else if (why !== undefined) column.setAbsent(row);
    }
  }
  failPending(batch, 'the page gave no row for it');
  setup.withheld = withheld;
}

function failPending({ plan, corpus }: Batch, error: string): void {
  for (const row of corpus.ids.map((id) => plan.corpus.rowOf(id)!)) {
    for (const { column } of inPage(plan)) {
      if (column.state(row) === 'pending') column.setError(row, error, 'crash');
    }
  }
}
