import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BROWSER_NAMES, whyUnavailable } from '../../host/browser/installed.ts';
import { freePort, launch, startWebKitDriver } from '../../host/browser/launch.ts';
import { retry } from '../../host/browser/transport.ts';
import { callWebDriver } from '../../host/browser/webdriver.ts';
import { Workspace } from '../../host/browser/workspace.ts';
import { evalFlag, lengthModule, lengthSuite, wasiFixture } from '../../testing/length-suite.ts';
import { isInstalled, notPassing, Sandbox } from '../../testing/program.ts';

const wrongInBrowsers = lengthModule(`if (length === 3 && !globalThis.process) length++;`);
const faultySuite = () => new Sandbox(lengthSuite(6, {}, { 'js.mjs': wrongInBrowsers }));

async function startDriver() {
  const workspace = new Workspace();
  onTestFinished(() => workspace.remove());
  const port = await freePort();
  await workspace.start('chromedriver', [`--port=${port}`]);
  const url = `http://127.0.0.1:${port}`;
  await retry(() => callWebDriver(url, 'GET', '/status'));
  return url;
}

/** Stands before a driver as Selenium does, and reports a crash for any page that holds `fatal`. */
async function startGrid(driver, sandbox, fatal) {
  const uploads = [];
  const answer = async (request, response) => {
    const body = await text(request);
    if (request.url.endsWith('/se/file')) {
      const name = `upload ${uploads.length}.html`;
      uploads.push(name);
      sandbox.write({
        [name]: Object.values(unzipSync(Buffer.from(JSON.parse(body).file, 'base64')))[0],
      });
      return response.end(JSON.stringify({ value: join(sandbox.path, name) }));
    }
    const reply = await fetch(driver + request.url, { method: request.method, body: body || null });
    const answer = await reply.text();
    const crashed = answer.includes(`\\"${fatal}\\"`);
    response.statusCode = crashed ? 500 : reply.status;
    response.end(crashed ? '{"value":{"error":"tab crashed"}}' : answer);
  };
  const server = createServer((request, response) => void answer(request, response)).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  onTestFinished(() => server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, uploads };
}

describe.each(BROWSER_NAMES)('--browser %s', (name) => {
  test.skipIf(whyUnavailable(name))('runs the modules there, and the commands here', async () => {
    const sandbox = faultySuite();
    expect((await sandbox.run('suite')).status).toBe(0);
    const { status, report, suite } = await sandbox.run(
      'suite',
      '--browser',
      name,
      ...evalFlag('c'),
    );
    expect([status, notPassing(suite)]).toEqual([1, { v3: 'fail' }]);
    expect(Object.keys(suite.rows[3].answers)).toEqual(['js', 'spec', 'c']);
    expect(report.environment.runtime.toLowerCase()).toContain(name);
  });
});

test.skipIf(!isInstalled('go')).for(['node', ...BROWSER_NAMES])(
  'a WASI program can sleep in %s',
  async (name, { skip }) => {
    skip(name !== 'node' && Boolean(whyUnavailable(name)));
    const implementations = [
      { name: 'go', wasi: 'go.wasm' },
      { name: 'spec', recording: 'expected.tsv' },
    ];
    const files = { 'go.wasm': wasiFixture('sleeper') };
    const sandbox = new Sandbox(lengthSuite(1, { implementations }, files));
    const { suite } = await sandbox.run('suite', ...(name === 'node' ? [] : ['--browser', name]));
    expect(suite.counts.pass).toBe(1);
  },
);

test.skipIf(whyUnavailable('webkit'))(
  'WebKitWebDriver knows what --browser webkit asks for',
  async () => {
    const workspace = new Workspace();
    onTestFinished(() => workspace.remove());
    const url = await startWebKitDriver(workspace);
    const { suite, report } = await faultySuite().run(
      'suite',
      '--webdriver',
      url,
      '--browser',
      'webkit',
    );
    expect(notPassing(suite)).toEqual({ v3: 'fail' });
    expect(report.environment.runtime).toContain('WebKit');
  },
);

describe.skipIf(whyUnavailable('chromium'))('with Chromium', () => {
  test('--timeout holds in the page', async () => {
    const hanging = lengthModule('while (length === 1);');
    const sandbox = new Sandbox(lengthSuite(3, {}, { 'js.mjs': hanging }));
    const { suite } = await sandbox.run('suite', '--browser', 'chromium', '--timeout', '3');
    expect(notPassing(suite)).toEqual({ v1: 'error' });
    expect(suite.rows[1].answers.js.error).toBe('timed out: no answer for 3 s');
  });

  test('--webdriver uses a bare driver on this machine', async () => {
    const { status, suite } = await faultySuite().run('suite', '--webdriver', await startDriver());
    expect([status, notPassing(suite)]).toEqual([1, { v3: 'fail' }]);
  });

  test('--webdriver uploads the page to a grid, and a crashed tab costs one row', async () => {
    const sandbox = faultySuite();
    const { url, uploads } = await startGrid(await startDriver(), sandbox, 'v5');
    const { suite } = await sandbox.run('suite', '--webdriver', url);
    expect(notPassing(suite)).toEqual({ v3: 'fail', v5: 'error' });
    expect(suite.rows[5].answers.js.error).toContain('the browser failed: tab crashed');
    expect(uploads.length).toBeGreaterThan(1);
  });

  test('--format html is the explorer on the recorded run, and evaluates nothing', async () => {
    const sandbox = faultySuite();
    const flags = ['suite', ...evalFlag('c', 'wrong', '4')];
    const { suite } = await sandbox.run(...flags);
    const written = await sandbox.lockstep('run', ...flags, '--format', 'html', '--out', 'r.html');
    expect([written.status, notPassing(suite)]).toEqual([1, { v4: 'fail' }]);

    const browser = await launch('chromium');
    onTestFinished(() => browser.close());
    await browser.goto(`${pathToFileURL(join(sandbox.path, 'r.html')).href}#/length/v4`);
    await browser.waitFor(() => document.documentElement.dataset.run === 'done');
    const shown = await browser.evaluate(() => window.lockstep.report());
    expect(shown.suites[0].rows).toEqual(suite.rows);
    expect(shown.environment.runtime).toContain('Node');
    expect(await browser.evaluate(() => document.querySelector('h1').textContent)).toContain('v4');
  });
});

test('a WebDriver server that is not there is bad usage', async () => {
  const url = `http://127.0.0.1:${await freePort()}`;
  const { status, stderr } = await faultySuite().lockstep('run', 'suite', '--webdriver', url);
  expect([status, stderr]).toEqual([2, expect.stringContaining('cannot reach WebDriver')]);
});
