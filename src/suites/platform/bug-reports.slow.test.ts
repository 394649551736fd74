import { Parser } from 'commonmark';
import { expect, test } from 'vitest';
import { sightingsOf } from '../../model/sightings.ts';
import { openSuite } from '../../pack/folder.ts';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { buildPage } from '../../testing/built-page.ts';
import { suiteSpec } from '../../testing/corpus.ts';
import { fileUrlOf } from '../../testing/page.ts';
import { answerOf } from './ops/answer.ts';
import { asciiJson } from './ops/arguments.ts';
import { CORPUS } from './testing/corpus.ts';
import { describe } from './tools/describe.ts';

const sightings = suiteSpec(openSuite('platform')).sightings();
const ROWS = CORPUS.filter(({ op }) => /^(url|number|bigint|compress|decompress)/.test(op));

/** The blocks of a report as a tracker would show them. */
function blocksOf(markdown) {
  const blocks = [];
  for (let node = new Parser().parse(markdown).firstChild; node; node = node.next) {
    let text = node.literal ?? '';
    for (let part = node.firstChild; part; part = part.next) text += part.literal ?? '\n';
    blocks.push(text.trim());
  }
  return blocks;
}

describeInBrowsers('a bug report of the platform suite', (page) => {
  /** The suite's own page allows no eval, so each snippet runs in a blank one. */
  async function paste(snippets) {
    await page.browser.goto(fileUrlOf('<!doctype html><title>Console</title>'));
    const results = await page.browser.evaluate(async (all) => {
      const AsyncFunction = (async () => {}).constructor;
      const values = [];
      for (const code of all) {
        const run = new AsyncFunction(code.replace(/.*$/, 'return $&'));
        const value = await run().catch((error) =>
          error.name === 'TypeError' ? false : `${error}`,
        );
        values.push(value instanceof Uint8Array ? [...value] : value);
      }
      return values;
    }, snippets);
    return results.map((value) => {
      if (typeof value !== 'string') return answerOf(value && Uint8Array.from(value)).fields;
      return answerOf(value.replace(/[^ -~]/g, (unit) => asciiJson(unit).slice(1, -1))).fields;
    });
  }

  async function nativeAnswers() {
    await page.openHtml(await buildPage(['platform']));
    const { rows } = (await page.report()).suites[0];
    return new Map(rows.map(({ id, answers }) => [id, answers]));
  }

  test("has code that gives this engine's answer, for every URL, number and stream", async () => {
    const answers = await nativeAnswers();
    const snippets = ROWS.map((row) => describe(row, {}).find(({ kind }) => kind === 'code').text);
    const results = await paste(snippets);
    ROWS.forEach(({ id }, at) => expect(results[at], id).toEqual(answers.get(id).native.fields));
  });

  test('names the engine, both answers and the clause, and its code runs as pasted', async ({
    skip,
  }) => {
    const answers = await nativeAnswers();
    const red = ROWS.find(({ id }) => {
      const [ours, theirs] = ['native', 'whatwg-url'].map((name) => answers.get(id)[name]?.fields);
      const isSighted = sightingsOf(sightings, id).some(({ engine }) => engine === page.name);
      return (
        isSighted && theirs && ours.verdict === theirs.verdict && ours.output !== theirs.output
      );
    });
    skip(!red, 'this engine gives no wrong URL');
    await page.openHtml(await buildPage(['platform']), `#/platform/${red.id}`);
    await page.shows('To reproduce');
    const blocks = blocksOf(await page.copied('Copy bug report'));
    const after = (heading) => blocks[blocks.indexOf(heading) + 1];
    const text = blocks.join('\n');

    // WebKitGTK does not tell a page its version.
    expect(blocks[1]).toMatch(/^Lockstep \S+ on (?:(?:Chromium|Firefox) \d+|WebKit), /);
    expect(text).toContain(
      `whatwg-url (expected) | ${answers.get(red.id)['whatwg-url'].fields.output}`,
    );
    expect(text).toContain(`native (odd one out) | ${answers.get(red.id).native.fields.output}`);
    expect(text).toContain('\nSource: URL Standard, ');
    expect(await paste([after('To reproduce, in a console')])).toEqual([
      answers.get(red.id).native.fields,
    ]);
  });
});
