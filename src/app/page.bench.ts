import { execFileSync } from 'node:child_process';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { whyUnavailable } from '../host/browser/installed.ts';
import { launch } from '../host/browser/launch.ts';
import type { Browser } from '../host/browser/session.ts';
import { scratchDirectory } from '../host/node/cleanup.ts';
import { builtInSuiteIds } from '../pack/folder.ts';
import { packagePath } from '../host/node/package-root.ts';
import { printRow, report, skip } from '../testing/benchmark.ts';
import { RECORDINGS, writeLargeCorpus } from '../testing/large-corpus.ts';

const PAGE = packagePath('dist', 'index.html');
const MOST_TASK_MS = 50;
const VISITS = 3;
/** Wrong on one vector in 64, so that the grid has red rows to find and to draw. */
const MODULE = `export function evaluate({ payload }) {
  const head = payload.subarray(0, payload[0] < 4 ? 31 : 32);
  return { fields: { verdict: 'OK', head: Array.from(head, (byte) => byte.toString(16).padStart(2, '0')).join('') } };
}`;

function buildLargePage(size: number): string {
  const { path } = scratchDirectory();
  writeLargeCorpus(path, size);
  const implementations = [
    { name: 'js', module: 'js.mjs' },
    { name: 'recorded', recording: `${RECORDINGS[0]}.tsv` },
  ];
  const manifest = {
    id: 'large',
    fields: ['verdict', 'head'],
    vectors: ['vectors.tsv'],
    implementations,
  };
  writeFileSync(join(path, 'js.mjs'), MODULE);
  return buildPage(path, manifest);
}

/** 30 recordings, each wrong on a share of its own, against an expected one, in 100 groups. */
function buildScoreboard(size: number): string {
  const { path } = scratchDirectory();
  const rows = [...Array(size).keys()];
  const write = (name: string, lines: string[]): void =>
    writeFileSync(join(path, name), lines.join('\n') + '\n');
  write(
    'vectors.tsv',
    rows.map((row) => `V\tvector-${row}\tgroup-${Math.floor((row * 100) / size)}\top\t00`),
  );
  const implementations = [...Array(31).keys()].map((at) => {
    const isWrong = (row: number): boolean =>
      (row * (at + 7)) % 997 < at * (Math.floor(row / 100 + at) % 4);
    const answers = rows.map(
      (row) => `R\tvector-${row}\tOK\t${isWrong(row) ? 'wrong' : 'right'} ${row}`,
    );
    write(`${at}.tsv`, ['#F\tverdict\tvalue', ...answers]);
    return {
      name: at ? `implementation-${at}` : 'spec',
      recording: `${at}.tsv`,
      expected: at === 0,
    };
  });
  return buildPage(path, {
    id: 'board',
    fields: ['verdict', 'value'],
    vectors: ['vectors.tsv'],
    implementations,
  });
}

function buildPage(path: string, manifest: object): string {
  const page = join(path, 'page.html');
  writeFileSync(join(path, 'suite.json'), JSON.stringify(manifest));
  execFileSync(
    process.execPath,
    [packagePath('dist', 'lockstep.js'), 'build', path, '--out', page],
    { stdio: 'pipe' },
  );
  return page;
}

/**
 * Runs in the page, through its load and its run, and then scrolls and filters each suite. Chromium
 * reports only the tasks of 50 ms or more, so 0 means that there was none.
 */
async function longestTask(suites: string[]): Promise<number> {
  let longest = 0;
  new PerformanceObserver((list) => {
    longest = Math.max(longest, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask', buffered: true });
  const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
  while (document.documentElement.dataset.run !== 'done') await pause(50);
  for (const suite of suites) {
    const board = [
      '',
      'find=1',
      'failing=1',
      'implementation=implementation-30',
      'column=implementation-30&outcome=fail',
    ];
    const rows = ['tab=vectors', 'status=fail', 'q=1', 'q=bytes', 'q=nowhere', 'tab=vectors'];
    for (const query of [...(suite === 'board' ? board : ['']), ...rows]) {
      location.hash = `#/${suite}?${query}`;
      do await pause(400);
      while (
        document.querySelector('[aria-busy="true"]') ||
        !document.querySelector('.grid, .scoreboard')
      );
      const grid = document.querySelector('.grid, .heat') ?? document.documentElement;
      for (let step = 1; step <= 10; step++) {
        grid.scrollTop = (grid.scrollHeight * step) / 10;
        await pause(20);
      }
    }
  }
  await pause(100);
  return longest;
}

async function reportTasks(
  browser: Browser,
  work: string,
  path: string,
  suites: string[],
): Promise<void> {
  const longest: number[] = [];
  for (let visit = 0; visit < VISITS; visit++) {
    await browser.goto('about:blank');
    await browser.goto(pathToFileURL(path).href);
    longest.push(await browser.evaluate(longestTask, suites));
  }
  const each = `${longest.map((ms) => (ms === 0 ? 'under 50' : ms)).join(', ')} ms in turn`;
  const row = `Longest main-thread task in Chromium, ${work}`;
  const best = Math.min(...longest);
  if (best > 0) report(row, best, ' ms', { atMost: MOST_TASK_MS }, each);
  else printRow(row, 'under 50 ms', `≤ ${MOST_TASK_MS}`, each);
}

report('`dist/index.html`', statSync(PAGE).size / 1e6, ' MB', { atMost: 2.4 });

const obstacle = whyUnavailable('chromium');
if (obstacle) skip('Longest main-thread task', obstacle);
else {
  const browser = await launch('chromium');
  try {
    await browser.resize(1280, 900);
    await reportTasks(browser, 'built-in suites', PAGE, builtInSuiteIds());
    await reportTasks(browser, '100,000 rows', buildLargePage(100_000), ['large']);
    await reportTasks(browser, 'a scoreboard of 30 by 10,000', buildScoreboard(10_000), ['board']);
  } finally {
    await browser.close();
  }
}
