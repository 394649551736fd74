import { expect, test } from 'vitest';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { buildPage } from '../../testing/built-page.ts';
import { lengthModule, lengthSuite } from '../../testing/length-suite.ts';

const FILES = lengthSuite(
  20,
  {
    requirements: 'requirements.tsv',
    implementations: [
      { name: 'js', module: 'js.mjs' },
      { name: 'other', module: 'other.mjs' },
      { name: 'spec', recording: 'expected.tsv' },
    ],
  },
  {
    'js.mjs': lengthModule('if (length === 4) length++;'),
    'other.mjs': lengthModule('if (length === 7 || length === 9) length++;'),
    'requirements.tsv': [
      'Q\tsmall\tv1 v2\t-\tSmall payloads.',
      'Q\todd\tgroup:g1\t-\tOdd <b>lengths</b>.',
      'Q\thuge\t-\t-\tHuge payloads.',
    ].join('\n'),
  },
);

describeInBrowsers('summaries of a run', (page) => {
  test('coverage lists gaps first, leads to the vectors, and exports the matrix', async () => {
    await page.openHtml(await buildPage(['suite'], FILES), '#/length?tab=coverage');
    await page.shows('3 requirements: 2 covered by vectors and 1 uncovered.');
    const { text } = await page.download('Export support matrix');
    expect(text).toContain(
      '| odd | Odd &lt;b&gt;lengths&lt;/b&gt;. | 10 | 10/10 | 8/10, 2 fail | 10/10 |',
    );
    expect(await page.texts('.coverage tbody td:first-child')).toEqual([
      'uncovered',
      'fail',
      'pass',
      'fail',
    ]);
    expect(await page.axeViolations()).toEqual([]);
    await page.clickText('2 vectors');
    await page.shows('2 of 20 vectors');
    expect(await page.texts('.grid tbody .id')).toEqual(['v1', 'v2']);
    await page.go('#/length?tab=coverage');
    await page.clickText('9 vectors');
    await page.shows('9 of 20 vectors');
  });

  test('disagreements are grouped by who differs, and each group filters the grid', async () => {
    await page.openHtml(await buildPage(['suite'], FILES), '#/length?tab=disagreements');
    await page.shows('other differs from the others on length2 vectors', '.dissent li:first-child');
    await page.shows('js differs from the others on length1 vector', '.dissent li:last-child');
    expect(await page.axeViolations()).toEqual([]);
    await page.clickText('2 vectors');
    await page.shows('2 of 20 vectors');
    expect(await page.texts('.grid tbody .id')).toEqual(['v7', 'v9']);
  });
});
