// The one browser test among the quick ones. `page/` has the rest.
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { builtInSuiteIds } from '../pack/folder.ts';
import { packagePath } from '../host/node/package-root.ts';
import { describeInOneBrowser } from '../testing/browsers.ts';

describeInOneBrowser('the built page', (page) => {
  test('runs every suite, and shows a vector', async () => {
    await page.open(pathToFileURL(packagePath('dist', 'index.html')).href);
    const { suites } = await page.report();
    expect(suites.map(({ id }) => id).toSorted()).toEqual(builtInSuiteIds().toSorted());
    for (const { id, counts, rows } of suites) {
      expect(counts.error, id).toBe(0);
      expect(counts.pass, id).toBeGreaterThan(rows.length / 2);
    }
    const [{ id, rows }] = suites;
    const row = rows.find(({ status }) => status === 'pass');
    await page.go(`#/${id}/${encodeURIComponent(row.id)}`);
    await page.shows(row.id, 'h1');
    await page.shows(Object.keys(row.answers)[0], '.answers');
  });
});
