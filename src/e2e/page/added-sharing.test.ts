import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { describeInBrowsers, describeInOneBrowser } from '../../testing/browsers.ts';
import { Page } from '../../testing/page.ts';
import { notPassing } from '../../testing/program.ts';
import { serve } from '../../testing/static-server.ts';
import { lengthPage, mixedPage, PATIENCE } from './fixture.ts';
import { addedReport, columnNames, drop, keptValues, pickFolder } from './visitor.ts';

const TABLE = JSON.stringify([
  { id: 'right', input: 'abc', output: 'ABC' },
  { id: 'wrong', input: 'one <b>two</b>', output: 'ONE <B>TOO</B>' },
]);
const CODE = 'export default (text) => text.toUpperCase(); // SECRET';
const VECTORS = 'V\ta\tg\top\t01\nV\tb\tg\top\t02\n';
const answers = (b) => `#F\tout\nR\ta\t01\nR\tb\t${b}\n`;

const newSite = async () => (await serve({ 'index.html': await lengthPage() })).url;
const rowOf = (page) => page.texts('.vector .title, .findings, .input-text');

async function openRow(page, id) {
  await page.go(`${(await page.fragment()).replace(/\?.*/, '')}/${id}`);
  await expect.poll(() => page.fragment(), PATIENCE).toContain('?case=');
}

async function addTable(page) {
  await drop(page, { 'cases.json': TABLE, 'upper.js': CODE });
  await page.clickText('Run it');
  expect(notPassing(await addedReport(page))).toEqual({ wrong: 'fail' });
}

describeInBrowsers('a link to an added row', (page) => {
  test('shows the same failure in a fresh profile, and opens the run itself for its sender', async () => {
    const site = await newSite();
    await page.open(site);
    await addTable(page);
    await openRow(page, 'wrong');
    const sent = await rowOf(page);
    expect(sent.join()).toMatch(/fail.*TOO.*one <b>two/s);
    const link = await page.copied('Copy link');
    expect(link).toBe(site + (await page.fragment()));
    expect(await page.copied('Copy bug report')).toContain(link);

    const other = new Page(page.name);
    onTestFinished(() => other.close());
    await other.start();
    await other.open(link);
    await other.shows('From a link');
    await expect.poll(() => rowOf(other), PATIENCE).toEqual(sent);
    expect((await other.texts('.speaker')).join()).toMatch(/upper recorded/);
    expect(await other.axeViolations()).toEqual([]);
    expect(await keptValues(other, 'added ')).toEqual([]);
    await other.reload();
    await expect.poll(() => rowOf(other), PATIENCE).toEqual(sent);
    await other.visit(link.slice(0, -9));
    await other.shows('it is damaged or cut short');
    await other.visit(link.replace(/\?.*/, ''));
    await other.shows('This run is not in this browser');

    await page.open(link);
    expect(await page.copied('Copy link')).toBe(link);
    await page.shows('Added by you');
  });
});

describeInOneBrowser('sharing and correcting what was added', (page) => {
  const undo = () => sleep(600).then(() => page.clickText('Undo'));
  const runCount = async () => (await keptValues(page, 'added ')).length;

  test('a saved page shows the run as recorded, and has none of the code', async () => {
    await page.open(await newSite());
    await addTable(page);
    const { id, rows } = await addedReport(page);
    await openRow(page, 'wrong');
    const sent = await rowOf(page);
    const { text } = await page.download('Save as a page');
    const blocks = [...text.matchAll(/id="lockstep-suite-\d+-\d+">([^<]*)/g)];
    expect(blocks).toHaveLength(1);
    expect(text + gunzipSync(Buffer.from(blocks[0][1], 'base64'))).not.toContain('SECRET');
    await page.openHtml(text, `#/${id}/wrong`);
    await page.shows('Recording.');
    await expect.poll(() => rowOf(page), PATIENCE).toEqual(sent);
    expect((await page.report()).suites.map((suite) => suite.rows)).toEqual([rows]);
  });

  test('a row past the limit of a link offers the page', async () => {
    await page.open(await newSite());
    const large = VECTORS.replace('02', '00'.repeat(600_000));
    await drop(page, { 'v.tsv': large, 'go.tsv': answers('02'), 'rust.tsv': answers('03') });
    await addedReport(page);
    await openRow(page, 'b');
    await page.shows(/too large for a link.*Save as a page/, '.callout');
    expect(await page.texts('.vector button:disabled')).toContain('Copy link');
    expect(await page.copied('Copy bug report')).toContain('too large for a link');
  });

  test('a report says that it has no inputs, is replaced by its name, and its rows have links', async () => {
    await page.openHtml(await mixedPage());
    const report = JSON.stringify(await page.report());
    await page.open(await newSite());
    await drop(page, { 'r.json': report.replaceAll('one too many', 'badly') });
    await addedReport(page);
    await drop(page, { 'r.json': report });
    await page.shows('Replaced the earlier r.json');
    expect(await runCount()).toBe(1);
    await openRow(page, 'v9');
    const fragment = await page.fragment();
    await page.open((await newSite()) + fragment);
    await page.shows('From a link');
    await page.shows('known', '.title');
    await page.shows('It counts one too many.');
    await page.clickText('Payload');
    expect(await page.shows(/holds no inputs.*--format html/s)).not.toContain('0 bytes');
  });

  test('corrections replace what came in a folder, and an earlier link keeps its answers', async () => {
    await page.open(await newSite());
    await pickFolder(page, {
      'f/v.tsv': VECTORS,
      'f/go.tsv': answers('02'),
      'f/rust.tsv': answers('03'),
    });
    expect(notPassing(await addedReport(page))).toEqual({ b: 'fail' });
    const run = await page.fragment();
    await openRow(page, 'b');
    const link = await page.fragment();

    await drop(page, { 'rust.tsv': answers('02') });
    await page.clickText('Add it');
    const fixed = await addedReport(page);
    expect([columnNames(fixed), notPassing(fixed)]).toEqual([['go', 'rust'], {}]);
    await page.go(link);
    await page.shows('From a link');
    await page.shows('fail', '.title');
    await page.clickText('Open it in your own run');
    await page.shows('pass', '.title');

    await drop(page, { 'v.tsv': `${VECTORS}V\tc\tg\top\t03\n` });
    await page.shows('Replaced the earlier f/v.tsv');
    await page.reload();
    const grown = await addedReport(page);
    expect([columnNames(grown), notPassing(grown)]).toEqual([['go', 'rust'], { c: 'error' }]);
    expect([await page.fragment(), await runCount()]).toEqual([run, 1]);
    await drop(page, { 'v.tsv': 'V\ta\tg\top\t01\n' });
    expect((await addedReport(page)).rows).toHaveLength(1);
    await undo();
    await expect.poll(() => addedReport(page), PATIENCE).toEqual(grown);

    await drop(page, { 'v.tsv': 'V\tz\tg\top\t01\n' });
    await page.shows('stays, because its columns do not fit');
    await expect.poll(runCount, PATIENCE).toBe(2);
  });
});
