import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import type { Report } from '../formats/report.ts';
import { whyUnavailable } from '../host/browser/installed.ts';
import { launch } from '../host/browser/launch.ts';
import type { Browser } from '../host/browser/session.ts';
import { builtInSuiteIds } from '../pack/folder.ts';
import { packagePath } from '../host/node/package-root.ts';
import { outsideValue, race, reportCost, skip } from '../testing/benchmark.ts';
import { CONTENT_TYPES } from '../testing/content-types.ts';

const BROWSERS = [
  { name: 'chromium', title: 'Chromium', targets: { anla: 0.6, platform: 1.5, all: 3 } },
  { name: 'firefox', title: 'Firefox', targets: { anla: 1.5, platform: undefined, all: 4.5 } },
] as const;
const SUITES = builtInSuiteIds().length;
const DEMO_ASSERTIONS = '76';
/** The demo sets an attribute at its verdict. This turns that into a mark like ours. */
const MARK_VERDICT = `<script>new MutationObserver(() => performance.mark('verdict'))
  .observe(document.documentElement, { attributeFilter: ['data-demo'] })</script>`;

const NO_DEMO = "needs `--outside anla-demo=URL`, a served copy of ANLA's demo";

interface Reply {
  status: number;
  type?: string;
  body?: string | Uint8Array;
}

const demoFiles = new Map<string, Promise<Reply>>();

/** Each is fetched once, so that the demo's host and the network are no part of its time. */
function demoFile(demo: URL, path: string): Promise<Reply> {
  const copy = async (): Promise<Reply> => {
    const response = await fetch(demo.origin + path);
    const type = response.headers.get('content-type') ?? '';
    const body = type.startsWith('text/html')
      ? (await response.text()).replace('</head>', `${MARK_VERDICT}</head>`)
      : new Uint8Array(await response.arrayBuffer());
    return { status: response.status, type, body };
  };
  if (!demoFiles.has(path)) demoFiles.set(path, copy());
  return demoFiles.get(path)!;
}

async function ourFile(path: string): Promise<Reply> {
  const file = packagePath('dist', path.slice(1) || 'index.html');
  return { status: 200, type: CONTENT_TYPES[extname(file)], body: await readFile(file) };
}

/** Where the demo is after any redirect, which its relative links depend on. */
async function locateDemo(url: string): Promise<URL> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answers with status ${response.status}`);
  if (!(await response.text()).includes('</head>')) throw new Error(`${url} is not a page`);
  return new URL(response.url);
}

/** Serves a page while `visit` runs. Each new port is a new origin, for which nothing is kept. */
async function onNewOrigin(
  fileAt: (path: string) => Promise<Reply>,
  visit: (origin: string) => Promise<number>,
): Promise<number> {
  const server = createServer(({ url = '' }, response) => {
    const send = ({ status, type = '', body }: Reply): void =>
      void response
        .writeHead(status, { 'cache-control': 'no-store', 'content-type': type })
        .end(body);
    fileAt(new URL(url, 'http://127.0.0.1').pathname).then(send, () => send({ status: 404 }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await visit(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    server.close().closeAllConnections();
  }
}

/** Milliseconds from the start of navigation. It waits in the page, since polling would cost time. */
function timeOfMark(browser: Browser, mark: string): Promise<number> {
  const wait = (name: string): Promise<number> =>
    new Promise((resolve) => {
      new PerformanceObserver((list) => {
        for (const { startTime } of list.getEntriesByName(name)) resolve(startTime);
      }).observe({ type: 'mark', buffered: true });
    });
  return browser.evaluate(wait, mark);
}

async function visitDemo(browser: Browser, url: string): Promise<number> {
  await browser.goto(url);
  const time = await timeOfMark(browser, 'verdict');
  const [demo, demoPassed] = await browser.evaluate(() => {
    const { dataset } = document.documentElement;
    return [dataset.demo, dataset.demoPassed];
  });
  if (demo !== 'pass' || demoPassed !== DEMO_ASSERTIONS) {
    throw new Error(`the demo says ${demo}, with ${demoPassed} assertions passed`);
  }
  await browser.goto('about:blank');
  return time;
}

/** The linked suite runs first and alone. It gives that suite's time, and that of the whole page. */
async function visitPage(
  browser: Browser,
  origin: string,
  linked: string,
): Promise<[one: number, all: number]> {
  await browser.goto(`${origin}/#/${linked}`);
  const all = await timeOfMark(browser, 'lockstep:done');
  const one = await timeOfMark(browser, `lockstep:suite:${linked}`);
  const counts = await browser.evaluate(async () => {
    const { lockstep } = window as unknown as { lockstep: { report(): Report | Promise<Report> } };
    return (await lockstep.report()).suites.map((suite) => suite.counts);
  });
  // A browser's own defects may fail rows, but every row must have been answered.
  const isWhole = counts.every(({ pass, error, unchecked }) => pass > 0 && error + unchecked === 0);
  if (counts.length !== SUITES || !isWhole) {
    throw new Error(`the page did not run everything: ${JSON.stringify(counts)}`);
  }
  await browser.goto('about:blank');
  return [one, all];
}

const given = outsideValue('anla-demo');
const demo = given && (await locateDemo(given));
for (const { name, title, targets } of BROWSERS) {
  const rowOf = (what: string): string =>
    `Navigation to the verdict of ${what} in ${title}, against ANLA's demo`;
  const rows = {
    anla: rowOf('`anla`'),
    platform: rowOf('`platform`'),
    all: rowOf(`all ${SUITES} suites`),
  };
  const obstacle = whyUnavailable(name);
  if (!demo || obstacle) {
    for (const row of Object.values(rows)) skip(row, obstacle ?? NO_DEMO);
    continue;
  }
  const browser = await launch(name);
  try {
    const timeDemo = (): Promise<number> =>
      onNewOrigin(
        (path) => demoFile(demo, path),
        (origin) => visitDemo(browser, origin + demo.pathname),
      );
    // Untimed, to fetch its files.
    await timeDemo();
    let all = Infinity;
    const timeLink = (suite: string) => (): Promise<number> =>
      onNewOrigin(ourFile, async (origin) => {
        const [first, last] = await visitPage(browser, origin, suite);
        all = Math.min(all, last);
        return first;
      });
    const times = await race({
      demo: timeDemo,
      anla: timeLink('anla'),
      platform: timeLink('platform'),
    });
    reportCost(rows.anla, times.anla, times.demo, targets.anla);
    reportCost(rows.platform, times.platform, times.demo, targets.platform);
    reportCost(rows.all, all, times.demo, targets.all);
  } finally {
    await browser.close();
  }
}
