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

const MISSING_ENCODINGS = /^single-byte\.index\.(iso-8859-16|x-user-defined)/;
const RAREST_CRYPTO = /^(sha3|argon2|aes-ocb)\./;
const NEWER_CRYPTO = [RAREST_CRYPTO, /^(chacha20-poly1305|ml-dsa|ml-kem)\./];

/** The versions in which sightings.tsv was measured, and the vectors that each of them skips. */
const MEASURED = {
  node: {
    '20.20': [/^aes-gcm\.iv\.8-bytes$/, ...NEWER_CRYPTO, MISSING_ENCODINGS],
    '22.24': [/^aes-gcm\.iv\.8-bytes$/, ...NEWER_CRYPTO, MISSING_ENCODINGS],
    '24.24': [],
  },
  chromium: { '156': [/AES-192/, /^curve448/, RAREST_CRYPTO] },
  firefox: { '153': [/^curve448/, ...NEWER_CRYPTO] },
  webkit: { '2.50.6': [/^curve448|^ecdh\.compressed|from-compressed$/, ...NEWER_CRYPTO] },
};

const EXPECTED = suiteSpec(suite)
  .columns.filter(({ role }) => role === 'expected')
  .map(({ name }) => name);

function skippedIn(engine, version) {
  const measured = Object.entries(MEASURED[engine]);
  return measured.find(([start]) => `${version}.`.startsWith(`${start}.`))?.[1];
}

/** Another version may have fixed a defect or gained one, and neither is a fault of this project. */
function isStrict(engine, version) {
  return skippedIn(engine, version) !== undefined || process.env.LOCKSTEP_REQUIRE_BROWSERS === '1';
}

/** A line for Node holds in the releases that it starts by naming: "In Node 20.20 and 22.24, …". */
function holdsHere({ engine, reason }) {
  if (engine !== 'node') return true;
  const named = /^In Node ((?:[\d.]+(?:, | and )?)+)/.exec(reason)?.[1].match(/[\d.]+/g) ?? [];
  return named.some((version) => parseInt(version) === parseInt(process.versions.node));
}

function sighted(engine, kind) {
  const own = suiteSpec(suite)
    .sightings()
    .filter((line) => line.engine === engine && line.kind === kind && holdsHere(line));
  return ids.filter((id) => sightingsOf(own, id).length > 0);
}

function expectPinnedRows(engine, version, { rows }) {
  const idsWhere = (holds) => rows.filter(holds).map(({ id }) => id);
  const speaks = (answer) => answer?.fields !== undefined && answer.fields.verdict !== 'SKIPPED';
  const expectedOf = ({ answers }) => EXPECTED.map((name) => answers[name]).find(speaks);
  const isDecided = (row) => !row.withheld && expectedOf(row).fields.verdict !== 'ANY';

  // Whatever the version, the platform is the only column that may be wrong.
  expect(rows.map(({ id }) => id)).toEqual(ids);
  expect(idsWhere((row) => row.withheld)).toEqual(sighted(engine, 'crash'));
  expect(idsWhere((row) => !row.withheld && !expectedOf(row))).toEqual([]);
  const answered = rows.filter((row) => isDecided(row) && speaks(row.answers.portable));
  expect(answered.length).toBeGreaterThan(300);
  for (const row of answered) {
    expect(row.answers.portable.fields, row.id).toEqual(expectedOf(row).fields);
  }

  const red = idsWhere(({ status }) => failsRun(status));
  const pinned = sighted(engine, 'wrong');
  if (isStrict(engine, version)) {
    const skipped = skippedIn(engine, version) ?? Object.values(MEASURED[engine]).at(-1);
    expect(red).toEqual(pinned);
    expect(idsWhere(({ status }) => status === 'fail')).toEqual(pinned);
    expect(
      idsWhere((row) => isDecided(row) && row.answers.native.fields?.verdict === 'SKIPPED'),
    ).toEqual(idsWhere((row) => isDecided(row) && skipped.some((some) => some.test(row.id))));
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
