import { expect, test } from 'vitest';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { withPrelude } from '../../testing/built-page.ts';
import { lengthModule } from '../../testing/length-suite.ts';
import { fileUrlOf, type Page } from '../../testing/page.ts';
import { notPassing } from '../../testing/program.ts';
import { lengthPage, PATIENCE, SIZE } from './fixture.ts';
import { addedReport, drop, keptValues } from './visitor.ts';

const STALL = 'if (length === 50) await new Promise(() => {});';
/** To the page, a crash is an end without `pagehide`. */
const CRASHABLE = `addEventListener('pagehide', (event) => self.crashing && event.stopImmediatePropagation(), true);`;

async function stallingUrl(prelude = STALL): Promise<string> {
  return fileUrlOf(withPrelude(await lengthPage(prelude, {}, ['--timeout', '600']), CRASHABLE));
}

function send(page: Page, name: string, path: string, body: object = {}): Promise<unknown> {
  return page.browser.send({ name: `WebDriver:${name}`, method: 'POST', path, body });
}

async function openTab(page: Page): Promise<() => Promise<unknown>> {
  const { handle } = await send(page, 'NewWindow', '/window/new', { type: 'tab' });
  return () => send(page, 'SwitchToWindow', '/window', { handle });
}

/** Waits until `v50` is all that holds the page up, in a batch or alone. */
async function untilStalled(page: Page, how: 'in a batch' | 'alone'): Promise<void> {
  const batches = async () =>
    (await keptValues(page, 'running ')).flat().flatMap(({ ids, column }) => {
      if (ids.length === 0) return [];
      if (!ids.includes('v50') || column === 'js') return ['other work'];
      return [ids.length === 1 ? 'alone' : 'in a batch'];
    });
  await expect.poll(batches, PATIENCE).toEqual([how]);
}

async function crashAndReopen(page: Page): Promise<void> {
  await page.browser.evaluate(() => void Object.assign(self, { crashing: true }));
  await send(page, 'Refresh', '/refresh');
}

async function expectV50Withheld(page: Page): Promise<void> {
  await page.untilRun('done');
  await page.shows('other was running v50 of length', '.crashes');
  const [suite] = (await page.report()).suites;
  expect(notPassing(suite)).toEqual({ v50: 'open' });
  expect(suite.counts.pass).toBe(SIZE - 1);
  expect(suite.rows[50].withheld).toMatch(/^This tab crashed in .* while other was/);
}

describeInBrowsers('after a crash', (page) => {
  test('the page narrows it to one vector, withholds that, and goes on', async () => {
    await page.visit(await stallingUrl());
    await untilStalled(page, 'in a batch');
    await crashAndReopen(page);
    await page.shows(/other was running \d+ vectors of length.*one at a time/s, '.crashes');
    await untilStalled(page, 'alone');
    await crashAndReopen(page);
    await expectV50Withheld(page);
    expect(await page.axeViolations()).toEqual([]);

    await page.reload();
    await expectV50Withheld(page);
    await page.clickText('v50');
    await page.shows('Run it anyway', 'button');
    await page.go('#/');
    await page.clickText('Put it back');
    await untilStalled(page, 'in a batch');
  });

  test('a linked vector is named at once', async () => {
    await page.visit(`${await stallingUrl()}#/length/v50`);
    await untilStalled(page, 'alone');
    await crashAndReopen(page);
    await expectV50Withheld(page);
  });

  test("a visitor's code costs its own run the vector, and not the verdict", async () => {
    await page.open(await stallingUrl(''));
    await drop(page, { 'mine.mjs': lengthModule(STALL) });
    await page.clickText('Run it');
    for (const how of ['in a batch', 'alone'] as const) {
      await page.untilRun('done');
      await untilStalled(page, how);
      await expect.poll(() => keptValues(page, 'added '), PATIENCE).toHaveLength(1);
      await crashAndReopen(page);
    }
    expect(notPassing(await addedReport(page))).toEqual({ v50: 'open' });
    await page.untilRun('done');
    expect((await page.report()).suites[0].counts.pass).toBe(SIZE);
  });

  test('a reload, a departure and a second tab are no crash', async () => {
    const url = await stallingUrl();
    await page.visit(url);
    await untilStalled(page, 'in a batch');
    await send(page, 'Refresh', '/refresh');
    await page.shows('js', '.suites');
    await page.visit(url);
    await page.shows('js', '.suites');
    await untilStalled(page, 'in a batch');
    await (
      await openTab(page)
    )();
    await page.visit(url);
    await expect.poll(() => keptValues(page, 'running '), PATIENCE).toHaveLength(2);
    expect(await page.texts('.crashes')).toEqual([]);
    expect(await keptValues(page, 'crashes')).toEqual([]);
  });
});

describeInBrowsers(
  'after the death of its process',
  (page) => {
    test('the page names the vector', async () => {
      const url = await stallingUrl();
      for (const how of ['in a batch', 'alone'] as const) {
        await page.visit(url);
        await untilStalled(page, how);
        const switchTab = await openTab(page);
        const body = { cmd: 'Page.crash', params: {} };
        await expect(send(page, 'Crash', '/goog/cdp/execute', body)).rejects.toThrow('crashed');
        await switchTab();
      }
      await page.visit(url);
      await expectV50Withheld(page);
    });
  },
  ['chromium'],
);
