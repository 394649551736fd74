import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { buildPage, withPrelude, withWorkerPrelude } from '../../testing/built-page.ts';

const FLIP_A_BIT = `const digest = crypto.subtle.digest.bind(crypto.subtle);
  crypto.subtle.digest = async (...args) => {
    const hash = new Uint8Array(await digest(...args));
    hash[31] ^= 1;
    return hash.buffer;
  };`;
const HIDE_SUBTLE = 'delete Crypto.prototype.subtle';

const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');
const column = (rows, name) => rows.map(({ answers }) => answers[name]);

describeInBrowsers('ANLA in the page', (page) => {
  async function rowsOf(html) {
    await page.openHtml(html);
    return (await page.report()).suites[0].rows;
  }

  test('a broken crypto.subtle.digest turns native red, and portable does not move', async () => {
    const html = await buildPage(['anla']);
    const healthy = await rowsOf(html);
    const broken = await rowsOf(withWorkerPrelude(html, FLIP_A_BIT));
    expect(column(broken, 'portable')).toEqual(column(healthy, 'portable'));
    const accepted = broken.filter(({ answers }) => answers.portable.fields.verdict === 'OK');
    expect(new Set(accepted.map(({ status }) => status))).toEqual(new Set(['fail']));
    await page.shows(/vectors fail in/, 'h1');

    await page.go('#/anla/one-file.pack');
    // The chunk's header holds its hash, and the frame's CRC of that header comes before it.
    await page.shows(/\b96\b.*chunk 1 › frame › header_crc32/, '.first-difference');
    const odd = (await page.texts('.speaker')).filter((text) => text.includes('odd one out'));
    expect(new Set(odd)).toEqual(new Set(['native live, odd one out']));

    const [wrong, right] = [
      (await page.download('Download the bytes of native')).bytes,
      (await page.download('Download the bytes of portable, python, javascript')).bytes,
    ];
    const { answers } = broken.find(({ id }) => id === 'one-file.pack');
    expect(sha256(right)).toBe(answers.python.fields.archive);
    expect(wrong.findIndex((byte, offset) => byte !== right[offset])).toBe(96);
    await expect
      .poll(() => page.texts('.bytes .chosen.differs'), { timeout: 30_000 })
      .toEqual([right, wrong].map((bytes) => bytes.toString('hex', 96, 97)));
    expect(await page.axeViolations()).toEqual([]);
  });

  test('without crypto.subtle the rows are open, and the page says why', async () => {
    const html = withWorkerPrelude(await buildPage(['anla']), HIDE_SUBTLE);
    const rows = await rowsOf(withPrelude(html, HIDE_SUBTLE));
    expect(rows.filter(({ status }) => !['open', 'known'].includes(status))).toEqual([]);
    await page.shows('This page has no WebCrypto');
    await page.shows('native answered nothing');
    await page.go('#/anla/one-file.pack');
    await page.shows('crypto.subtle is missing');
  });
});
