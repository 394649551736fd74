import { expect, test } from 'vitest';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { buildPage } from '../../testing/built-page.ts';

const hex = (text) => Buffer.from(text).toString('hex');
const MODULE = `export function evaluate({ payload }) {
  const text = new TextDecoder().decode(payload);
  if (text === 'no') return { fields: { verdict: 'SYNTAX', text: '-', tree: '-', raw: '-' }, note: 'expected a digit' };
  return { fields: { verdict: 'OK', text: JSON.stringify(text), tree: '{"list":[1,2.0]}', raw: '000102' } };
}`;
const INPUT = 'items:\t3\ntotal: 41 \n';
const ROWS = {
  text: [INPUT, JSON.stringify('items:\t3\nTotal: 42\n'), '{"list":[1,2]}', '000102'],
  tree: [INPUT, JSON.stringify(INPUT), '{"list":[1,3]}', '000102'],
  raw: [INPUT, JSON.stringify(INPUT), '{"list":[1,2]}', '00ff02'],
  refused: ['no', '"no"', '1', '00'],
};
const lines = (toCells) =>
  Object.entries(ROWS)
    .map(([id, row]) => `${toCells(id, ...row).join('\t')}\n`)
    .join('');
const typedPage = () =>
  buildPage(['suite'], {
    'suite/suite.json': JSON.stringify({
      id: 'typed',
      fields: ['verdict', 'text', 'tree', 'raw'],
      accepts: { field: 'verdict', values: ['OK'] },
      types: { input: 'text', text: 'text', tree: 'json', raw: 'bytes' },
      ignore: { text: ['case'] },
      vectors: ['v.tsv'],
      implementations: [
        { name: 'one', module: 'one.mjs' },
        { name: 'two', module: 'two.mjs' },
        { name: 'spec', recording: 'spec.tsv', expected: true },
      ],
    }),
    'suite/one.mjs': MODULE,
    'suite/two.mjs': MODULE,
    'suite/v.tsv': lines((id, input) => ['V', id, 'g', 'op', hex(input)]),
    'suite/spec.tsv': lines((id, _, ...values) => ['R', id, 'OK', ...values, `about ${id}`]),
  });

describeInBrowsers('a failing row', (page) => {
  test('opens on its difference, on the first screen of a phone', async () => {
    await page.openHtml(await typedPage(), '#/typed?tab=vectors');
    await page.shows('items:⟨TAB⟩3', '.grid .brief-input');
    await page.browser.resize(390, 720);
    for (const [id, sentence, marks] of [
      ['text', 'one and two differ from spec on text: first difference at line 2', '42 41·'],
      ['tree', 'first difference at $.list[1]', '3 2.0'],
      ['raw', 'first difference at offset 1', 'ff 01'],
      ['refused', 'one and two refused this input, and spec says that it must be accepted', ''],
    ]) {
      await page.go(`#/typed/${id}`);
      await page.shows(sentence, '.difference .sentence');
      expect((await page.texts('.diff mark')).join(' ').replace(' ·', '·')).toBe(marks);
      const bottom = await page.browser.evaluate(
        () => document.querySelector('.difference').getBoundingClientRect().bottom,
      );
      expect(bottom).toBeLessThan(720);
      expect((await page.texts('.speaker')).join()).not.toMatch(/spec[^,]*(, expected)?, odd/);
    }
    await page.shows('expected a digit', '.difference');
    await page.go('#/typed/text');
    await page.shows('ignoring case in text');
    expect(await page.axeViolations()).toEqual([]);
    await page.browser.resize(1280, 900);
  });
});
