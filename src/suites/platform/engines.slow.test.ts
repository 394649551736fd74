import { describe, expect, test } from 'vitest';
import { failsRun } from '../../model/status.ts';
import { sightingsOf } from '../../model/sightings.ts';
import { suiteCorpus, suiteSpec } from '../../testing/corpus.ts';
import { openSuite } from '../../pack/folder.ts';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { buildPage } from '../../testing/built-page.ts';
import { Sandbox } from '../../testing/program.ts';

const suite = openSuite('platform');
const { ids } = suiteCorpus(suite);

/** The versions in which sightings.tsv was measured, and the vectors that each of them skips. */
const MEASURED = {
  node: { version: '20.20', skipped: /^aes-gcm\.iv\.8-bytes$/ },
  chromium: { version: '156', skipped: /AES-192/ },
  firefox: { version: '153', skipped: /^$/ },
  webkit: { version: '2.50.6', skipped: /^$/ },
};

/** Another version may have fixed a defect or gained one, and neither is a fault of this project. */
function isStrict(engine, version) {
  const isMeasured = `${version}.`.startsWith(`${MEASURED[engine].version}.`);
  return isMeasured || process.env.LOCKSTEP_REQUIRE_BROWSERS === '1';
}

function sighted(engine, kind) {
  const own = suiteSpec(suite)
    .sightings()
    .filter((line) => line.engine === engine && line.kind === kind);
  return ids.filter((id) => sightingsOf(own, id).length > 0);
}

function expectPinnedRows(engine, version, { rows }) {
  const idsWhere = (holds) => rows.filter(holds).map(({ id }) => id);
  const isDecided = ({ answers }) => answers.python.fields.verdict !== 'ANY';
  const skips = (answer) => answer?.fields?.verdict === 'SKIPPED';

  // Whatever the version, the platform is the only column that may be wrong.
  expect(rows.map(({ id }) => id)).toEqual(ids);
  expect(idsWhere((row) => row.withheld)).toEqual(sighted(engine, 'crash'));
  const answered = rows.filter(
    (row) => isDecided(row) && !row.withheld && !skips(row.answers.portable),
  );
  expect(answered.length).toBeGreaterThan(rows.length / 2);
  for (const { id, answers } of answered) {
    expect(answers.portable.fields, id).toEqual(answers.python.fields);
  }

  const red = idsWhere(({ status }) => failsRun(status));
  const pinned = sighted(engine, 'wrong');
  if (isStrict(engine, version)) {
    expect(red).toEqual(pinned);
    expect(idsWhere(({ status }) => status === 'fail')).toEqual(pinned);
    expect(idsWhere((row) => isDecided(row) && skips(row.answers.native))).toEqual(
      ids.filter((id) => MEASURED[engine].skipped.test(id)),
    );
    return;
  }
  const changes = [
    ...red.filter((id) => !pinned.includes(id)).map((id) => `${id} is newly red`),
    ...pinned.filter((id) => !red.includes(id)).map((id) => `${id} is no longer red`),
  ];
  for (const change of changes) process.stderr.write(`${engine} ${version}: ${change}\n`);
}

describe('the platform suite, in Node', () => {
  test('is red exactly where sightings.tsv says', async () => {
    expectPinnedRows('node', process.versions.node, (await new Sandbox().run('platform')).suite);
  });

  test('has no sighting without a vector', () => {
    const idle = suiteSpec(suite)
      .sightings()
      .filter((line) => !ids.some((id) => sightingsOf([line], id)[0]));
    expect(idle).toEqual([]);
  });
});

describeInBrowsers('the platform suite', (page) => {
  const engine = page.name;

  test('is red exactly where sightings.tsv says', async () => {
    await page.openHtml(await buildPage(['platform']));
    expectPinnedRows(engine, page.browser.version, (await page.report()).suites[0]);
  });

  test('gives a bug report that explains the defect, cites the rule and reproduces it', async ({
    skip,
  }) => {
    skip(!isStrict(engine, page.browser.version));
    const [id] = sighted(engine, 'wrong');
    await page.openHtml(await buildPage(['platform']), `#/platform/${id}`);
    await page.shows('To reproduce');
    const report = await page.copied('Copy bug report');
    expect(report).toContain(`### Seen before in ${engine}`);
    expect(report.match(/Seen before/g)).toHaveLength(1);
    expect(report).toMatch(/### The rule\n\n.*\n\nSource: /);
    expect(report).toMatch(/\n {4}const key = await crypto\.subtle\.importKey\("raw", hex\("/);
  });

  test.for(sighted(engine, 'crash'))('still dies of %s, on request', async (id, { skip }) => {
    skip(!isStrict(engine, page.browser.version));
    await page.openHtml(await buildPage(['platform']), `#/platform/${id}`);
    expect(await page.copied('Copy bug report')).toMatch(/known to crash[^]*To reproduce: /);
    const survival = page.browser.evaluate(async () => {
      const buttons = [...document.querySelectorAll('button')];
      buttons.find(({ textContent }) => textContent.includes('Run it anyway')).click();
      while (!document.querySelector('#root').textContent.includes('It was run on request')) {
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
      return 'survived';
    });
    // The driver answers a script whose page has died with an error, or with nothing.
    expect(await survival.catch(() => undefined)).not.toBe('survived');
    await expect(page.fragment()).rejects.toThrow();
    await page.close();
    await page.start();
  });
});
