import { expect, test } from 'vitest';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { buildPage } from '../../testing/built-page.ts';
import { notPassing } from '../../testing/program.ts';
import { serve } from '../../testing/static-server.ts';
import { addedReport, pick } from '../page/visitor.ts';
import { findingsOf, KEPT, keptSuiteReport, keptText } from './kept.ts';

const MIXED = keptSuiteReport('mixed');
const ADDED_RUNS = Object.entries(JSON.parse(keptText('browser/added-runs.json')));
const LONG = '41'.repeat(70_001);

/** Runs in the browser. JSON has neither bytes nor undefined, so the dump marks them. */
async function restore({ localStorage: items, indexedDB: { name, version, store, records } }) {
  const revive = (value) => {
    if (typeof value !== 'object' || value === null) return value;
    if ('$undefined' in value) return undefined;
    if ('$bytes' in value) return Uint8Array.from(atob(value.$bytes), (it) => it.charCodeAt(0));
    for (const key of Object.keys(value)) value[key] = revive(value[key]);
    return value;
  };
  Object.assign(localStorage, items);
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    const values = request.result.createObjectStore(store);
    for (const [key, record] of Object.entries(records)) values.put(revive(record), key);
  };
  await new Promise((resolve) => (request.onsuccess = resolve));
  request.result.close();
}

describeInBrowsers('what 0.1.0 left', (page) => {
  const openSuite = async () => page.openHtml(await buildPage(['suite'], KEPT));

  /** Opens today's page where that of 0.1.0 was. Each site is an origin with nothing in storage. */
  async function upgradeFrom(dump) {
    const html = await buildPage(['suite'], KEPT);
    const { url } = await serve({ 'blank.html': '<title>Blank</title>', 'index.html': html });
    await page.visit(`${url}blank.html`);
    await page.browser.evaluate(restore, JSON.parse(dump));
    await page.open(url);
  }

  test('a suite folder builds into a page with the same rows, and its requirements', async () => {
    await openSuite();
    expect(findingsOf((await page.report()).suites[0])).toEqual(findingsOf(MIXED));
    await page.go('#/base32?tab=coverage');
    await page.shows('Padding is required.');
    await page.shows('An encoder adds no line feed.');
  });

  test.each(['mixed', 'page'])('the report %s opens in the page', async (name) => {
    await openSuite();
    await pick(page, { 'old.json': keptText(`reports/${name}.json`) });
    expect(await addedReport(page)).toMatchObject(keptSuiteReport(name));
  });

  test('edit links of both forms open their bytes', async () => {
    const files = {
      ...KEPT,
      'suite/vectors.tsv': `${keptText('suite/vectors.tsv')}V\tlong\tlong\tdecode\t${LONG}\n`,
      'suite/python.tsv': `${keptText('suite/python.tsv')}R\tlong\tREFUSED\t-\t-\n`,
    };
    const html = await buildPage(['suite'], files);
    const opened = [];
    for (const link of keptText('browser/edit-links.txt').trim().split('\n')) {
      await page.openHtml(html, link);
      opened.push((await page.download('Export V line')).text.trim().split('\t').slice(3));
    }
    expect(opened).toEqual([
      ['encode', '666f6f62617320'],
      ['encode', '00'],
      ['decode', `${LONG.slice(0, -2)}40`],
    ]);
  });

  test('each added run, the history and the theme are there, and again after a reload', async () => {
    await upgradeFrom(keptText('browser/used.json'));
    const { records } = JSON.parse(keptText('browser/used.json')).indexedDB;
    const [newer, older] = records['/some/sub-path/ history'].value;
    expect(ADDED_RUNS).toHaveLength(7);
    // The second visit reads whatever the first has migrated.
    for (const visit of ['first', 'second']) {
      const theme = await page.browser.evaluate(() => document.documentElement.dataset.theme);
      expect(theme, visit).toBe('dark');
      for (const [link, report] of ADDED_RUNS) {
        await page.go('#/');
        await page.go(link);
        expect(findingsOf(await addedReport(page)), `${visit} ${link}`).toEqual(findingsOf(report));
      }
      await page.go(`#/~history?before=${older.id}&after=${newer.id}`);
      await page.shows('1 regression');
      await page.shows(/encode-fo.*faulty.*4d5a58513d3d3d3d.*00/);
      await page.reload();
    }
  });

  test('a crash on record, and one that only left its marker, each withhold their vector', async () => {
    await openSuite();
    // A record of crashes holds only for the release of the browser that crashed.
    const { runtime } = (await page.report()).environment;
    await upgradeFrom(keptText('browser/crashed.json').replaceAll('Chromium 156, Linux', runtime));
    const [suite] = (await page.report()).suites;
    const withheld = { 'encode-foo': 'open', 'decode-foo': 'open' };
    expect(notPassing(suite)).toEqual({ ...notPassing(MIXED), ...withheld });
    expect(suite.rows.filter((row) => row.withheld).map(({ id }) => id)).toEqual(
      Object.keys(withheld),
    );
  });
});
