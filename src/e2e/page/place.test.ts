import { expect, onTestFinished, test } from 'vitest';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { buildPage, withWorkerPrelude } from '../../testing/built-page.ts';
import { lengthModule, lengthSuite } from '../../testing/length-suite.ts';
import { fileUrlOf, KEYS } from '../../testing/page.ts';
import { boardPage, PATIENCE, SIZE } from './fixture.ts';

describeInBrowsers('the visitor’s place', (page) => {
  const poll = (read) => expect.poll(() => page.browser.evaluate(read), PATIENCE);
  const travel = (steps) =>
    page.browser.evaluate(
      (delta) =>
        new Promise((resolve) => {
          addEventListener('hashchange', () => setTimeout(resolve), { once: true });
          history.go(delta);
        }),
      steps,
    );
  const focusInView = () => {
    const { activeElement } = document;
    const { x, y, height } = activeElement.getBoundingClientRect();
    const isSeen = activeElement.contains(document.elementFromPoint(x + 4, y + height / 2));
    return isSeen && activeElement.textContent.trim();
  };
  const gridTop = () => document.querySelector('.grid')?.scrollTop;
  const scrollGrid = (top) =>
    page.browser.evaluate((to) => void (document.querySelector('.grid').scrollTop = to), top);
  const onPhone = () => {
    onTestFinished(() => page.browser.resize(1280, 900));
    return page.browser.resize(390, 600);
  };
  const visitWaiting = async (promise) =>
    page.visit(fileUrlOf(withWorkerPrelude(await boardPage(), `self.before = ${promise}`)));

  test.for(['desk', 'phone'])('every step counts, and the grid resumes there: %s', async (on) => {
    if (on === 'phone') await onPhone();
    await page.openHtml(await boardPage(), '#/length?q=g0');
    await page.clickText('v2');
    await page.shows('v2', 'h1');
    await page.press(...Array(30).fill('j'));
    await page.shows('v62', 'h1');
    await travel(-1);
    await poll(focusInView).toBe('v62');

    await page.go('#/length/v70');
    await page.shows('v70', 'h1');
    await page.browser.click('[title^="Next vector"]');
    await page.press(KEYS.enter, KEYS.enter);
    await page.shows('v73', 'h1');
    await page.browser.click('.trail a');
    await poll(focusInView).toBe('v73');
  });

  test('Back and Forward find each view as it was left', async () => {
    await onPhone();
    await page.openHtml(await boardPage());
    const place = () => [Math.round(scrollY), document.activeElement.getAttribute('href')];
    const follow = async (text, selector) => {
      await page.shows(text, selector);
      const left = await page.browser.evaluate((css) => {
        const link = [...document.querySelectorAll(css)].at(-1);
        link.scrollIntoView({ block: 'center' });
        link.focus({ preventScroll: true });
        return [Math.round(scrollY), link.getAttribute('href')];
      }, selector);
      expect(left[0], selector).toBeGreaterThan(0);
      await page.press(KEYS.enter);
      await poll(() => [location.hash, scrollY]).toEqual([left[1], 0]);
      return left;
    };
    await page.shows('g1', '.heat');
    const overview = await follow('length', '.suites h3 a');
    await page.shows('g1', '.heat');
    const scoreboard = await follow('other', '.heat thead a[href$="other"]');
    await page.clickText('Show more');
    await page.shows('v54', '.failure');
    await page.browser.click('.failures:last-of-type summary');
    const implementation = await follow('v27', '.failure a[href*="/v27"]');

    for (const expected of [implementation, scoreboard, overview]) {
      await travel(-1);
      await poll(place).toEqual(expected);
    }
    for (const expected of [scoreboard, implementation]) {
      await travel(1);
      await poll(place).toEqual(expected);
    }
  });

  test('another search opens at the top, and Back returns to the rows of the first', async () => {
    await page.openHtml(await boardPage(), '#/length?q=v');
    await page.shows('v0', '.grid');
    await scrollGrid(900);
    await page.shows('v40', '.grid');
    await page.go('#/length?q=g0');
    await page.shows(`${SIZE / 2} of ${SIZE}`);
    await poll(gridTop).toBe(0);
    await travel(-1);
    await poll(gridTop).toBe(900);
    await page.browser.type('[type="search"]', '*');
    await poll(gridTop).toBe(0);
  });

  test('a double click on Stop stops, and every tab says what was not checked', async () => {
    await visitWaiting('new Promise(() => {})');
    await page.shows('Stop', '.controls');
    // On a busy machine, a driver's two clicks come too far apart to count as a double click.
    for (const count of [1, 2]) {
      await page.browser.evaluate((detail) => {
        const click = new MouseEvent('click', { bubbles: true, detail });
        document.querySelector('.controls button').dispatchEvent(click);
      }, count);
    }
    await poll(() => document.documentElement.dataset.run).toBe('stopped');
    await page.go('#/length?status=fail');
    await page.shows('The run was stopped', '.grid');
    const tabs = await page.browser.evaluate(() =>
      [...document.querySelectorAll('main .tabs a')].map(({ hash }) => hash),
    );
    expect(tabs.length).toBeGreaterThan(4);
    for (const tab of tabs) {
      await page.go(tab);
      const text = await page.shows(`Stopped: ${SIZE} of ${SIZE} vectors not checked`);
      expect(text, tab).not.toMatch(/\b0 (fail|pass)|No vector matches|pending|No two answers/);
    }
  });

  test('a suite that is opened during the run waits for no other', async () => {
    // Enough columns that never answer to take every worker.
    const implementations = ['a', 'b', 'c', 'd'].map((name) => ({ name, module: 'js.mjs' }));
    const stalling = { 'js.mjs': lengthModule('await new Promise(() => {});') };
    const slow = Object.entries(lengthSuite(2, { id: 'slow', implementations }, stalling));
    const files = Object.fromEntries(slow.map(([path, text]) => [`slow-${path}`, text]));
    const args = ['slow-suite', 'suite', '--timeout', '600'];
    await page.visit(fileUrlOf(await buildPage(args, { ...files, ...lengthSuite(2) })));
    await page.shows(/running: 0 of 2.*waiting: 0 of 2/, '.suites');
    await page.go('#/length');
    await page.shows('pass:length', '.top-bar');
    await page.shows('pending:slow', '.top-bar');
  });

  test('"Show me a failure" leaves alone a visitor who has moved on', async () => {
    await visitWaiting('new Promise((resolve) => setTimeout(resolve, 2000))');
    await page.shows('Show me a failure');
    await page.browser.evaluate(() => {
      document.querySelector('.verdict button').click();
      location.hash = '#/~simulation?tab=implementations';
    });
    await page.shows('Lockstep copied some rows', 'header');
    await page.shows('They are compared on', 'main');
    expect(await page.fragment()).toBe('#/~simulation?tab=implementations');
  });
});
