import { expect, test } from 'vitest';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { buildPage } from '../../testing/built-page.ts';
import { fileUrlOf } from '../../testing/page.ts';
import { Sandbox } from '../../testing/program.ts';
import { scoredSuite } from '../../testing/scored-suite.ts';

async function pageWithHistory() {
  const reports = {};
  for (const [name, wrong] of Object.entries({ 'run 10': [1, 2], 'run 9': [2, 3, 4] })) {
    const { stdout } = await new Sandbox(scoredSuite(wrong)).run('suite');
    reports[`reports/${name}.json`] = stdout;
  }
  return buildPage(['suite', '--history', 'reports'], { ...scoredSuite([1, 2, 5]), ...reports });
}

describeInBrowsers('scores over time', (page) => {
  test('each step is plotted in order, and leads to the rows that changed', async () => {
    await page.open(fileUrlOf(await pageWithHistory()));
    await page.go('#/echo?tab=trend');
    await page.shows('3 recorded runs');
    const marks = await page.browser.evaluate(() =>
      [...document.querySelectorAll('.trend-area a')].map((it) => it.getAttribute('aria-label')),
    );
    expect(marks.slice(3)).toEqual([
      'weak in run 9: 3 of 6',
      'weak in run 10: 4 of 6 +2 −1',
      'weak in This build: 3 of 6 −1',
    ]);
    expect(await page.axeViolations()).toEqual([]);

    await page.browser.click('.trend-plot:nth-child(2) a:nth-of-type(2) path');
    await page.shows(
      /3 of 6 → 4 of 6.*1 vector from pass to fail\s*v1\s*2 vectors from fail to pass\s*v3\s*v4/s,
      '.trend-change',
    );
    expect(await page.axeViolations()).toEqual([]);
    await page.clickText('v1');
    expect(await page.fragment()).toBe('#/echo/v1');
  });
});
