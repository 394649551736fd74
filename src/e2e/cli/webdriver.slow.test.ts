import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { lengthSuite } from '../../testing/length-suite.ts';
import { Sandbox } from '../../testing/program.ts';

/** Runs against a server that gives these browsers in turn, and in which every page crashes. */
async function runOnGrid(browserNames, ...flags) {
  const asked = [];
  let open = 0;
  const answer = async (request, response) => {
    const body = await text(request);
    let value = null;
    if (request.url === '/session') {
      const browserName = browserNames[asked.length % browserNames.length];
      const { alwaysMatch, firstMatch = [{}] } = JSON.parse(body).capabilities;
      asked.push(firstMatch.map((choice) => ({ ...alwaysMatch, ...choice }).browserName));
      value = { sessionId: 's', capabilities: { browserName, browserVersion: '7.1' } };
      open++;
    } else if (request.method === 'DELETE') open--;
    else if (!request.url.endsWith('/timeouts')) response.statusCode = 500;
    response.end(JSON.stringify({ value }));
  };
  const server = createServer((request, response) => void answer(request, response)).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  onTestFinished(() => server.close());
  const url = `http://127.0.0.1:${server.address().port}`;
  const args = ['run', 'suite', '--webdriver', url, '--format', 'json', ...flags];
  return { ...(await new Sandbox(lengthSuite(2)).lockstep(...args)), asked, open };
}

test('webkit is asked for by its names, and the report names what came', async () => {
  const { asked, stdout } = await runOnGrid(['Safari'], '--browser', 'webkit');
  expect(asked[0]).toEqual(['MiniBrowser', 'safari']);
  expect(JSON.parse(stdout).environment.runtime).toBe('Safari 7.1');
});

test.each([
  ['webkit', 'chrome'],
  ['chromium', 'firefox'],
  ['firefox', 'MiniBrowser'],
])('asked for %s, a server that gives %s is refused', async (wanted, given) => {
  const { status, stderr, open } = await runOnGrid([given], '--browser', wanted);
  expect([status, open]).toEqual([2, 0]);
  expect(stderr).toContain(`asked for ${wanted}, but the WebDriver server gave ${given} 7.1`);
});

test('one report never mixes two browsers', async () => {
  const { status, stderr, open } = await runOnGrid(['chrome', 'firefox']);
  expect([status, open]).toEqual([2, 0]);
  expect(stderr).toContain('gave chrome 7.1 and then firefox 7.1');
});
