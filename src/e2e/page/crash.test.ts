import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { buildPage, withPrelude } from '../../testing/built-page.ts';
import { lengthModule, lengthSuite, wasiFixture } from '../../testing/length-suite.ts';
import { fileUrlOf, type Page } from '../../testing/page.ts';
import { notPassing } from '../../testing/program.ts';
import { lengthPage, PATIENCE, SIZE } from './fixture.ts';
import { addedReport, drop, keptValues, openTab, pick, send } from './visitor.ts';

const stallAt = (length: number): string =>
  `if (length === ${length}) await new Promise(() => {});`;
const STALL = stallAt(50);
const LONG = 1100;
const CERTAIN = /^This tab crashed in .* while other was evaluating it\.$/;
const PATIENT = ['--timeout', '600'];
/** To the page, a crash is an end without `pagehide`. */
const CRASHABLE = `addEventListener('pagehide', (event) => self.crashing && event.stopImmediatePropagation(), true);`;
/** As if every crash came too soon for IndexedDB to have the position. */
const NO_COMMITTED_POSITION = `const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (record, key) {
    const value = key.includes(' running ') ? record.value.map(({ position, ...mark }) => mark) : record.value;
    return put.call(this, { ...record, value }, key);
  };`;
/** As if the whole browser had died, before `localStorage` reached the disk. */
const NO_LOCAL_STORAGE = 'localStorage.clear();';

async function stallingUrl(fault = STALL, prelude = ''): Promise<string> {
  return fileUrlOf(withPrelude(await lengthPage(fault, {}, PATIENT), CRASHABLE + prelude));
}

/** A page whose columns `js` and `other` stall at `v20` and `v50`. */
async function twoStallsUrl(other: object): Promise<string> {
  const implementations = [
    { name: 'js', module: 'js.mjs' },
    { name: 'other', module: 'other.mjs', ...other },
    { name: 'spec', recording: 'expected.tsv' },
  ];
  const files = { 'js.mjs': lengthModule(stallAt(20)), 'other.mjs': lengthModule(STALL) };
  const html = await buildPage(
    ['suite', ...PATIENT],
    lengthSuite(SIZE, { implementations }, files),
  );
  return fileUrlOf(withPrelude(html, CRASHABLE));
}

async function longRunUrl(fault: string, other: object = {}): Promise<string> {
  const implementations = [
    { name: 'other', module: 'js.mjs', ...other },
    { name: 'spec', recording: 'expected.tsv' },
  ];
  const suite = lengthSuite(LONG, { implementations }, { 'js.mjs': lengthModule(fault) });
  return fileUrlOf(withPrelude(await buildPage(['suite', ...PATIENT], suite), CRASHABLE));
}

async function marksOf(page: Page) {
  return (await keptValues(page, 'running ')).flat();
}

/** Waits until the marker has only these, each as its column and then its vector. */
async function untilAt(page: Page, ...places: string[]): Promise<void> {
  const marked = async (): Promise<string[]> => {
    const marks = await marksOf(page);
    const local = new Map(await page.browser.evaluate(() => Object.entries(localStorage)));
    return marks.flatMap(({ column, ids, name, position }) => {
      const at = local.get(`lockstep-position-1 ${name}`) ?? position;
      return ids.length === 0 ? [] : [`${column} ${ids[at]}${ids.length === 1 ? ' alone' : ''}`];
    });
  };
  await expect.poll(async () => (await marked()).toSorted(), PATIENCE).toEqual(places);
}

async function crashAndReopen(page: Page): Promise<void> {
  await page.browser.evaluate(() => void Object.assign(self, { crashing: true }));
  await send(page, 'Refresh', '/refresh');
}

async function expectV50Withheld(page: Page, size = SIZE, reason = CERTAIN): Promise<void> {
  await page.shows('other was running v50 of length. It is withheld', '.crashes');
  await page.untilRun('done');
  const [suite] = (await page.report()).suites;
  expect(notPassing(suite)).toEqual({ v50: 'open' });
  expect(suite.counts.pass).toBe(size - 1);
  expect(suite.rows[50].withheld).toMatch(reason);
}

