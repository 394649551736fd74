import { expect, onTestFinished, test } from 'vitest';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { KEYS } from '../../testing/page.ts';
import { boardPage, mixedPage, PATIENCE, SIZE } from './fixture.ts';

/** Each view, and something that it shows once it is whole. */
const VIEWS = {
  '#/': 'What is wrong',
  '#/length': 'v10',
  '#/length?q=nothing-has-this': 'No vector matches',
  '#/length?tab=implementations': 'spec',
  '#/length?tab=exceptions': 'It counts one too many.',
  '#/length/v7': 'First difference',
  '#/length/v9': 'A known difference',
  '#/length/v12': 'no twelves',
  '#/length/v30?offset=3': 'Copy link to this byte',
  '#/length/v700': 'There is no such vector',
  '#/~simulation': 'SIMULATED FAULT',
};

const BOARD_VIEWS = {
  '#/': 'Only with failures',
  '#/length': 'Only with failures',
  '#/length?implementation=other': 'other differs from spec',
  '#/length?tab=disagreements': 'grouped by the columns',
  '#/length?tab=trend': 'Runs, the newest first',
  '#/length?tab=trend&step=2': 'from pass to fail',
};

describeInBrowsers('accessibility', (page) => {
  const focused = () => page.browser.evaluate(() => document.activeElement.textContent.trim());

  async function tabTo(text) {
    for (let presses = 0; presses < 60 && (await focused()) !== text; presses++) {
      await page.press(KEYS.tab);
    }
    expect(await focused()).toBe(text);
  }

  async function inEachView(check) {
    for (const [build, views] of [
      [mixedPage, VIEWS],
      [boardPage, BOARD_VIEWS],
    ]) {
      await page.openHtml(await build());
      for (const [fragment, text] of Object.entries(views)) {
        await page.go(fragment);
        await page.shows(text);
        await check(fragment);
      }
    }
  }

  test('axe finds nothing in any view, light or dark', async () => {
    await inEachView(async (fragment) => {
      expect.soft(await page.axeViolations(), fragment).toEqual([]);
    });
  });

  test('axe does report a fault that is planted', async () => {
    await page.openHtml(await mixedPage());
    await page.browser.evaluate(() => {
      document.querySelector('.lede').style.color = '#333';
    });
    expect(await page.axeViolations()).toEqual([expect.stringMatching(/^dark, color-contrast/)]);
  });

  test('no view is wider than a narrow window', async () => {
    onTestFinished(() => page.browser.resize(1280, 900));
    await page.browser.resize(390, 800);
    await inEachView(async (fragment) => {
      const excess = () => document.documentElement.scrollWidth - innerWidth;
      expect.soft(await page.browser.evaluate(excess), fragment).toBeLessThanOrEqual(0);
    });
  });

  test('the keyboard alone leads from the grid to a byte', async () => {
    await page.openHtml(await mixedPage(), '#/length');
    await tabTo('v0');
    await page.press(KEYS.end);
    await expect.poll(focused, PATIENCE).toBe(`v${SIZE - 1}`);
    await page.press(KEYS.up);
    await expect.poll(focused, PATIENCE).toBe(`v${SIZE - 2}`);
    await page.press(KEYS.enter);
    await page.shows(`${SIZE - 1} of ${SIZE}`);
    await page.press('k');
    await page.shows(`v${SIZE - 3}`, 'h1');

    const inBytes = () => document.activeElement.matches('.hex-lines');
    await expect
      .poll(() => page.press(KEYS.tab).then(() => page.browser.evaluate(inBytes)), PATIENCE)
      .toBe(true);
    await page.press(KEYS.home, KEYS.right, KEYS.right);
    await expect.poll(() => page.fragment(), PATIENCE).toContain('offset=2');
  });

  test('a slash goes to the search box', async () => {
    await page.openHtml(await mixedPage(), '#/length');
    await page.press('/', 'v', '7', '9');
    await page.shows(`1 of ${SIZE} vectors`);
  });
});
