import { expect, test } from 'vitest';
import { hrefOf } from '../../app/links/route.ts';
import { crashingRows, ENGINES } from '../../model/sightings.ts';
import { suiteCorpus, suiteSpec } from '../../testing/corpus.ts';
import { builtInSuiteIds, openSuite } from '../../pack/folder.ts';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { buildPage } from '../../testing/built-page.ts';
import { lengthSuite } from '../../testing/length-suite.ts';
import { Sandbox } from '../../testing/program.ts';
import { lengthPage } from './fixture.ts';

const BUG = 'if (payload.includes(0xfe)) length++;';

/** A filter that leaves out the ops which can crash some engine, and which that one would skip. */
function harmless(id: string): string[] {
  const suite = openSuite(id);
  const corpus = suiteCorpus(suite, { written: true });
  const rows = ENGINES.flatMap((engine) => [
    ...crashingRows(suiteSpec(suite).sightings(), engine, corpus).keys(),
  ]);
  return [...new Set(rows.map((row) => `!op:${corpus.op(row)}`))];
}

const checksums = new Map<string, string>();

async function checksumInNode(suite: string): Promise<string> {
  if (!checksums.has(suite)) {
    const flags = ['-n', '100', '--seed', '7', ...harmless(suite).map((it) => `--filter=${it}`)];
    const { stdout } = await new Sandbox().lockstep('fuzz', suite, ...flags);
    checksums.set(suite, /checksum (\w{8})/.exec(stdout)![1]!);
  }
  return checksums.get(suite)!;
}

describeInBrowsers('the fuzzer', (page) => {
  test('finds a planted bug, shrinks it, and opens it in the editor', async () => {
    await page.openHtml(await lengthPage(BUG), '#/length?tab=fuzz&n=500&seed=1');
    await page.clickText('Start fuzzing');
    await page.shows('Done: 1 divergence', '.fuzz output');
    await page.shows(/Kept: 1 byte.*length fe$/, '.fuzz-finding');
    await page.shows(/^OK500$/, '.fuzz-chart');
    expect(await page.axeViolations()).toEqual([]);
    expect((await page.download('Save as vectors')).text).toMatch(
      /^V\tfuzz-\w+\tg\d\tlength\tfe$/m,
    );

    const link = await page.copied('Copy link');
    await page.clickText('Open in the editor');
    expect(link.slice(link.indexOf('#'))).toBe(await page.fragment());
    expect(link).toContain('?edit=');
    await page.go('#/length?tab=fuzz');
    await page.shows('Done: 1 divergence', '.fuzz output');
    expect((await page.report()).suites[0]!.counts.fail).toBe(0);
  });

  test('stops when asked, and keeps what it has found', async () => {
    await page.openHtml(await lengthPage(BUG), '#/length?tab=fuzz&n=1000000000&seed=1');
    await page.clickText('Start fuzzing');
    await page.shows('divergence', '.fuzz-finding');
    await page.clickText('Stop fuzzing');
    await page.shows('Stopped: 1 divergence', '.fuzz output');
    await page.shows('Kept: 1 byte', '.fuzz-finding');
  });

  test('says that one column compares nothing, and that a filter matches nothing', async () => {
    const html = await buildPage(['suite'], lengthSuite(4));
    await page.openHtml(html, '#/length?tab=fuzz&n=100');
    await page.clickText('Start fuzzing');
    await page.shows('Done: no crashes; nothing compared', '.fuzz output');
    await page.openHtml(html, '#/length?tab=fuzz&filter=nothing');
    await page.clickText('Start fuzzing');
    await page.shows('"nothing" matches no vector');
  });

  test.each(builtInSuiteIds())('makes the same mutants of %s as Node', async (suite) => {
    const params = { tab: 'fuzz', n: '100', seed: '7', filter: harmless(suite).join(' ') };
    await page.openHtml(await buildPage([suite]), hrefOf({ suite, params }));
    await page.clickText('Start fuzzing');
    await page.shows('Done', '.fuzz output');
    const figures = await page.shows('100 of 100', '.fuzz-figures');
    expect(figures).toContain(`checksum ${await checksumInNode(suite)}`);
  });
});