describeInBrowsers('after a crash', (page) => {
  test('the page names the vector, withholds it, and goes on', async () => {
    await page.visit(await stallingUrl(STALL, NO_COMMITTED_POSITION));
    await untilAt(page, 'other v50');
    await crashAndReopen(page);
    await expectV50Withheld(page);
    expect(await page.texts('.crashes button')).toEqual(['Put it back']);
    expect(await page.axeViolations()).toEqual([]);
    const positions = () => Object.keys(localStorage).filter((key) => key.includes('position'));
    await expect.poll(() => page.browser.evaluate(positions), PATIENCE).toEqual([]);

    await page.reload();
    await expectV50Withheld(page);
    await page.clickText('v50');
    await page.shows('Run it anyway', 'button');
    await page.go('#/');
    await page.clickText('Put it back');
    await untilAt(page, 'other v50');
  });

  test('a vector that one tab has put back is not withheld again by another', async () => {
    const url = await twoStallsUrl({});
    const culprits = async () => (await keptValues(page, 'crashes'))[0].culprits;
    const [first, second] = [await openTab(page), await openTab(page)];
    await first();
    await page.visit(url);
    await untilAt(page, 'js v20', 'other v50');
    await crashAndReopen(page);
    await page.untilRun('done');
    await second();
    await page.open(url);
    for (const [at, toTab] of [first, second].entries()) {
      await toTab();
      await page.browser.click(`.crashes .spread:nth-of-type(${at + 1}) button`);
      await page.untilRun('running');
      expect(await culprits()).toHaveLength(1 - at);
      await page.browser.goto('about:blank');
    }
  });

  test('it does so if only IndexedDB is left', async () => {
    await page.visit(await stallingUrl(STALL, NO_LOCAL_STORAGE));
    await expect
      .poll(() => marksOf(page), PATIENCE)
      .toMatchObject([{ column: 'other', position: 50 }]);
    await crashAndReopen(page);
    await expectV50Withheld(page);
  });

  test('if no position is left, the batch runs one at a time, and a second crash names it', async () => {
    await page.visit(await stallingUrl(STALL, NO_COMMITTED_POSITION + NO_LOCAL_STORAGE));
    await untilAt(page, 'other v50');
    await crashAndReopen(page);
    await page.shows(/other was running 80 vectors, starting with v0.*runs alone/s, '.crashes');
    await untilAt(page, 'other v50 alone');
    await crashAndReopen(page);
    await expectV50Withheld(page);
  });

  test('in a long run a slow vector is named with a doubt, which can be settled', async () => {
    await page.visit(await longRunUrl(STALL));
    await untilAt(page, 'other v50');
    await crashAndReopen(page);
    await expectV50Withheld(page, LONG, /Another vector may have been/);
    await page.clickText('Settle it');
    await untilAt(page, 'other v50 alone');
    await crashAndReopen(page);
    await expectV50Withheld(page, LONG);
  });

  test("the platform's column leaves no doubt in a long run, although no vector is slow", async () => {
    const pause = 'await new Promise((resolve) => setTimeout(resolve, 50));';
    await page.visit(await longRunUrl(pause, { platform: true }));
    await expect.poll(async () => (await marksOf(page))[0]?.position, PATIENCE).toBeGreaterThan(0);
    await crashAndReopen(page);
    await page.shows(/other was running v\d+ of length\. It is withheld/, '.crashes');
    expect(await page.texts('.crashes button')).toEqual(['Put it back']);
  });

  test('two columns that are as likely each have their vector withheld', async () => {
    await page.visit(await twoStallsUrl({}));
    await untilAt(page, 'js v20', 'other v50');
    await crashAndReopen(page);
    await page.shows(/js was running v20 of length\. It is withheld/, '.crashes');
    await page.untilRun('done');
    const [suite] = (await page.report()).suites;
    expect(notPassing(suite)).toEqual({ v20: 'open', v50: 'open' });
    expect(suite.rows[50].withheld).toContain('Another vector may have been the cause');
    expect(await page.axeViolations()).toEqual([]);

    await page.clickText('Settle it');
    const marked = async () => (await marksOf(page)).map(({ ids }) => ids);
    await expect.poll(marked, PATIENCE).toEqual([[expect.stringMatching(/^v[25]0$/)]]);
  });

  test("the platform's column is blamed first, and the other's vector runs alone", async () => {
    await page.visit(await twoStallsUrl({ platform: true }));
    await untilAt(page, 'js v20', 'other v50');
    await crashAndReopen(page);
    await page.shows(/v50 of length\. It is withheld.*js was also running v20/s, '.crashes');
    await untilAt(page, 'js v20 alone');
  });

  test('a linked vector is named', async () => {
    await page.visit(`${await stallingUrl()}#/length/v50`);
    await untilAt(page, 'other v50 alone');
    await crashAndReopen(page);
    await expectV50Withheld(page);
  });

  test("a visitor's code costs its own run the vector, and not the verdict", async () => {
    await page.open(await stallingUrl(''));
    await drop(page, { 'mine.mjs': lengthModule(STALL) });
    await page.clickText('Run it');
    await untilAt(page, 'mine v50');
    await expect.poll(() => keptValues(page, 'added '), PATIENCE).toHaveLength(1);
    await crashAndReopen(page);
    expect(notPassing(await addedReport(page))).toEqual({ v50: 'open' });
    await page.untilRun('done');
    expect((await page.report()).suites[0].counts.pass).toBe(SIZE);
  });

  test("a visitor's code that crashes as it loads waits to be asked", async () => {
    await page.open(await stallingUrl(''));
    await drop(page, { 'mine.mjs': `await new Promise(() => {});\n${lengthModule()}` });
    await page.clickText('Run it');
    await expect.poll(() => marksOf(page), PATIENCE).toMatchObject([{ column: 'mine', ids: [] }]);
    await expect.poll(() => keptValues(page, 'added '), PATIENCE).toHaveLength(1);
    await crashAndReopen(page);
    await page.shows('it crashed this tab, so it runs only if you ask for it');
  });

  test('leaving in the middle of a run does not lock the storage', async () => {
    const url = await stallingUrl('');
    await page.open(url);
    for (let visit = 0; visit < 20; visit++) {
      await page.visit(url);
      await sleep(20 + 15 * visit);
    }
    await page.open(url);
    await expect.poll(() => keptValues(page, 'running '), PATIENCE).toEqual([]);
  });

  test('a reload, a departure and a second tab are no crash', async () => {
    const url = await stallingUrl();
    await page.visit(url);
    await untilAt(page, 'other v50');
    await send(page, 'Refresh', '/refresh');
    await page.shows('js', '.suites');
    await page.visit(url);
    await page.shows('js', '.suites');
    await untilAt(page, 'other v50');
    await (
      await openTab(page)
    )();
    await page.visit(url);
    await expect.poll(() => keptValues(page, 'running '), PATIENCE).toHaveLength(2);
    expect(await page.texts('.crashes')).toEqual([]);
    expect(await keptValues(page, 'crashes')).toEqual([]);
  });
});

// WebKit could never stop the stalled program.
describeInBrowsers(
  'after a crash in a WASI program',
  (page) => {
    test('the page names the vector after its last answer', async ({ skip }) => {
      const program = wasiFixture('stall') ?? skip('Go is not installed');
      await page.open(await stallingUrl(''));
      await pick(page, { 'go.wasm': program });
      await page.clickText('Run it');
      await untilAt(page, 'go v50');
      await expect.poll(() => keptValues(page, 'added '), PATIENCE).toHaveLength(1);
      await crashAndReopen(page);
      expect(notPassing(await addedReport(page))).toEqual({ v50: 'open' });
    });
  },
  ['chromium', 'firefox'],
);

describeInBrowsers(
  'after the death of its process',
  (page) => {
    test('the page names the vector', async () => {
      const url = await stallingUrl(STALL, NO_COMMITTED_POSITION);
      await page.visit(url);
      await untilAt(page, 'other v50');
      const switchTab = await openTab(page);
      const body = { cmd: 'Page.crash', params: {} };
      await expect(send(page, 'Crash', '/goog/cdp/execute', body)).rejects.toThrow('crashed');
      await switchTab();
      await page.visit(url);
      await expectV50Withheld(page);
    });
  },
  ['chromium'],
);
