import { expect, test } from 'vitest';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { withPrelude } from '../../testing/built-page.ts';
import { notPassing } from '../../testing/program.ts';
import { hostedFiles, serve } from '../../testing/static-server.ts';
import { lengthPage, MIXED, mixedPage, PATIENCE } from './fixture.ts';

/** What a browser does when its user blocks site data. */
const REFUSE_STORAGE = `
  for (const [owner, name] of [
    [window, 'indexedDB'], [window, 'localStorage'], [window, 'caches'], [navigator, 'serviceWorker'],
  ]) {
    Object.defineProperty(owner, name, {
      get() { throw new DOMException('refused', 'SecurityError'); },
    });
  }`;

describeInBrowsers('offline', (page) => {
  const statuses = async () => notPassing((await page.report()).suites[0]);

  test('a saved copy runs from a file, and saves the same copy again', async () => {
    const site = await serve(hostedFiles(await mixedPage()));
    await page.open(site.url);
    const copy = await page.download('Save an offline copy');
    await site.stop();

    await page.openHtml(copy.text);
    expect(await statuses()).toEqual(MIXED);
    const again = await page.download('Save an offline copy');
    expect(again.text.replace(/\s+/g, ' ')).toBe(copy.text.replace(/\s+/g, ' '));
  });

  test('a hosted page picks up a new release, and reopens it with the server down', async () => {
    const site = await serve(hostedFiles(await lengthPage()));
    await page.open(site.url);
    await page.browser.waitFor(() => navigator.serviceWorker.controller !== null);
    expect(await statuses()).toEqual({});

    site.files['index.html'] = await mixedPage();
    // Until a reload, WebKit reuses a first visit for its max-age, without asking the worker.
    // The driver's reload is a hard one in Firefox, which passes the worker by.
    await (page.name === 'webkit' ? page.reload() : page.open(site.url));
    expect(await statuses()).toEqual(MIXED);

    await site.stop();
    for (const path of ['', 'index.html']) {
      await page.open(`${site.url}${path}#/length/v7`);
      await page.shows('odd one out');
      expect(await statuses()).toEqual(MIXED);
    }
  });

  const kept = () =>
    page.browser.evaluate(async () => {
      const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const requests = await Promise.all(all.map((cache) => cache.keys()));
      return requests.flat().map(({ url }) => url.split('/').at(-1));
    });
  const openKept = async (url) => {
    await page.open(url);
    await expect
      .poll(() => page.browser.evaluate(() => !!navigator.serviceWorker.controller), PATIENCE)
      .toBe(true);
  };

  test.each([404, 410, 503])('only a withdrawn page stops opening: status %i', async (status) => {
    const site = await serve({ ...hostedFiles(await lengthPage()), 'other.html': '<p>Other' });
    await openKept(site.url);
    delete site.files['index.html'];
    site.missing = status;
    // Some drivers throw on a browser's own error page. The query passes WebKit's first copy by.
    await page.visit(`${site.url}?again`).catch(() => undefined);
    expect(await page.texts('#root')).toHaveLength(status === 503 ? 1 : 0);
    await page.visit(`${site.url}other.html`);
    expect(await kept()).toEqual(status === 503 ? ['index.html'] : []);
  });

  test('pages of any name keep themselves, and leave the index of their folder alone', async () => {
    const pages = { 'a.html': await lengthPage(), 'b%20c.html': await mixedPage() };
    const site = await serve({ ...hostedFiles('<p>Home'), ...pages });
    for (const name of Object.keys(pages)) await openKept(site.url + name);
    expect(site.requests).not.toContain('index.html');
    await page.visit(site.url);
    expect(await page.browser.evaluate(() => !!navigator.serviceWorker.controller)).toBe(false);
    await site.stop();
    await page.open(`${site.url}a.html?again`);
    expect(await statuses()).toEqual({});
    await page.open(`${site.url}b c.html?again`);
    expect(await statuses()).toEqual(MIXED);
  });

  test('a page that takes the place of a hosted one is not kept', async () => {
    const site = await serve(hostedFiles(await lengthPage()));
    await openKept(site.url);
    site.files['index.html'] = '<p>Home';
    await page.visit(`${site.url}?again`);
    await page.shows('Home', 'p');
    expect(await kept()).toEqual([]);
  });

  test('the page works where storage is refused', async () => {
    const site = await serve(hostedFiles(withPrelude(await mixedPage(), REFUSE_STORAGE)));
    await page.open(site.url);
    expect(await statuses()).toEqual(MIXED);
    await page.shows('the run is not kept');
    await page.clickText('Switch theme');
    expect(await page.texts('html[data-theme] h1')).toHaveLength(1);
  });
});
