// The only tests that load every built-in suite. The others use a small page, to stay quick.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { failsRun } from '../../model/status.ts';
import { suiteCorpus } from '../../testing/corpus.ts';
import { builtInSuiteIds, openSuite } from '../../pack/folder.ts';
import { packagePath } from '../../host/node/package-root.ts';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { withPrelude } from '../../testing/built-page.ts';
import { hostedFiles, serve } from '../../testing/static-server.ts';

const PAGE = packagePath('dist', 'index.html');
/** The policy stops a stray request before any server could log it. */
const NOTE_BLOCKED = `blocked = [];
  addEventListener('securitypolicyviolation', (event) => blocked.push(event.blockedURI));`;

describeInBrowsers('the built page', (page) => {
  async function expectNoRedRow() {
    const { suites } = await page.report();
    expect(suites.map(({ id }) => id).toSorted()).toEqual(builtInSuiteIds().toSorted());
    for (const { id, rows, counts } of suites) {
      const suite = openSuite(id);
      expect(rows.length, id).toBe(suiteCorpus(suite).size);
      expect(counts.pass, id).toBeGreaterThan(0);
      // Such a suite finds real defects of browsers, and its own test pins them.
      if (suite.manifest.sightings) continue;
      expect(
        rows.filter(({ status }) => failsRun(status)),
        id,
      ).toEqual([]);
    }
  }

  async function fetched() {
    const urls = await page.browser.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    return urls.filter((url) => !/^(blob|data):/.test(url));
  }

  test('ends with no red row from a file, and fetches nothing', async () => {
    await page.open(pathToFileURL(PAGE).href);
    await expectNoRedRow();
    expect(await fetched()).toEqual([]);
  });

  test('ends with no red row under a sub-path, and asks only for its own files', async () => {
    const site = await serve(hostedFiles(withPrelude(readFileSync(PAGE, 'utf8'), NOTE_BLOCKED)));
    await page.open(site.url);
    await expectNoRedRow();
    expect(site.requests.filter((path) => !(path in site.files))).toEqual([]);
    expect((await fetched()).filter((url) => !url.startsWith(site.url))).toEqual([]);
    expect(await page.browser.evaluate(() => window.blocked)).toEqual([]);
  });
});
