import { expect, test } from 'vitest';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { buildPage, withPrelude } from '../../testing/built-page.ts';
import { lengthCorpus, lengthSuite } from '../../testing/length-suite.ts';
import { notPassing } from '../../testing/program.ts';
import { lengthPage, MIXED, mixedPage, SIZE } from './fixture.ts';
import { addedReport, choose, columnNames, drop, keptValues, pick } from './visitor.ts';

const ANSWERS = lengthCorpus(SIZE)['expected.tsv'];
const WRONG_V5 = ANSWERS.replace('v5\tOK\t5', 'v5\tOK\t6');

/** Two suites with the same op. The second imports files that start with `CASE`. */
function twinPage(): Promise<string> {
  const tools = `export function importFiles(files) {
    const cases = files.filter(({ bytes }) => new TextDecoder().decode(bytes).startsWith('CASE'));
    if (cases.length === 0) return undefined;
    const vectors = cases.map(({ path, bytes }) => ({ id: path, group: 'g', op: 'length', payload: bytes }));
    const answers = new Map(cases.map(({ path }) => [path, { fields: { verdict: 'OK', length: '4' } }]));
    return { vectors, recordings: [{ name: 'case', source: 'the cases', answers }] };
  }`;
  const twin = Object.entries(
    lengthSuite(3, { id: 'twin', tools: 'tools.mjs' }, { 'tools.mjs': tools }),
  ).map(([path, content]) => [path.replace('suite/', 'twin/'), content]);
  return buildPage(['suite', 'twin'], { ...lengthSuite(SIZE), ...Object.fromEntries(twin) });
}

