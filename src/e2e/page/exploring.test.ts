import { expect, test } from 'vitest';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { buildPage } from '../../testing/built-page.ts';
import { lengthSuite } from '../../testing/length-suite.ts';
import { fileUrlOf } from '../../testing/page.ts';
import { hostedFiles, serve } from '../../testing/static-server.ts';
import { mixedPage, PATIENCE, SIZE } from './fixture.ts';

const MARKUP = '<img/src=x/onerror=alert(1)></script><blink>';
const HOSTILE_IDS = [MARKUP, 'a/b?c=d&e#f%20g', '__proto__', '"quoted\'(é☃).'];

const PLACES = {
  'a file': async (html) => fileUrlOf(html),
  'a server': async (html) => (await serve(hostedFiles(html))).url,
};

function hostilePage() {
  const lines = (line) => HOSTILE_IDS.map((id) => `${line(id).join('\t')}\n`).join('');
  const files = {
    'vectors.tsv': lines((id) => ['V', id, MARKUP, 'length', 'ab']),
    'expected.tsv': `#F\tverdict\tlength\n${lines((id) => ['R', id, MARKUP, '1', `note ${MARKUP}`])}`,
  };
  return buildPage(['suite'], lengthSuite(0, { title: MARKUP, description: MARKUP }, files));
}

describeInBrowsers('exploring', (page) => {
  const gridIds = () => page.texts('.grid tbody th a');
  const expectGrid = (ids) => expect.poll(gridIds, PATIENCE).toEqual(ids);
  const travel = (steps) => page.browser.evaluate((delta) => history.go(delta), steps);

  test.for(Object.keys(PLACES))('copied links reopen their place, from %s', async (place) => {
    const url = await PLACES[place](await mixedPage());
    await page.open(`${url}#/length/v7`);
    await page.shows(/First difference at .*\b7\b/, '.first-difference');
    expect(await page.copied('Copy link')).toBe(`${url}#/length/v7`);
    const toField = await page.copied('Copy link to verdict');

    await page.clickText('Payload');
    await page.shows('Choose a byte');
    await page.browser.click('.bytes [data-slot="5"]');
    const toByte = await page.copied('Copy link to this byte');
    expect(toByte).toBe(`${url}#/length/v7?offset=5`);

    await page.open(toField);
    await page.shows('verdict', '[data-linked] dt');
    await page.open(toByte);
    await page.shows('ab', '.bytes .chosen[data-slot="5"]');
  });

  test('back and forward keep the filter and the vector', async () => {
    await page.openHtml(await mixedPage(), '#/length');
    await page.clickText('2 fail');
    await expectGrid(['v7', 'v40']);
    await page.clickText('v40');
    await page.shows('v40', 'h1');
    await travel(-1);
    await expectGrid(['v7', 'v40']);
    await travel(1);
    await page.shows('v40', 'h1');
  });

  test('an unknown id suggests near ones', async () => {
    await page.openHtml(await mixedPage(), '#/lenght/v400');
    await page.shows('There is no such suite', 'h1');
    await page.browser.click('[aria-label="Near ids"] a');
    await page.shows('There is no such vector', 'h1');
    await page.clickText('v40');
    await page.shows('odd one out');
  });

  test('the grid draws only the rows in view, and says which columns are live', async () => {
    await page.openHtml(await mixedPage(), '#/length');
    await page.shows('v0', '.grid');
    expect((await gridIds()).length).toBeLessThan(SIZE);
    await page.shows(/js.*live.*other.*live.*spec.*recorded/, '.grid thead');
  });

  test('search, status and group narrow the grid together', async () => {
    await page.openHtml(await mixedPage(), '#/length?status=fail,known');
    await expectGrid(['v7', 'v9', 'v40']);
    await page.browser.click('[aria-label="Group"] [value="g1"]');
    await expectGrid(['v7', 'v9']);
    await page.browser.type('[type="search"]', 'twelves');
    await page.shows('No vector matches');
    await page.clickText('Clear the filters');
    await page.browser.type('[type="search"]', 'twelves');
    await expectGrid(['v12']);
    await expect.poll(() => page.fragment(), PATIENCE).toBe('#/length?q=twelves');
  });

  test('a payload and the bytes behind an answer can be downloaded', async () => {
    await page.openHtml(await mixedPage(), '#/length/v7');
    expect((await page.download('Download the bytes of other')).bytes).toEqual(Buffer.alloc(8));
    await page.clickText('Payload');
    const { bytes } = await page.download('Download the bytes of payload');
    expect(bytes).toEqual(Buffer.alloc(7, 0xab));
  });

  test('hostile ids, values and notes stay text, and their links work', async () => {
    const injected = () => page.texts('blink, img[src^="x"]');
    await page.openHtml(await hostilePage());
    await page.shows(MARKUP, 'main');
    expect(await injected()).toEqual([]);
    for (const id of HOSTILE_IDS) {
      await page.go('#/length');
      await expectGrid(HOSTILE_IDS);
      expect(await injected()).toEqual([]);
      await page.clickText(id);
      await page.shows(`note ${MARKUP}`, '.answers');
      expect(await page.texts('h1')).toEqual([id]);
      expect(await injected()).toEqual([]);
    }
  });
});
