import { setTimeout as sleep } from 'node:timers/promises';
import { decodeTextFile, toBase64 } from '../../model/bytes.ts';
import type { Corpus } from '../../model/corpus.ts';
import { InputError, messageOf } from '../../model/errors.ts';
import type { Timeouts } from '../../engine/evaluator.ts';
import { MAX_VECTORS } from '../../model/limits.ts';
import { comparisonFromReport } from '../../report/from-report.ts';
import { checkReport } from '../../formats/check-report.ts';
import type { Report, SuiteReport } from '../../report/report.ts';
import type { PackedSuite } from '../../engine/packed.ts';
import { formatCount } from '../../model/words.ts';
import type { BrowserName } from '../../host/browser/installed.ts';
import { connect, launch } from '../../host/browser/launch.ts';
import { openPage } from '../../host/browser/open-page.ts';
import type { Browser } from '../../host/browser/session.ts';
import { bundleSuite } from '../../pack/bundle.ts';
import { pageOf } from '../support/page.ts';
import type { Plan } from './plan.ts';

export interface BrowserFlags {
  browser?: BrowserName;
  webdriver?: string;
  timeout: Timeouts;
}

/** Some rows of one plan, for one visit to the browser. */
interface Batch {
  plan: Plan;
  corpus: Corpus;
}

const POLL_MS = 100;
const VECTORS_FILE = 'vectors.tsv';
/** Each crash costs a new browser, and finding one culprit among 1,000 vectors takes ten. */
const MOST_CRASHES = 60;

/**
 * Fills the columns of modules and WASI programs from a page in a browser, and returns the name of
 * that browser. Commands, recordings and the comparison itself stay here.
 */
export async function runInBrowser(plans: Plan[], flags: BrowserFlags): Promise<string> {
  const hosted = plans.filter((plan) => plan.setup.corpus.size > 0 && inPage(plan).length > 0);
  if (hosted.length === 0)
    throw new InputError('there is no module or WASI program for a browser to run');

  const queue: Batch[] = hosted.map((plan) => ({ plan, corpus: plan.setup.corpus }));
  let browser: Browser | undefined;
  let runtime: string | undefined;
  let first: string | undefined;
  let crashes = 0;
  try {
    for (let batch = queue.shift(); batch; batch = queue.shift()) {
      const html = pageOf({ suites: [await packBatch(batch)], timeouts: flags.timeout });
      browser ??= await openBrowser(flags);
      const given = `${browser.name} ${browser.version}`;
      first ??= given;
      if (given !== first) {
        throw new InputError(
          `the WebDriver server gave ${first} and then ${given}, and a report is of one browser`,
        );
      }
      try {
        await openPage(browser, html, flags.webdriver);
        const report = checkReport(await finishedReport(browser), "the page's report");
        takeAnswers(batch, report.suites[0]);
        ({ runtime } = report.environment);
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
    if (error instanceof InputError) throw error;
    throw new InputError(`cannot start the browser: ${messageOf(error)}`);
  }
}

function halves({ plan, corpus }: Batch): Batch[] {
  return [true, false].map((first) => ({
    plan,
    corpus: corpus.select((_, row) => row < corpus.size / 2 === first),
  }));
}

function inPage({ implementations }: Plan): Plan['implementations'] {
  return implementations.filter(({ entry }) => !entry.command);
}

async function packBatch({ plan, corpus }: Batch): Promise<PackedSuite> {
  const { suite } = plan.host!;
  if (corpus.size > MAX_VECTORS.page) {
    throw new InputError(
      `past the limit of ${formatCount(MAX_VECTORS.page)} vectors in a page: use --shard`,
    );
  }
  const { id, title, fields, sightings } = suite.manifest;
  const implementations = inPage(plan).map(({ entry }) => ({
    ...entry,
    recording: undefined,
    covers: undefined,
  }));
  const manifest = { id, title, fields, sightings, implementations, vectors: [VECTORS_FILE] };
  const programs = implementations.flatMap(({ wasi }) => wasi ?? []);
  return {
    manifest,
    texts: {
      ...(sightings && { [sightings]: decodeTextFile(suite.read(sightings).bytes) }),
      [VECTORS_FILE]: [...corpus.text()].join(''),
    },
    binaries: Object.fromEntries(programs.map((path) => [path, toBase64(suite.read(path).bytes)])),
    code: await bundleSuite({ ...suite, manifest }, 'page'),
    vectorCount: corpus.size,
    corpusSha256: '',
  };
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
  const { corpus } = plan.setup;
  const withheld = new Map(plan.setup.withheld);
  for (const [pageRow, id] of page?.corpus.ids.entries() ?? []) {
    const row = corpus.rowOf(id)!;
    const why = page!.withheld.get(pageRow);
    if (why !== undefined) withheld.set(row, why);
    for (const { column } of inPage(plan)) {
      const cell = page!.column(column.name)?.cell(pageRow);
      if (column.state(row) !== 'pending') continue;
      if (cell?.state === 'answered') column.setValues(row, cell.values, cell.note);
      else if (cell?.state === 'error') column.setError(row, cell.error);
      else if (why !== undefined) column.setAbsent(row);
    }
  }
  failPending(batch, 'the page gave no row for it');
  plan.setup = { ...plan.setup, withheld };
}

function failPending({ plan, corpus }: Batch, error: string): void {
  for (const row of corpus.ids.map((id) => plan.setup.corpus.rowOf(id)!)) {
    for (const { column } of inPage(plan)) {
      if (column.state(row) === 'pending') column.setError(row, error);
    }
  }
}
