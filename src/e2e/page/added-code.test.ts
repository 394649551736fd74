import { expect, test } from 'vitest';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { lengthCorpus, lengthModule, wasiFixture } from '../../testing/length-suite.ts';
import { fileUrlOf } from '../../testing/page.ts';
import { notPassing } from '../../testing/program.ts';
import { serve } from '../../testing/static-server.ts';
import { lengthPage, PATIENCE, SIZE } from './fixture.ts';
import { addedReport, choose, columnNames, drop, keptValues, pick } from './visitor.ts';

/** Tries each way out, and gives the names of those that worked as its note. */
function probingModule(url: string): string {
  return `const url = ${JSON.stringify(url)};
  const event = (target, name) => new Promise((resolve, reject) => {
    target['on' + name] = resolve;
    target.onerror = reject;
  });
  const routes = {
    fetch: () => fetch(url + 'probe-fetch', { mode: 'no-cors' }),
    import: () => import(url + 'probe.js'),
    importScripts: () => importScripts(url + 'probe.js'),
    socket: () => event(new WebSocket(url.replace('http', 'ws') + 'probe-socket'), 'open'),
    events: () => event(new EventSource(url + 'probe-events'), 'open'),
    worker: () => event(new Worker(url + 'probe.js'), 'message'),
    xhr() {
      const request = new XMLHttpRequest();
      request.open('GET', url + 'probe-xhr', false);
      request.send();
    },
    async storage() {
      const { target } = await event(indexedDB.open('lockstep'), 'success');
      target.result.transaction('values');
    },
    arithmetic: () => 1 + 1,
  };
  const worked = Promise.all(Object.entries(routes).map(async ([name, route]) => {
    try { await route(); return [name]; } catch { return []; }
  }));
  let calls = 0;
  export async function evaluate({ payload }) {
    const note = 'call ' + ++calls + ', worked: ' + (await worked).flat().join() + '.';
    return { fields: { verdict: 'OK', length: String(payload.length) }, note };
  }`;
}

describeInBrowsers('code that a visitor adds', (page) => {
  test('a module runs only after consent, and again after a reload', async () => {
    await page.openHtml(await lengthPage());
    const chatty = `postMessage({ result: 1 }); onmessage = null; if (length === 4) length = 'é';`;
    const files = { 'mine.txt': lengthModule(chatty) };
    await pick(page, files);
    await page.shows(/Run this code\?.*no network.*WebKit.*spinning WebAssembly/s, 'dialog');
    expect(await page.axeViolations()).toEqual([]);
    await page.clickText('Cancel');
    expect(await page.texts('dialog, .added .suites')).toEqual([]);
    expect(await keptValues(page, 'added ')).toEqual([]);

    await pick(page, files);
    await page.clickText('Run it');
    const added = await addedReport(page);
    expect(added.implementations.at(-1)).toMatchObject({ name: 'mine', kind: 'live' });
    expect(notPassing(added)).toEqual({ v4: 'fail' });
    expect(added.rows[4].answers.mine.fields.length).toBe('é');
    expect(await page.fragment()).toBe('#/~with-length');
    await page.reload();
    expect(await addedReport(page)).toEqual(added);
    expect(columnNames((await page.report()).suites[0])).not.toContain('mine');
  });

  for (const place of ['hosted', 'a file']) {
    test(`a module reaches neither the network nor the storage of a page that is ${place}`, async () => {
      const html = await lengthPage();
      const site = await serve({ 'index.html': html, 'probe.js': 'postMessage(1)' });
      await page.open(place === 'hosted' ? site.url : fileUrlOf(html));
      await expect.poll(() => keptValues(page, ''), PATIENCE).not.toEqual([]);
      await drop(page, { 'probe.mjs': probingModule(site.url) });
      await page.clickText('Run it');
      const added = await addedReport(page);
      expect(added.rows[3].answers.probe.note).toBe('call 4, worked: arithmetic.');
      // A vector's view evaluates it again, on other workers.
      await page.go('#/~with-length/v3?field=length');
      await page.shows('call 1, worked: arithmetic.');
      expect(site.requests.filter((path) => path.includes('probe'))).toEqual([]);
    });
  }

  test('a module that spins loses one row, and one that cannot load says why', async () => {
    await page.openHtml(await lengthPage('', {}, ['--timeout', '3']));
    await drop(page, { 'slow.mjs': lengthModule('while (length === 20);') });
    await page.clickText('Run it');
    const added = await addedReport(page);
    expect(notPassing(added)).toEqual({ v20: 'error' });
    expect(added.rows[20].answers.slow.error).toContain('timed out');

    await drop(page, { 'slow.mjs': `import './more.js';\n${lengthModule()}` });
    await page.clickText('Run it');
    const { error } = (await addedReport(page)).rows[0].answers.slow;
    expect(error).toMatch(/^cannot start: .*must be one file/s);
    expect(error).not.toContain('data:');
  });

  test('a module joins a corpus without a suite, once its fields are named', async () => {
    await page.openHtml(await lengthPage());
    await drop(page, {
      'v.tsv': 'V\ta\tg\tcount\t0102\n',
      'r.tsv': 'R\ta\tOK\t2\n',
      'm.mjs': lengthModule(),
    });
    await choose(page, 'No suite');
    await page.shows('No #F line names the fields', 'dialog');
    await page.browser.type('dialog input', 'verdict, length');
    await page.clickText('Run it');
    const added = await addedReport(page);
    expect([added.id, columnNames(added), added.counts.pass]).toEqual(['vectors', ['m', 'r'], 1]);
  });

  test('a Go evaluator built for wasip1 is a live column', async ({ skip }) => {
    const program = wasiFixture('crash') ?? skip('Go is not installed');
    await page.openHtml(await lengthPage());
    await pick(page, { 'go.wasm': program });
    await page.clickText('Run it');
    const added = await addedReport(page);
    expect([columnNames(added).at(-1), added.counts.pass]).toEqual(['go', SIZE]);

    // The fixture panics at 333 bytes.
    const vectors = lengthCorpus(335)['vectors.tsv'].split('\n').slice(332).join('\n');
    await pick(page, { 'long.tsv': vectors, 'go.wasm': program });
    await choose(page, 'length');
    await page.clickText('Run it');
    const long = await addedReport(page);
    expect(notPassing(long)).toEqual({ v333: 'error' });
    expect(long.rows[1].answers.go.error).toContain('planted crash');
  });
});
