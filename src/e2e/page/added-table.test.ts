import { expect, test } from 'vitest';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { notPassing, Sandbox } from '../../testing/program.ts';
import { lengthPage } from './fixture.ts';
import { addedReport, columnNames, drop } from './visitor.ts';

const UPPER = 'export default (text) => text.toUpperCase();';
const FENCE = '`'.repeat(32);
/** In each, the second case is wrong. */
const TABLES = {
  't.jsonl': '{"input":"x","output":"X"}\n{"input":"y","output":"n"}\n',
  't.yaml': '- input: x\n  output: X\n- input: z\n  output: w\n',
  't.toml': '[[cases]]\ninput = "x"\noutput = "X"\n[[cases]]\ninput = "y"\noutput = "n"\n',
  't.csv': 'input,output\nx,X\ny,n\n',
  't.tsv': 'input\toutput\nx\tX\ny\tn\n',
  't.rsp': 'Input = x\nOutput = X\n\nInput = y\nOutput = n\n',
  'spec.txt': `# Upper\n\n${FENCE} example\nx\n.\nX\n${FENCE}\n\n${FENCE} example\ny\n.\nn\n${FENCE}\n`,
};

describeInBrowsers('a dropped table', (page) => {
  const settled = (text) => page.shows(text, '.table-preview:not([aria-busy="true"])');
  async function select(selector, value) {
    await page.browser.evaluate(
      ([css, wanted]) => {
        const element = document.querySelector(`dialog select${css}`);
        element.value = wanted;
        element.dispatchEvent(new Event('change', { bubbles: true }));
      },
      [selector, value],
    );
    await settled('');
  }
  const use = (name, role) => select(`[aria-label="Use ${name} as"]`, role);
  const outcomes = ({ rows }) => rows.map(({ id, group, status }) => [id, group, status]);

  test('is read as the visitor picks, and the program accepts its suite.json', async () => {
    const records = [
      { key: 'one', kind: 'short', left: 'ab', right: 'AB' },
      { key: 'two', kind: 'short', left: '<b>c</b>', right: 'c' },
    ];
    const files = { 'odd.json': JSON.stringify({ rows: records }), 'upper.mjs': UPPER };
    await page.openHtml(await lengthPage());
    await drop(page, files);
    await settled('Which member is');
    expect(await page.texts('dialog button:disabled')).toEqual(['Download suite.json', 'Run it']);
    await use('right', 'output');
    await use('left', 'input');
    await use('key', 'id');
    await use('kind', 'group');
    await settled(/2 cases.*one.*short.*ab.*AB.*two.*<b>c<\/b>/s);
    await select('[name="input-type"]', 'bytes');
    await page.shows(/odd\.json.*hex/, 'dialog [role="alert"]');
    await select('[name="input-type"]', 'text');
    await page.shows(/Run this code\?.*upper\.mjs/s, 'dialog');
    expect(await page.axeViolations()).toEqual([]);
    const { text } = await page.download('Download suite.json');
    await page.clickText('Run it');
    const added = await addedReport(page);
    expect(outcomes(added)).toEqual([
      ['one', 'short', 'pass'],
      ['two', 'short', 'fail'],
    ]);
    const { suite } = await new Sandbox({ ...files, 'suite.json': text }).run('.');
    expect(suite.rows).toEqual(added.rows);
    await page.reload();
    expect(await addedReport(page)).toEqual(added);

    await page.go('#/');
    await drop(page, { ...files, 'suite.json': text });
    await page.clickText('Run it');
    expect((await addedReport(page)).rows).toEqual(added.rows);
  });

  test('takes another place for its cases, and answers later', async () => {
    const table = { tests: [{ input: 'a', output: 'A' }], more: [{ input: 'b', output: 'B' }] };
    const files = { 't.json': JSON.stringify(table) };
    await page.openHtml(await lengthPage());
    await drop(page, files);
    await settled('Which records are the cases?');
    await select('[name="each"]', '$.tests[*]');
    await settled(/1 case.*"A"/s);
    await page.browser.type('dialog input[name="each"]', `${'\uE003'.repeat(10)}$.*[*]\uE007`);
    await settled(/2 cases.*"A".*"B"/s);
    await page.clickText('Add it');
    const [first, second] = (await addedReport(page)).rows.map(({ id }) => id);
    const mine = { 'mine.tsv': `R\t${first}\tOK\t"A"\t\nR\t${second}\tOK\t"b"\t\n` };
    await drop(page, mine);
    await page.clickText('Add it');
    const added = await addedReport(page);
    expect([columnNames(added), notPassing(added)]).toEqual([
      ['mine', 'golden'],
      { [second]: 'fail' },
    ]);
    const { text } = await page.download('Download suite.json');
    const { suite } = await new Sandbox({ ...files, ...mine, 'suite.json': text }).run('.');
    expect(suite.rows).toEqual(added.rows);
  });

  test('runs in each format, and a malformed one is refused', async () => {
    await page.openHtml(await lengthPage());
    for (const [name, text] of Object.entries(TABLES)) {
      await drop(page, { [name]: text, 'upper.mjs': UPPER });
      await page.shows(`The cases of ${name}`, 'dialog');
      await settled('2 cases');
      await page.clickText('Run it');
      const { rows } = await addedReport(page);
      expect(
        rows.map(({ status }) => status),
        name,
      ).toEqual(['pass', 'fail']);
    }
    await drop(page, { 'bad.json': '[\n{"input": "a",}]' });
    await page.shows(/bad\.json:2/, 'dialog [role="alert"]');
  });

  test('a function has no storage', async () => {
    const probe = `export default async () => { indexedDB.open('lockstep'); return 'reached'; };`;
    await page.openHtml(await lengthPage());
    await drop(page, { 't.csv': TABLES['t.csv'], 'probe.mjs': probe });
    await page.clickText('Run it');
    const { fields, note } = (await addedReport(page)).rows[0].answers.probe;
    expect([fields.verdict, note]).toEqual(['REFUSED', expect.stringContaining('SecurityError')]);
  });
});
