import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { parseRoute } from '../../app/links/route.ts';
import { groupsOf } from '../../app/load/groups.ts';
import { filterIn, filterRows, rowTest } from '../../app/suite/filter.ts';
import { packagePath } from '../../host/node/package-root.ts';
import { emptyScore, totalOf } from '../../model/scores.ts';
import { OUTCOMES } from '../../model/status.ts';
import { builtInSuiteIds, openSuite } from '../../pack/folder.ts';
import { suiteSpec } from '../../testing/corpus.ts';
import { badgesOf } from '../../report/badges.ts';
import { describeSupport } from '../../report/coverage.ts';
import { comparisonFromReport } from '../../report/from-report.ts';
import { describeInBrowsers, describeInOneBrowser } from '../../testing/browsers.ts';
import { buildPage } from '../../testing/built-page.ts';
import { lengthModule, lengthSuite } from '../../testing/length-suite.ts';
import { PATIENCE } from './fixture.ts';

const FILES = lengthSuite(
  20,
  {
    implementations: [
      { name: 'worse', module: 'worse.mjs' },
      { name: 'alike', module: 'alike.mjs' },
      { name: 'js', module: 'js.mjs', version: '2.5.0' },
      { name: 'spec', recording: 'expected.tsv', expected: true },
    ],
  },
  {
    'worse.mjs': lengthModule(`if (length === 12) throw new Error('no twelves');
      if (length === 7 || length === 9) length++;`),
    'alike.mjs': lengthModule('if (length === 7) length++;'),
  },
);

const numberIn = (text) => Number(/[\d,]+/.exec(text)[0].replaceAll(',', ''));

describeInBrowsers('a scoreboard', (page) => {
  const gridIds = () => expect.poll(() => page.texts('.grid tbody .id'), PATIENCE);

  test('opens a page of one suite, and leads to the rows and diffs of each implementation', async () => {
    await page.openHtml(await buildPage(['suite'], FILES));
    await page.shows('g1', '[data-complete] .heat');
    expect(await page.texts('.ranking .who a')).toEqual(['js', 'alike', 'worse', 'spec']);
    await page.shows(/js 2\.5\.0.*Live in .*100%20 of 20 pass/, '.ranking li');
    expect(await page.axeViolations()).toEqual([]);
    await page.browser.click('.heat tbody tr:last-child td:last-child a');
    await gridIds().toEqual(['v7', 'v9']);
    const outcomes = await page.browser.evaluate(() =>
      [...document.querySelectorAll('.grid [data-index="0"] .answer')].map(
        (it) => it.dataset.outcome,
      ),
    );
    expect(outcomes).toEqual(['fail', 'fail', 'pass', 'pass']);

    await page.go('#/length?implementation=worse');
    await page.shows('What it fails: 3 vectors in 2 groups');
    await page.shows(/v7.*worse differs from spec on length.*v9.*v12.*no twelves/s, '.scoreboard');
    expect((await page.texts('.failure')).join()).not.toContain('alike');
    expect(await page.axeViolations()).toEqual([]);
    await page.go('#/length?implementation=nobody');
    await page.shows('There is no implementation');
  });

  test('gives way to the grid in a link with a filter, also once that is cleared', async () => {
    await page.openHtml(await buildPage(['suite'], FILES), '#/length?status=error');
    await gridIds().toEqual(['v12']);
    await page.browser.click('.chip[aria-pressed="true"]');
    await expect.poll(() => page.fragment(), PATIENCE).toBe('#/length?tab=vectors');
    await page.go('#/length');
    await page.shows('By group');
    await page.go('#/length?q=');
    await page.shows('v0', '.grid');
  });
});

describeInOneBrowser('the built-in suites', (page) => {
  const linksIn = (selector) =>
    page.browser.evaluate(
      (css) => [...document.querySelectorAll(css)].map((it) => [it.hash, it.textContent]),
      selector,
    );

  test('have the same counts in scoreboard, grid, matrix, badges and export', async () => {
    await page.open(pathToFileURL(packagePath('dist', 'index.html')).href);
    const { suites } = await page.report();
    expect(suites).toHaveLength(builtInSuiteIds().length);
    for (const suite of suites) {
      const { id, implementations, rows } = suite;
      const comparison = comparisonFromReport(suite);
      const loaded = { comparison, groups: groupsOf(comparison.corpus) };
      const badges = badgesOf(comparison);
      await page.go(`#/${id}`);
      await page.shows('Group', '[data-complete] .heat [aria-busy="false"]');
      await expect
        .poll(() => page.texts('.ranking li'), PATIENCE)
        .toHaveLength(implementations.length);
      const tallies = await linksIn('.tallies a');
      for (const { name, score, role } of implementations) {
        const shown = tallies.flatMap(([href, text]) => {
          const { column, outcome } = parseRoute(href).params;
          return column === name ? [[outcome, numberIn(text)]] : [];
        });
        const counted = OUTCOMES.filter((it) => it === 'pass' || score[it] > 0);
        expect(shown, `${id} ${name}`).toEqual(counted.map((it) => [it, score[it]]));
        if (role === 'expected') expect(score.fail, `${id} ${name}`).toBe(0);
        else {
          const message = badges.get(name).message.replaceAll(',', '');
          expect(message).toContain(`passes ${score.pass} of ${totalOf(score)}`);
        }
      }

      const cells = await linksIn('.heat td a');
      expect(cells.length).toBeGreaterThan(0);
      for (const [href, text] of cells) {
        const chosen = rowTest(loaded, filterIn(parseRoute(href).params), rows.length);
        expect(await filterRows(rows.length, chosen), href).toHaveLength(numberIn(text));
      }
      for (const [href, text] of tallies) {
        await page.go(href);
        const count = async () => numberIn(await page.shows('vector', '.filters output'));
        await expect.poll(count, { ...PATIENCE, message: href }).toBe(numberIn(text));
      }

      await page.go(`#/${id}?tab=coverage`);
      await page.shows('no requirement', '.coverage');
      const lines = await page.browser.evaluate(() =>
        [...document.querySelectorAll('.coverage tbody tr')].map((line) => [
          line.querySelector('th strong').textContent,
          [...line.querySelectorAll('.support')].map((it) => it.textContent),
        ]),
      );
      const requirements = suiteSpec(openSuite(id)).requirements();
      for (const [requirement, cellTexts] of lines) {
        const chosen = rowTest(
          { ...loaded, suite: { requirements } },
          { requirement },
          rows.length,
        );
        const own = [...(await filterRows(rows.length, chosen))];
        const supports = comparison.columns.map((column) => {
          const score = emptyScore();
          for (const outcome of own.flatMap((row) => comparison.outcome(row, column) ?? []))
            score[outcome]++;
          return describeSupport(score).replaceAll(', ', '\n');
        });
        expect(cellTexts, `${id} ${String(requirement)}`).toEqual(supports);
      }
      if (id === 'anla') expect(lines.at(-1).join()).not.toContain('known');
    }
  }, 300_000);
});
