import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { buildPage, withPrelude } from '../../testing/built-page.ts';
import { KEYS } from '../../testing/page.ts';
import { Sandbox } from '../../testing/program.ts';
import { serve } from '../../testing/static-server.ts';
import { PATIENCE } from './fixture.ts';
import { send } from './visitor.ts';

const BACKSPACE = '\ue003';

/** A typed suite with `function` columns. `short` is wrong about lists of more than two. */
const SUITE = {
  'suite.json': JSON.stringify({
    id: 'lists',
    fields: ['output'],
    types: { input: 'json', output: 'json' },
    vectors: ['cases'],
    implementations: [
      { name: 'whole', function: './whole.mjs' },
      { name: 'short', function: './short.mjs' },
    ],
  }),
  'whole.mjs': 'export default (list) => ({ size: list.length ?? 0 });',
  'short.mjs': 'export default (list) => ({ size: Math.min(list.length ?? 0, 2) });',
  'cases/one.json': '[1]',
  'cases/one.expected.json': '{"size": 1}',
  'cases/two.json': '[1,2]',
  'cases/two.expected.json': '{"size": 2}',
};

describeInBrowsers('the visitor’s work is kept', (page) => {
  const open = async (fragment) => page.openHtml(await buildPage(['.'], SUITE), fragment);
  const values = (selector) =>
    page.browser.evaluate(
      (css) =>
        [...document.querySelectorAll(css)].map((it) =>
          it.type === 'checkbox' ? it.checked : it.value,
        ),
      selector,
    );
  const holds = (selector, ...expected) =>
    expect.poll(() => values(selector), PATIENCE).toEqual(expected);
  const focused = () => page.browser.evaluate(() => document.activeElement.textContent.trim());
  const focus = (selector) =>
    page.browser.evaluate((css) => {
      const target = document.querySelector(css);
      target.focus();
      target.select?.();
    }, selector);

  async function tabTo(text) {
    for (let presses = 0; presses < 20 && (await focused()) !== text; presses++) {
      await page.press(KEYS.tab);
    }
    expect(await focused()).toBe(text);
  }

  async function suitsAPhone() {
    onTestFinished(() => page.browser.resize(1280, 900));
    await page.browser.resize(390, 720);
    const excess = () => document.documentElement.scrollWidth - innerWidth;
    await expect.poll(() => page.browser.evaluate(excess), PATIENCE).toBeLessThanOrEqual(0);
    expect(await page.axeViolations()).toEqual([]);
  }

  test('a timing goes on in another tab, gives way to a run, and its result stays', async () => {
    const leaveAndReturn = async () => {
      await page.go('#/lists?tab=implementations');
      await page.go('#/lists?tab=timing');
    };
    await open('#/lists?tab=timing');
    await focus('.timing label:nth-child(2) input');
    await page.press(...'99999'.split(''), KEYS.enter);
    await leaveAndReturn();
    await holds('.timing input', '', '99999');
    await page.shows('Stop timing');
    await page.clickText('Run again');
    await page.shows('A run started meanwhile');
    await page.untilRun('done');

    await focus('.timing input');
    await page.press(...'50'.split(''), KEYS.enter);
    await tabTo('Stop timing');
    await page.press(KEYS.enter);
    await expect.poll(focused, PATIENCE).toBe('Start timing');

    await focus('.timing label:nth-child(2) input');
    await page.press('2');
    // For half a second after Stop, a click counts as the second of a double click.
    await expect
      .poll(async () => {
        await page.press(KEYS.enter);
        return page.texts('.timing progress, .timing-chart');
      }, PATIENCE)
      .not.toEqual([]);
    const chart = await page.shows(/whole.*µs/, '.timing-chart');
    await leaveAndReturn();
    expect(await page.texts('.timing-chart')).toEqual([chart]);
    await suitsAPhone();
  });

  test('fuzz settings are those of the run or of the link, and never a mix', async () => {
    await open('#/lists?tab=fuzz');
    await focus('.fuzz input');
    await page.press(
      ...'300'.split(''),
      KEYS.tab,
      '7',
      KEYS.tab,
      ...'tw*'.split(''),
      KEYS.tab,
      ' ',
    );
    await tabTo('Start fuzzing');
    await page.press(KEYS.enter);
    await page.shows(/Done: \d+ divergence/, '.fuzz output');
    await page.clickText('Open in the editor');
    await page.shows('fail', '.edited .title .status');
    await page.go('#/lists?tab=fuzz');
    await holds('.fuzz input', '300', '7', 'tw*', true);
    await expect.poll(() => page.fragment(), PATIENCE).toContain('seed=7');
    expect(await page.shows('Seed 7', '.fuzz')).not.toContain('other settings');
    await suitsAPhone();

    await page.go('#/lists?tab=fuzz&n=20');
    await holds('.fuzz input', '20', '', '', false);
    await page.shows('other settings');
    await page.clickText('Start fuzzing');
    const [, seed] = /Seed (\d+)/.exec(await page.shows('20 of 20', '.fuzz-figures'));
    await expect.poll(() => page.fragment(), PATIENCE).toContain(`seed=${seed}`);
    await holds('.fuzz input', '20', '', '', false);
  });

  test('each vector keeps its edit, its steps to undo, and what is half typed', async () => {
    const edit = async (id, text) => {
      await page.go(`#/lists/${id}`);
      await page.clickText('Edit');
      await holds('textarea', text);
    };
    await open('');
    expect((await page.report()).suites[0].counts.pass).toBe(2);
    await edit('two', '[1,2]');
    await focus('textarea');
    await page.press(KEYS.end, KEYS.left, ...',3'.split(''));
    await page.shows('fail', '.title .status');
    await page.clickText('Indent');
    const indented = JSON.stringify([1, 2, 3], null, 2);
    await holds('textarea', indented);
    await page.clickText('The original');

    await edit('one', '[1]');
    await focus('textarea');
    await page.press(KEYS.end, BACKSPACE);
    await page.shows('This is not JSON');
    await edit('two', indented);
    await suitsAPhone();
    await focus('.editor .tabs button');
    await tabTo('Undo');
    await page.press(KEYS.enter);
    await holds('textarea', '[1,2,3]');
    await page.press(KEYS.enter, KEYS.enter);
    await holds('textarea', '[1,2]');
    expect(await focused()).toBe('Undo');

    await edit('one', '[1');
    await page.clickText('Revert');
    await holds('textarea', '[1]');
  });

  test('History keeps its pair over the top bar, and over a reload during the run', async () => {
    const html = await buildPage(['.'], SUITE);
    const site = await serve({ 'index.html': html });
    await page.open(`${site.url}#/~history`);
    await page.shows('this run', '.runs');
    const sandbox = new Sandbox({ ...SUITE, 'short.mjs': 'export default () => ({ size: 1 });' });
    await sandbox.lockstep('run', '.', '--format', 'json', '--out', 'worse.json');
    await page.browser.type('.history input[type=file]', join(sandbox.path, 'worse.json'));
    await page.shows('1 fix', 'h3');
    await focus('.runs [name=after]:not(:checked)');
    await page.press(' ');
    await focus('.runs [name=before]:not(:checked)');
    await page.press(' ');
    await page.shows('1 regression', 'h3');

    await page.clickText('Overview');
    await page.clickText('History');
    await page.shows('1 regression', 'h3');
    await expect.poll(() => page.fragment(), PATIENCE).toMatch(/before=.*after=/);
    await suitsAPhone();

    // Notes all that the view ever says, while the page's own run is held up for good.
    site.files['index.html'] = withPrelude(
      html,
      `window.said = '';
      new MutationObserver(() => (said += document.querySelector('.history')?.textContent))
        .observe(document, { subtree: true, childList: true, characterData: true });
      const append = document.head.append;
      document.head.append = (node) => {
        append.call(document.head, node);
        if (!node.contentWindow) return;
        const { prototype } = node.contentWindow.Worker;
        const post = prototype.postMessage;
        prototype.postMessage = function (...args) {
          if (args[0].addition) post.apply(this, args);
        };
      };`,
    );
    await send(page, 'Refresh', '/refresh');
    await page.shows('1 regression', 'h3');
    await page.shows('Stop', '.top-bar');
    expect(await page.browser.evaluate(() => window.said)).not.toMatch(/not here|No changes|1 fix/);

    await page.go('#/~history?before=gone&after=lost');
    await page.shows('not here');
    expect(await page.texts('.history h2')).toEqual([]);
  });
});
