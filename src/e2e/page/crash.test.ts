import { copyFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { encodeEdit } from '../../app/links/edit.ts';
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
const EDITED = encodeEdit({ op: 'length', payload: Uint8Array.of(0) });
const CERTAIN = /^This tab crashed in .* while other was evaluating it\.$/;
const PATIENT = ['--timeout', '600'];
/** To the page, a crash is an end without `pagehide`. */
const CRASHABLE = `addEventListener('pagehide', (event) => self.crashing && event.stopImmediatePropagation(), true);`;

async function stallingUrl(fault = STALL): Promise<string> {
  return fileUrlOf(withPrelude(await lengthPage(fault, {}, PATIENT), CRASHABLE));
}

/** A page whose columns `js` and `other` stall at `v20` and `v50`. */
async function twoStallsUrl(): Promise<string> {
  const implementations = [
    { name: 'js', module: 'js.mjs' },
    { name: 'other', module: 'other.mjs' },
    { name: 'spec', recording: 'expected.tsv' },
  ];
  const files = { 'js.mjs': lengthModule(stallAt(20)), 'other.mjs': lengthModule(STALL) };
  const html = await buildPage(
    ['suite', ...PATIENT],
    lengthSuite(SIZE, { implementations }, files),
  );
  return fileUrlOf(withPrelude(html, CRASHABLE));
}

async function marksOf(page: Page) {
  return (await keptValues(page, 'running ')).flat();
}

/** Waits until the marker has only these, each as its column and then its lone or last vector. */
async function untilAt(page: Page, ...places: string[]): Promise<void> {
  const marked = async (): Promise<string[]> =>
    (await marksOf(page)).map(
      ({ column, ids }) => `${column} ${ids.length > 1 ? 'up to ' : ''}${ids.at(-1)}`,
    );
  await expect.poll(async () => (await marked()).toSorted(), PATIENCE).toEqual(places);
}

async function crashAndReopen(page: Page): Promise<void> {
  await page.browser.evaluate(() => void Object.assign(self, { crashing: true }));
  await send(page, 'Refresh', '/refresh');
}

async function expectV50Withheld(page: Page): Promise<void> {
  await page.shows('other was running v50 of length. It is withheld', '.crashes');
  await page.untilRun('done');
  const [suite] = (await page.report()).suites;
  expect(notPassing(suite)).toEqual({ v50: 'open' });
  expect(suite.counts.pass).toBe(SIZE - 1);
  expect(suite.rows[50].withheld).toMatch(CERTAIN);
}

/** Crashes once at each of these places in turn. */
async function crashAt(page: Page, ...places: string[]): Promise<void> {
  for (const place of places) {
    await untilAt(page, place);
    await crashAndReopen(page);
  }
}

describeInBrowsers('after a crash', (page) => {
  test('the batch runs one vector at a time, and a second crash names the cause', async () => {
    await page.visit(await stallingUrl());
    await crashAt(page, 'other up to v79');
    await page.shows(/other was running \d+ vectors, starting with.*one at a time/s, '.crashes');
    await crashAt(page, 'other v50');
    await expectV50Withheld(page);
    expect(await page.texts('.crashes button')).toEqual(['Put it back']);
    expect(await page.axeViolations()).toEqual([]);

    await page.reload();
    await expectV50Withheld(page);
    await page.clickText('v50');
    await page.shows('Run it anyway', 'button');
    await page.go('#/');
    await page.clickText('Put it back');
    await page.untilRun('running');
    await expect
      .poll(() => keptValues(page, 'crashes'), PATIENCE)
      .toMatchObject([{ culprits: [] }]);
  });

  test('if the crash does not come again, nothing is withheld or stays a suspect', async () => {
    const url = await stallingUrl();
    await page.visit(url);
    await untilAt(page, 'other up to v79');
    copyFileSync(new URL(await stallingUrl('')), new URL(url));
    await crashAndReopen(page);
    await page.shows('one at a time', '.crashes');
    await page.untilRun('done');
    expect((await page.report()).suites[0].counts.pass).toBe(SIZE);
    await expect
      .poll(() => keptValues(page, 'crashes'), PATIENCE)
      .toMatchObject([{ culprits: [], suspects: [] }]);
  });

  test('two causes are named in turn, and one that a tab has put back stays so', async () => {
    const url = await twoStallsUrl();
    const culprits = async () => (await keptValues(page, 'crashes'))[0].culprits;
    const [first, second] = [await openTab(page), await openTab(page)];
    await first();
    await page.visit(url);
    await untilAt(page, 'js up to v79', 'other up to v79');
    await crashAndReopen(page);
    await crashAt(page, 'js v20', 'other v50');
    await page.untilRun('done');
    expect(notPassing((await page.report()).suites[0])).toEqual({ v20: 'open', v50: 'open' });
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

  test('a linked vector is named at once', async () => {
    await page.visit(`${await stallingUrl()}#/length/v50`);
    await crashAt(page, 'other v50');
    await expectV50Withheld(page);
  });

  test('an edited vector is withheld, and the one that it was made from is not', async () => {
    await page.open(await stallingUrl('if (payload[0] === 0) await new Promise(() => {});'));
    await page.go(`#/length/v5?edit=${EDITED}`);
    await crashAt(page, 'other v5-edit-6e340b9c');
    await page.shows('other was running v5-edit-6e340b9c', '.crashes');
    await page.shows('The overview can put it back');
    await page.untilRun('done');
    expect((await page.report()).suites[0].counts.pass).toBe(SIZE);
  });

  test("a visitor's code costs its own run the vector, and not the verdict", async () => {
    await page.open(await stallingUrl(''));
    await drop(page, { 'mine.mjs': lengthModule(STALL) });
    await page.clickText('Run it');
    await expect.poll(() => keptValues(page, 'added '), PATIENCE).toHaveLength(1);
    await crashAt(page, 'mine up to v79', 'mine v50');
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
    await untilAt(page, 'other up to v79');
    await send(page, 'Refresh', '/refresh');
    await page.shows('js', '.suites');
    await page.visit(url);
    await page.shows('js', '.suites');
    await untilAt(page, 'other up to v79');
    await (
      await openTab(page)
    )();
    await page.visit(url);
    await expect.poll(() => keptValues(page, 'running '), PATIENCE).toHaveLength(2);
    expect(await page.texts('.crashes')).toEqual([]);
    expect(await keptValues(page, 'crashes')).toEqual([]);
  });
});

// WebKit cannot stop the stalled program, which then slows the test to minutes.
describeInBrowsers(
  'after a crash in a WASI program',
  (page) => {
    test('the page names the vector', async ({ skip }) => {
      const program = wasiFixture('stall') ?? skip('Go is not installed');
      // Few vectors, because the program starts anew for each.
      const html = await buildPage(['suite', ...PATIENT], lengthSuite(8));
      await page.open(fileUrlOf(withPrelude(html, CRASHABLE)));
      await pick(page, { 'go.wasm': program });
      await page.clickText('Run it');
      await expect.poll(() => keptValues(page, 'added '), PATIENCE).toHaveLength(1);
      await crashAt(page, 'go up to v7', 'go v5');
      await page.shows('go was running v5 of', '.crashes');
      expect(notPassing(await addedReport(page))).toEqual({ v5: 'open' });
    });
  },
  ['chromium', 'firefox'],
);

describeInBrowsers(
  'after the death of its process',
  (page) => {
    test('the page names the vector', async () => {
      const url = await stallingUrl();
      await page.visit(url);
      for (const place of ['other up to v79', 'other v50']) {
        await untilAt(page, place);
        const switchTab = await openTab(page);
        const body = { cmd: 'Page.crash', params: {} };
        await expect(send(page, 'Crash', '/goog/cdp/execute', body)).rejects.toThrow('crashed');
        await switchTab();
        await page.visit(url);
      }
      await expectV50Withheld(page);
    });
  },
  ['chromium'],
);