describeInBrowsers('files that a visitor adds', (page) => {
  test('answers to the downloaded vectors are a column, apart from the verdict, until removed', async () => {
    await page.openHtml(await lengthPage(), '#/length?tab=yours');
    const own = await page.report();
    const { text } = await page.download('Download the vectors');
    expect(text).toBe(`#F\tverdict\tlength\n${lengthCorpus(SIZE)['vectors.tsv']}`);

    // As PowerShell saves it, without one row, and under a name that says nothing.
    const saved = `\ufeff${WRONG_V5.replace(/R\tv6\t.*\n/, '').replaceAll('\n', '\r\n')}`;
    await pick(page, { 'mine.wasm': Buffer.from(saved, 'utf16le') });
    const added = await addedReport(page);
    expect(columnNames(added)).toEqual(['js', 'other', 'spec', 'mine']);
    expect(notPassing(added)).toEqual({ v5: 'fail', v6: 'error' });
    expect(await page.report()).toEqual(own);

    await page.reload();
    expect(await addedReport(page)).toEqual(added);
    await page.go(`${await page.fragment()}/v5`);
    await page.shows('mine differs');
    const bugReport = await page.copied('Copy bug report');
    expect(bugReport).toContain('V\tv5\t');
    expect(bugReport).toContain('#/~with-length/v5?case=1.');
    await page.go('#/~history');
    await page.shows('added', '.runs');
    expect((await page.texts('.runs tr:has(:checked) .tag')).join()).not.toContain('added');
    await page.go('#/');
    await page.shows(/^No failures/, 'h1');
    await page.shows('1 fail', '.added');
    expect(await page.axeViolations()).toEqual([]);
    await page.clickText('Remove');
    await expect.poll(() => page.texts('.added .suites')).toEqual([]);
    expect(await keptValues(page, 'added ')).toEqual([]);
  });

  test('one column can be replaced or removed, and keeps the exceptions of its suite', async () => {
    await page.openHtml(await mixedPage(), '#/length');
    await drop(page, { 'a.tsv': WRONG_V5, 'b.tsv': `#I\tjs\t2.0\tby hand\n${ANSWERS}` });
    const both = await addedReport(page);
    expect(columnNames(both).slice(3)).toEqual(['a', 'js-2']);
    expect(notPassing(both)).toEqual({ ...MIXED, v5: 'fail' });
    await drop(page, { 'a.tsv': ANSWERS });
    expect(notPassing(await addedReport(page))).toEqual(MIXED);
    await page.clickText('Your columns');
    expect(await page.axeViolations()).toEqual([]);
    await page.clickText('Remove a');
    expect(columnNames(await addedReport(page)).slice(3)).toEqual(['js-2']);
  });

  test('a corpus in parts gets its suite and its one column from the visitor', async () => {
    await page.openHtml(await lengthPage());
    await pick(page, {
      'p.vectors.tsv': '# <id> <op>\nV\tp1\tP\tlength\t0xAB\n',
      'q.vectors.tsv': 'V\tq1\tQ\tlength\tabcd\n',
      'p.expected.tsv': 'R\tp1\tOK\t1\tfine\n',
      'q.expected.tsv': 'R\tq1\tOK\t3\twrong\n',
    });
    await page.shows('p.expected.tsv:1: the last value could be a field or a note', 'dialog');
    expect((await page.texts('dialog')).join()).not.toContain('--');
    await choose(page, 'length');
    for (const at of [2, 3])
      await page.browser.type(`dialog label:nth-of-type(${at}) input`, 'expected');
    await page.clickText('Add it');
    const added = await addedReport(page);
    expect(columnNames(added)).toEqual(['js', 'other', 'expected']);
    expect([added.id, added.counts.pass, notPassing(added)]).toEqual(['length', 1, { q1: 'fail' }]);
  });

  test('files that answer different vectors are joined only if the visitor says so', async () => {
    await page.openHtml(await lengthPage());
    await pick(page, {
      'v.tsv': '#F\tout\nV\tp\tg\top\t00\nV\tq\tg\top\t01\n',
      'p.out.tsv': 'R\tp\t1\n',
      'q.out.tsv': 'R\tq\t1\n',
    });
    await choose(page, 'No suite');
    await page.clickText('Add it');
    expect(columnNames(await addedReport(page))).toEqual(['p.out', 'q.out']);
  });

  test('opaque vectors take answers, also later', async () => {
    await page.openHtml(await lengthPage());
    await drop(page, {
      'v.tsv': 'V\tx\tg\tany <b>text</b>\nV\ty\tg\ta\tb\tc\td\n',
      'go.tsv': 'R\tx\t1\t\nR\ty\t2\t\n',
    });
    expect((await addedReport(page)).counts.unchecked).toBe(2);
    await drop(page, { 'rust.tsv': 'R\tx\t1\t\nR\ty\t3\t\n' });
    // The open view is preselected.
    await page.clickText('Add it');
    expect(notPassing(await addedReport(page))).toEqual({ y: 'fail' });
    await page.go(`${await page.fragment()}/x`);
    await page.shows('any <b>text</b>');
  });

  test("a suite's importer takes its files, and the page asks where vectors belong", async () => {
    await page.openHtml(await twinPage());
    await pick(page, { 'a.bin': 'CASE', 'b.bin': 'CASE!' });
    const imported = await addedReport(page);
    expect([imported.id, notPassing(imported)]).toEqual(['twin', { 'b.bin': 'fail' }]);

    await drop(page, { 'c.bin': 'CASE', 'stray.txt': 'hello' });
    await page.shows('stray.txt: it is nothing that this page can read', 'dialog');

    await drop(page, { 'new.tsv': 'V\tn\tg0\tlength\t00\n' });
    await page.shows('Where does this belong?', 'dialog');
    expect(await page.axeViolations()).toEqual([]);
    await choose(page, 'twin');
    await page.clickText('Add it');
    expect((await addedReport(page)).id).toBe('twin');
  });

  test('golden files run against the suite that is chosen', async () => {
    const refusing = `if (length > 1) return { fields: { verdict: 'NO', length: '-' } };`;
    await page.openHtml(await lengthPage(refusing));
    await pick(page, { 'y_short.txt': 'a', 'n_long.txt': 'abc', 'i_either.txt': 'ab' });
    await choose(page, 'length');
    await page.clickText('Add it');
    const added = await addedReport(page);
    expect(notPassing(added)).toEqual({ i_either: 'open', n_long: 'fail' });
    expect(added.counts.pass).toBe(1);
  });

  test('a report is explored as it was written', async () => {
    await page.openHtml(await mixedPage());
    const report = await page.report();
    report.environment.runtime = 'Elsewhere 9';
    for (const column of report.suites[0].implementations) column.environment &&= 'Elsewhere 9';
    await page.openHtml(await lengthPage());
    await pick(page, { 'old.txt': JSON.stringify(report, null, 2) });
    expect(await addedReport(page)).toEqual(report.suites[0]);
    await page.clickText('Implementations');
    await page.shows('Run live in Elsewhere 9');
    await page.go((await page.fragment()).replace(/\?.*/, '/v7'));
    await page.shows('other differs from the others');
  });

  test('what cannot be used is refused with its cause, and changes nothing', async () => {
    await page.openHtml(await lengthPage());
    const refusals: [Record<string, string>, string][] = [
      [{ 'a.png': '\x89PNG\0' }, 'a.png: it is nothing that this page can read'],
      [{ 'good.tsv': ANSWERS, 'empty.tsv': '' }, 'empty.tsv: it is empty'],
      [{ 'v.csv': '# ours\nV,a,g,length,00\n' }, 'v.csv:2: the columns are separated by commas'],
      [{ 'v.tsv': 'V\ta\tg\tlength\t00\nV\tb\tg\tlength\t0\n' }, 'v.tsv:2: odd-length hex'],
      [{ 'r.tsv': 'R\tstranger\tOK\t1\n' }, 'r.tsv: no vector of this run has its ids'],
      [{ 'r.tsv': 'R\tv1\tOK\n' }, 'r.tsv:1: the field "length" is empty or missing'],
      [{ 'm.js': 'module.exports = { evaluate() {} };' }, 'is no ES module that exports'],
    ];
    for (const [files, cause] of refusals) {
      await drop(page, files);
      // A second sentence says what to do.
      expect(await page.shows(cause, 'dialog [role="alert"]')).toMatch(/\. [A-Z].*\.$/);
    }
    await page.shows(/What is accepted.*R lines.*WASI.*V lines.*golden.*JSON report/s, 'dialog');
    expect(await page.axeViolations()).toEqual([]);
    await page.clickText('Close');
    expect(await page.texts('dialog, .added .suites')).toEqual([]);
    expect(await keptValues(page, 'added ')).toEqual([]);
  });

  test('a corpus past the limit is refused', async () => {
    await page.openHtml(await lengthPage());
    const lines = Array.from({ length: 200_001 }, (_, n) => `V\t${n}\tg\tlength\t-\n`);
    await pick(page, { 'big.tsv': lines.join('') });
    await page.shows('big.tsv:200001: past the limit of 200,000 vectors', 'dialog');
  });

  test.each([
    ['is refused', `throw new DOMException('no', 'SecurityError');`],
    ['never answers', 'return {};'],
  ])('where storage %s, what is added lasts for the visit', async (_, open) => {
    await page.openHtml(withPrelude(await lengthPage(), `indexedDB.open = () => { ${open} };`));
    await pick(page, { 'mine.tsv': WRONG_V5 });
    expect(notPassing(await addedReport(page))).toEqual({ v5: 'fail' });
    await page.shows('lasts for this visit only');
  });
});
