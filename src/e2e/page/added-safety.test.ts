// Nothing that a visitor adds is lost: to another tab, to a slip of the hand, or in silence.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { lengthCorpus } from '../../testing/length-suite.ts';
import { notPassing } from '../../testing/program.ts';
import { serve } from '../../testing/static-server.ts';
import { lengthPage, PATIENCE, SIZE } from './fixture.ts';
import {
  addedReport,
  columnNames,
  doubleClick,
  drop,
  keptValues,
  openTab,
  pickFolder,
} from './visitor.ts';

const ANSWERS = lengthCorpus(SIZE)['expected.tsv'];
const GOOD = '#F\tout\nR\ta\t01\nR\tb\t02\n';
const VECTORS = 'V\ta\tg\top\t01\nV\tb\tg\top\t02\n';
const FOLDER = { 'f/vectors.tsv': VECTORS, 'f/go.tsv': GOOD, 'f/spec.tsv': GOOD };

describeInBrowsers('what a visitor adds is safe', (page) => {
  const keptPaths = async () =>
    (await keptValues(page, 'added ')).map(({ columns }) => columns.map(({ path }) => path));
  const expectKept = (...runs) => expect.poll(keptPaths, PATIENCE).toEqual(runs);
  const add = async (files) => {
    await page.go('#/');
    await drop(page, files);
    return addedReport(page);
  };
  /** After the time in which a second click is ignored. */
  const click = (label) => sleep(600).then(() => page.clickText(label));
  const newSite = async () => (await serve({ 'index.html': await lengthPage() })).url;

  test('a double click removes one run, which Undo brings back', async () => {
    await page.open(await newSite());
    await add({ 'v.tsv': VECTORS, 'go.tsv': GOOD });
    await add({ 'w.tsv': VECTORS, 'rust.tsv': GOOD });
    await page.go('#/');
    await page.shows('w.tsv', '.added');
    await doubleClick(page, '.added .suites button');
    expect(await page.texts('.added h3')).toEqual(['w.tsv']);
    await expectKept(['rust.tsv']);
    expect(await page.axeViolations()).toEqual([]);
    await click('Undo');
    await expectKept(['go.tsv'], ['rust.tsv']);
    await page.shows('v.tsv', '.added');
  });

  test('a double click removes one column, which Undo brings back', async () => {
    await page.open(await newSite());
    await add({ 'a.tsv': ANSWERS, 'b.tsv': ANSWERS, 'c.tsv': ANSWERS });
    await page.clickText('Your columns');
    await page.shows('Remove a');
    await doubleClick(page, '.your-columns li button');
    await expectKept(['b.tsv', 'c.tsv']);
    await click('Undo');
    await expectKept(['b.tsv', 'c.tsv', 'a.tsv']);
  });

  test('a file replaces only its own author’s, and that can be undone', async () => {
    await page.open(await newSite());
    const by = (name, answers = ANSWERS) => ({ 'out.tsv': `#I\t${name}\t1\tx\n${answers}` });
    await add(by('rust'));
    const both = await add(by('go', ANSWERS.replace('v5\tOK\t5', 'v5\tOK\t6')));
    expect([columnNames(both).slice(3), notPassing(both)]).toEqual([
      ['rust', 'go'],
      { v5: 'fail' },
    ]);
    const fixed = await add(by('go'));
    expect([columnNames(fixed).slice(3), notPassing(fixed)]).toEqual([['rust', 'go'], {}]);
    await page.shows('Replaced the earlier out-2.tsv');
    await click('Undo');
    await page.shows('1 fail');
  });

  test.each([
    ['rust.tsv', `Compiling mine v0.1.0\n${GOOD}`, 'rust.tsv:1: expected an answer'],
    ['rust.log', `{"reason": "built"}\n${GOOD}`, 'rust.log:1: expected an answer'],
    ['rust.txt', GOOD.replaceAll('\t', ' '), 'rust.txt:2: the columns are separated by spaces'],
    ['more.txt', `Title\n${VECTORS.replaceAll('\t', '  ')}`, 'more.txt:1: expected a vector'],
    ['rust.tsv', '', 'rust.tsv: it is empty'],
    ['rust.tsv', 'error: could not compile\n', 'rust.tsv: it is nothing'],
  ])('a spoilt %s in a folder is refused (%#)', async (name, text, cause) => {
    await page.openHtml(await lengthPage());
    await pickFolder(page, { ...FOLDER, [`f/${name}`]: text });
    await page.shows(cause, 'dialog [role="alert"]');
  });

  test('files that are passed over are named', async () => {
    await page.openHtml(await lengthPage());
    const rest = {
      'f/README.md': `Like so:\n${GOOD}`,
      'f/main.go': 'package main',
      'f/.git/HEAD': 'x',
    };
    await pickFolder(page, { ...FOLDER, ...rest });
    expect((await addedReport(page)).counts.pass).toBe(2);
    await page.shows('Passed over f/README.md, f/main.go and f/.git.');
  });

  // These come last, because WebKit's driver hangs on a pointer's actions once there are more tabs.
  async function twoTabs(url) {
    const tabs = [await openTab(page), await openTab(page)];
    for (const toTab of tabs) await toTab().then(() => page.open(url));
    return tabs;
  }

  test('two tabs keep each other’s files, and a removal neither deletes nor revives any', async () => {
    const [first, second] = await twoTabs(await newSite());
    await first();
    await add({ 'a.tsv': ANSWERS });
    await second();
    await add({ 'b.tsv': ANSWERS });
    await page.reload();
    expect(columnNames(await addedReport(page)).slice(3)).toEqual(['a', 'b']);

    await first();
    await click('Remove');
    await expectKept(['b.tsv']);
    await second();
    await add({ 'c.tsv': ANSWERS });
    await expectKept(['b.tsv', 'c.tsv']);
    await first();
    await page.go('#/~with-length?tab=yours');
    await click('Remove b');
    await expectKept(['c.tsv']);
  });

  test('vectors that another tab has removed stay removed, and the page says so', async () => {
    const [first, second] = await twoTabs(await newSite());
    await add({ 'v.tsv': VECTORS, 'go.tsv': GOOD });
    await first();
    await page.reload();
    await click('Remove');
    await expectKept();
    await second();
    await drop(page, { 'rust.tsv': GOOD });
    await page.clickText('Add it');
    await page.shows('another tab has removed it');
    await expectKept();
  });

  test('Clear history keeps what another tab has run since', async () => {
    const url = await newSite();
    const ids = async () => (await keptValues(page, 'history')).flat().map(({ id }) => id);
    const [first, second] = await twoTabs(url);
    await expect.poll(ids, PATIENCE).toHaveLength(2);
    await page.go('#/~history');
    await page.shows('Before', '.runs:has(tbody tr + tr)');
    await first();
    await page.reload();
    await expect.poll(ids, PATIENCE).toHaveLength(3);
    const before = await ids();
    await second();
    await page.browser.evaluate(() => void (window.confirm = () => true));
    await click('Clear history');
    await expect.poll(ids, PATIENCE).toEqual(before.slice(0, 2));
    expect(await keptValues(page, 'snapshot ')).toHaveLength(1);
  });
});
