import { expect, test } from 'vitest';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { buildPage, withWorkerPrelude } from '../../testing/built-page.ts';
import { lengthModule, lengthSuite } from '../../testing/length-suite.ts';
import { fileUrlOf } from '../../testing/page.ts';
import { notPassing } from '../../testing/program.ts';
import { serve } from '../../testing/static-server.ts';
import { lengthPage, MIXED, mixedPage, PATIENCE, SIZE } from './fixture.ts';

describeInBrowsers('a run', (page) => {
  const suite = async () => (await page.report()).suites[0];
  const marks = () =>
    page.browser.evaluate(() => performance.getEntriesByType('mark').map(({ name }) => name));

  test('starts by itself, says what it checked, and marks its progress', async () => {
    await page.openHtml(await lengthPage());
    await page.shows(/^No failures in \w+/, 'h1');
    await page.shows(`${SIZE} vectors of length through 2 implementations`);
    expect((await suite()).counts.pass).toBe(SIZE);
    expect(await marks()).toEqual([
      'lockstep:first-result',
      'lockstep:suite:length',
      'lockstep:done',
    ]);
  });

  test('puts what was not answered above the verdict', async () => {
    await page.openHtml(await mixedPage());
    expect(notPassing(await suite())).toEqual(MIXED);
    await page.shows(/NOT ANSWERED.*no twelves.*3 vectors fail in/s, 'main');
  });

  test('lists failures by cause, the new before those that its engine is known for', async () => {
    const implementations = [
      { name: 'js', module: 'js.mjs' },
      { name: 'other', module: 'other.mjs', platform: true },
      { name: 'spec', recording: 'expected.tsv' },
    ];
    const files = {
      'js.mjs': lengthModule('if (length === 19) length++;'),
      'other.mjs': lengthModule('if ([10, 11, 12, 40].includes(length)) length++;'),
      'seen.tsv': `S\t${page.name}\tv1*\twrong\tIt miscounts under §1.2. The rest is long.\nS\t${page.name}\tv3\tcrash\tIt dies.\n`,
    };
    const folder = lengthSuite(SIZE, { implementations, sightings: 'seen.tsv' }, files);
    await page.openHtml(await buildPage(['suite'], folder));
    await page.shows('3 failures show a defect that was seen before');
    await expect
      .poll(() => page.texts('.problems p'), PATIENCE)
      .toEqual([
        'js differs from the others on length',
        'v19',
        'other differs from the others on length',
        'v40',
        'It miscounts under §1.2.',
        'v10 and 2 more',
      ]);
    await page.shows(/^Not run: 1 vector known to crash.*v3$/, '.callout');
    expect(await page.axeViolations()).toEqual([]);
  });

  test('puts what was not compared above the verdict', async () => {
    const implementations = [{ name: 'js', module: 'js.mjs' }];
    await page.openHtml(await lengthPage('', { implementations }));
    await page.shows(new RegExp(`NOT COMPARED.*${SIZE} vectors fail in`, 's'), 'main');
  });

  test('loses one row to each vector that throws, spins or never settles', async () => {
    const faults = `if (length === 3) throw new Error('no threes');
      while (length === 20);
      if (length === 60) await new Promise(() => {});`;
    await page.openHtml(await lengthPage(faults, {}, ['--timeout', '3']));
    const result = await suite();
    expect(notPassing(result)).toEqual({ v3: 'error', v20: 'error', v60: 'error' });
    expect(result.counts.pass).toBe(SIZE - 3);
    expect(result.rows[3].answers.other.error).toContain('no threes');
    expect(result.rows[20].answers.js.fields.length).toBe('20');
  });

  test('stops without a verdict, and runs again from the start', async () => {
    const stall = 'if (length === 50 && self.stalls) await new Promise(() => {});';
    const html = await lengthPage(stall, {}, ['--timeout', '600']);
    await page.visit(fileUrlOf(withWorkerPrelude(html, 'self.stalls = true')));
    await page.shows(/^Checking/, 'h1');
    await page.clickText('Stop');
    await page.untilRun('stopped');
    await page.shows('Stopped before a verdict', 'h1');
    expect(await page.texts('button:disabled')).toContain('Export JSON');
    expect(await marks()).not.toContain('lockstep:done');

    // With the real Blob back, new workers get no prelude.
    await page.browser.evaluate(() => void (window.Blob = Object.getPrototypeOf(window.Blob)));
    await page.clickText('Run again');
    await page.shows('No failures', 'h1');
    expect((await suite()).counts.pass).toBe(SIZE);
  });

  test('gives an implementation no network', async () => {
    const site = await serve({});
    const call = `if (length === 5) await fetch(self.address, { mode: 'no-cors' });`;
    site.files['index.html'] = withWorkerPrelude(
      await lengthPage(call),
      `self.address = '${site.url}leak'`,
    );
    await page.open(site.url);
    expect(site.requests).not.toContain('leak');
    expect(notPassing(await suite())).toEqual({ v5: 'error' });
  });

  test('is untouched by "Show me a failure"', async () => {
    await page.openHtml(await lengthPage());
    const before = await page.report();
    await page.clickText('Show me a failure');
    await page.shows('SIMULATED FAULT', 'header');
    await page.shows('odd one out');
    expect(await page.report()).toEqual(before);

    await page.clickText('Back to the real results');
    await page.shows('No failures', 'h1');
    expect((await page.texts('header')).join()).not.toContain('SIMULATED');
    expect(JSON.parse((await page.download('Export JSON')).text)).toEqual(before);
  });

  test('is exported as JSON, and as Markdown with a link to each failure', async () => {
    await page.openHtml(await mixedPage());
    const report = await page.report();
    const json = await page.download('Export JSON');
    expect([json.name, JSON.parse(json.text)]).toEqual(['lockstep.json', report]);

    const { name, text } = await page.download('Export Markdown');
    expect(name).toBe('lockstep.md');
    for (const part of ['#/length/v7', '#/length/v40', 'no twelves']) expect(text).toContain(part);
    expect(text).not.toContain('file://');
  });
});
