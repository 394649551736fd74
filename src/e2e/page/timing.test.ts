import { expect, test } from 'vitest';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { buildPage } from '../../testing/built-page.ts';
import { lengthModule, lengthSuite } from '../../testing/length-suite.ts';

const implementations = [
  { name: 'js', module: 'js.mjs' },
  { name: 'other', module: 'other.mjs' },
];
const files = { 'other.mjs': lengthModule('if (length === 3) length++;') };

describeInBrowsers('timing', (page) => {
  test('refuses where the answers differ, and charts the rest on request', async () => {
    const html = await buildPage(['suite'], lengthSuite(6, { implementations }, files));
    await page.openHtml(html, '#/length?tab=timing');
    await page.browser.type('.timing input', '50');
    await page.clickText('Start timing');
    expect(await page.shows('the answers differ on 1 vector', '.callout')).toContain('v3');
    expect(await page.texts('.timing-chart')).toEqual([]);

    await page.clickText('Time the others');
    await page.shows('Left out, because the answers differ: 1 vector (v3)');
    expect((await page.texts('.timing-chart dt')).sort()).toEqual(['js', 'other']);
    expect(await page.axeViolations()).toEqual([]);
    const exported = JSON.parse((await page.download('Export the timing')).text);
    expect(exported).toMatchObject({ format: 1, vectors: 5, repeats: 50, runs: 5 });
  });
});
