import { join } from 'node:path';
import { expect, test } from 'vitest';
import { toReport } from '../../report/report.ts';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { comparisonOf, runOf } from '../../testing/comparison.ts';
import { Sandbox } from '../../testing/program.ts';
import { serve } from '../../testing/static-server.ts';
import { lengthPage, mixedPage, PATIENCE } from './fixture.ts';

function reportOf(value) {
  const rows = { v: { a: '1', b: value } };
  const suites = ['first', 'second'].map((id) => comparisonOf(rows, { id }));
  return JSON.stringify(toReport(runOf(...suites)));
}

describeInBrowsers('history', (page) => {
  const choose = (side, row) => page.browser.click(`.runs tr:nth-child(${row}) [name=${side}]`);
  const runs = () => page.texts('.runs tbody th');

  test('runs are kept, compared either way round, and forgotten on request', async () => {
    const site = await serve({ 'index.html': await lengthPage() });
    await page.open(site.url);
    await page.go('#/~history');
    await page.shows('this run', '.runs');
    await page.go('#/');
    await page.clickText('Run again');
    await page.shows('had the same result');

    site.files['index.html'] = await mixedPage();
    await page.reload();
    await page.shows('differed on 4 vectors');
    await page.clickText('last run here');
    await page.shows('3 regressions');
    await page.shows('length / v7other, length: was 7 is 8', '.changes li');
    expect(await runs()).toHaveLength(3);
    expect(await page.axeViolations()).toEqual([]);
    await choose('before', 1);
    await choose('after', 3);
    await page.shows('3 fixes');

    await page.browser.evaluate(() => void (window.confirm = () => true));
    await page.clickText('Clear history');
    await expect.poll(runs, PATIENCE).toHaveLength(1);
    await page.reload();
    await page.shows('this run', '.runs');
    // The run that was current is still there, with its answers.
    expect(await runs()).toHaveLength(2);
    await page.go('#/');
    await page.shows('had the same result');
  });

  test('two reports are compared whole, and a suite that one side lacks is named', async () => {
    const site = await serve({ 'index.html': await lengthPage() });
    await page.open(`${site.url}#/~history`);
    await page.shows('this run', '.runs');
    const { path } = new Sandbox({ 'old.json': reportOf('1'), 'new.json': reportOf('2') });
    for (const name of ['old.json', 'new.json']) {
      await page.browser.type('.history input[type=file]', join(path, name));
      await page.shows(name, '.runs');
    }
    await page.shows('no suite in common');
    await page.shows('Suites only in Before, and not compared: first and second.');
    await choose('after', 2);
    await choose('before', 3);
    await page.shows('2 regressions');
    await page.clickText('second / v');
    await page.shows('b differs from a', '.difference .sentence');
  });
});
