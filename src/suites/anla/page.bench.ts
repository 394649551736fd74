import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import type { Report } from '../../core/report/report.ts';
import { whyUnavailable } from '../../host/browser/installed.ts';
import { launch } from '../../host/browser/launch.ts';
import type { Browser } from '../../host/browser/session.ts';
import { builtInSuiteIds } from '../../pack/folder.ts';
import { packagePath } from '../../pack/package-root.ts';
import { race, reportCost, skip } from '../../testing/benchmark.ts';
import { CONTENT_TYPES } from '../../testing/content-types.ts';
import { NO_UPSTREAM, scratchCopy, UPSTREAM } from './testing/upstream.ts';

const BROWSERS = [
  { name: 'chromium', title: 'Chromium', mostForOne: 0.9, mostForAll: 3.5 },
  { name: 'firefox', title: 'Firefox', mostForOne: 1.5, mostForAll: 6 },
] as const;
const SUITES = builtInSuiteIds().length;
const DEMO_ASSERTIONS = '76';
/** The demo sets an attribute at its verdict. This turns that into a mark like ours. */
const MARK_VERDICT = `<script>new MutationObserver(() => performance.mark('verdict'))
  .observe(document.documentElement, { attributeFilter: ['data-demo'] })</script>`;

function buildDemo(checkout: string): string {
  const site = join(scratchCopy(checkout), 'site');
  execFileSync('python3', ['build.py'], { cwd: site, stdio: 'pipe' });
  return join(site, 'dist');
}

/** Serves both pages while `visit` runs. Each new port is a new origin, for which nothing is kept. */
async function onNewOrigin(
  demo: string,
  visit: (origin: string) => Promise<number>,
): Promise<number> {
  const server = createServer(({ url = '' }, response) => {
    const path = new URL(url, 'http://127.0.0.1').pathname.replace(/\/$/, '/index.html');
    const ours = /^\/lockstep\/(.*)/.exec(path)?.[1];
    const file = ours ? packagePath('dist', ours) : join(demo, path);
    if (!existsSync(file)) return void response.writeHead(404).end();
    const bytes = readFileSync(file);
    const type = CONTENT_TYPES[extname(file)] ?? '';
    response.writeHead(200, { 'cache-control': 'no-store', 'content-type': type });
    const isDemo = path === '/demo/index.html';
    response.end(isDemo ? String(bytes).replace('</head>', `${MARK_VERDICT}</head>`) : bytes);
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

async function visitDemo(browser: Browser, origin: string): Promise<number> {
  await browser.goto(`${origin}/demo/`);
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

async function visitPage(browser: Browser, origin: string): Promise<[one: number, all: number]> {
  await browser.goto(`${origin}/lockstep/#/`);
  const all = await timeOfMark(browser, 'lockstep:done');
  const one = await timeOfMark(browser, 'lockstep:suite:anla');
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

const demo = UPSTREAM && buildDemo(UPSTREAM);
for (const { name, title, mostForOne, mostForAll } of BROWSERS) {
  const [oneRow, allRow] = ["the ANLA suite's verdict", `the verdict of all ${SUITES} suites`].map(
    (end) => `Navigation to ${end} in ${title}, against ANLA's demo`,
  ) as [string, string];
  const obstacle = whyUnavailable(name);
  if (!demo || obstacle) {
    for (const row of [oneRow, allRow]) skip(row, obstacle ?? NO_UPSTREAM);
    continue;
  }
  const browser = await launch(name);
  try {
    let one = Infinity;
    const { theirs, all } = await race({
      theirs: () => onNewOrigin(demo, (origin) => visitDemo(browser, origin)),
      all: () =>
        onNewOrigin(demo, async (origin) => {
          const [first, last] = await visitPage(browser, origin);
          one = Math.min(one, first);
          return last;
        }),
    });
    reportCost(oneRow, one, theirs, mostForOne);
    reportCost(allRow, all, theirs, mostForAll);
  } finally {
    await browser.close();
  }
}
