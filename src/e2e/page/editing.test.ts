import { expect, test } from 'vitest';
import { encodeEdit } from '../../app/links/edit.ts';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { buildPage } from '../../testing/built-page.ts';
import { lengthSuite } from '../../testing/length-suite.ts';
import { KEYS } from '../../testing/page.ts';
import { PATIENCE } from './fixture.ts';

/** Answers with the payload in hex. `other` is wrong about 0xee, and hangs on 0xdd. */
const echo = (fault = '') => `export function evaluate({ payload }) {
  const hex = [...payload].map((byte) => byte.toString(16).padStart(2, '0')).join('');
  let verdict = 'OK';
  ${fault}
  return { fields: { verdict, length: hex || '-' } };
}`;

const TOOLS = `export const label = ({ length }) => [{ start: 0, end: length, name: 'all ' + length }];
export const describe = ({ payload }) => [{ kind: 'text', title: 'Size', text: 'size ' + payload.length }];
export const repair = ({ payload }) => payload.length > 0 ? payload.with(-1, 0x77) : undefined;`;

const FILES = lengthSuite(
  0,
  {
    tools: 'tools.mjs',
    exceptions: 'exceptions.tsv',
    implementations: [
      { name: 'js', module: 'js.mjs' },
      { name: 'other', module: 'other.mjs' },
      { name: 'spec', recording: 'expected.tsv' },
    ],
  },
  {
    'vectors.tsv': 'V\tbytes\tg\techo\t010203\nV\ttext\tg\techo\t610d0a\nV\tpinned\tg\techo\tee\n',
    'expected.tsv': 'R\tbytes\tOK\t010203\t-\nR\ttext\tOK\t610d0a\t-\nR\tpinned\tOK\tee\t-\n',
    'exceptions.tsv': 'X\tother\tpinned*\tverdict\tBAD\tIt dislikes that byte.\n',
    'js.mjs': echo(),
    'other.mjs': echo(`if (payload.includes(0xee)) verdict = 'BAD'; while (payload[0] === 0xdd);`),
    'tools.mjs': TOOLS,
  },
);

const paramOf = (...bytes) => encodeEdit({ op: 'echo', payload: Uint8Array.from(bytes) })!;

describeInBrowsers('editing', (page) => {
  const open = async (fragment) => page.openHtml(await buildPage(['suite'], FILES), fragment);
  const answers = (hex) => page.shows(new RegExp(`^${hex}$`), '[aria-busy=false] .answers .value');
  const status = (tone) => page.shows(tone, '.title .status');

  test('each action reruns the columns, and can be undone', async () => {
    await open('#/length/bytes');
    await page.clickText('Edit');
    await answers('010203');
    const steps = {
      'Flip a bit': '010202',
      Extend: '01020200',
      Repair: '01020277',
      Truncate: '010202',
    };
    for (const [button, hex] of Object.entries(steps)) {
      await page.clickText(button);
      await answers(hex);
    }
    await page.clickText('Undo');
    await answers('01020277');
    await page.shows('all 4', '.editor .outline');
    await page.shows('size 4', '.panel');
    await page.shows('First difference at offset 2');
    await page.clickText('Redo');
    await answers('010202');
    await page.clickText('Revert');
    await answers('010203');
  });

  test('typed bytes can disagree, leave the verdict alone, and travel as a link or a line', async () => {
    await open('#/length/bytes?offset=1');
    const report = await page.report();
    await page.clickText('Edit');
    await answers('010203');
    await page.browser.evaluate(() => document.querySelector('.editor .hex-lines').focus());
    await page.press('e', 'e', '4');
    await answers('01ee43');
    await status('fail');
    await page.shows('edited', '.edit-mark');
    expect((await page.texts('.speaker')).join()).not.toContain('spec');
    expect(await page.report()).toEqual(report);
    expect(await page.axeViolations()).toEqual([]);
    const { text } = await page.download('Export V line');
    expect(text).toMatch(/^V\tbytes-edit-[\da-f]{8}\tg\techo\t01ee43\n$/);

    const link = await page.copied('Copy link');
    await expect.poll(() => page.fragment(), PATIENCE).toBe(new URL(link).hash);
    await page.open(link);
    await answers('01ee43');
    await page.go('#/');
    await page.shows('No failures');
  });

  test('text is edited as text and keeps its line ends, and half a byte loses nothing', async () => {
    await open('#/length/text');
    await page.shows('size 3');
    expect(await page.texts('.vector h2')).toEqual(['Answers', 'Size', 'Bytes']);
    await page.press('e');
    await answers('610d0a');
    await page.browser.click('textarea');
    await page.press('b', KEYS.enter);
    await answers('610d0a620d0a');

    await page.clickText('Hex');
    await page.browser.click('textarea');
    await page.press('f');
    await page.shows('only one of its two digits');
    await page.press('f');
    await answers('610d0a620d0aff');
    expect(await page.texts('.editor .tabs :disabled')).toEqual(['Text']);
  });

  test('an exception does not excuse an edit, and an edit that hangs is left behind', async () => {
    await open(`#/length/pinned?edit=${paramOf(0xee, 0)}`);
    await status('fail');
    await page.go(`#/length/pinned?edit=${paramOf(0xdd)}`);
    await status('pending');
    await page.clickText('Flip a bit');
    await answers('dc');
    await status('pass');
  });

  test('a bad link opens the original, and a good one outlives its vector', async () => {
    await open(`#/length/bytes?edit=${paramOf(1, 2, 3, 4).slice(0, -3)}`);
    await page.shows('damaged or cut short');
    await page.shows('010203', '.answers');
    await page.go(`#/length/bytes?edit=1.${'A'.repeat(500_000)}`);
    await page.shows('past the limit', '.callout');
    await page.go(`#/length/gone?edit=${paramOf(9)}`);
    await answers('09');
  });
});
