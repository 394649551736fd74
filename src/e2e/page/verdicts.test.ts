import { expect, test } from 'vitest';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { buildPage } from '../../testing/built-page.ts';
import { lengthSuite } from '../../testing/length-suite.ts';
import { lengthPage } from './fixture.ts';
import { addedReport, columnNames, drop, pick } from './visitor.ts';

describeInBrowsers('verdicts', (page) => {
  test('a run in which nothing was decided fails everywhere, and says why', async () => {
    const any = { 'expected.tsv': '#F\tverdict\tlength\nR\tv0\tANY\tANY\n' };
    await page.openHtml(await buildPage(['suite'], lengthSuite(1, {}, any)));
    await page.shows('The run fails', 'h1[data-tone="fail"]');
    await page.shows(/nothing was decided/i, '.gaps');
    await page.shows(/the run fails.*nothing was decided/i, '.suites');
    expect(await page.texts('.top-bar [data-tone]')).toEqual(['fail:']);
    expect(await page.axeViolations()).toEqual([]);
    await page.go('#/length');
    await page.shows(/nothing was decided/i, '.gaps');
    await page.go('#/~history');
    await page.shows('the run fails', '.runs');
  });

  test('an added column that answered nothing fails its run, and only that', async () => {
    await page.openHtml(await lengthPage());
    await pick(page, {
      'idle.mjs': `export const evaluate = () => ({ fields: { verdict: 'SKIPPED', length: 'SKIPPED' } });`,
    });
    await page.clickText('Run it');
    await page.shows(/idle.* answered nothing/, '.gaps');
    await page.go('#/');
    await page.shows(/the run fails.*idle.* answered nothing/, '.added .suites');
    await page.shows('No failures', 'h1');
  });

  test.each(['__proto__', 'constructor'])(
    '%s works as an id, a field and a column',
    async (name) => {
      const answers = (author, value) => `#I\t${author}\t1\tx\n#F\t${name}\nR\t${name}\t${value}\n`;
      const explore = async () => {
        await page.go(`${await page.fragment()}/${name}?field=${name}`);
        await page.shows(`${name} differs from the others`);
        await page.shows('odd-value');
      };
      await page.openHtml(await lengthPage());
      await drop(page, {
        'v.tsv': `V\t${name}\t${name}\t${name}\t01\n`,
        'a.tsv': answers(name, 'odd-value'),
        'b.tsv': answers('b', 'usual'),
        'c.tsv': answers('c', 'usual'),
      });
      const added = await addedReport(page);
      expect(columnNames(added)).toEqual([name, 'b', 'c']);
      const [[column, { fields }]] = Object.entries(added.rows[0].answers);
      expect([column, Object.entries(fields)]).toEqual([name, [[name, 'odd-value']]]);
      const { text: report } = await page.download('Export JSON');
      const run = await page.fragment();
      await explore();
      await page.go(`${run}?tab=disagreements`);
      await page.shows(name, '.suite');

      // The example module, as the page words it.
      await page.go(`${run}?tab=yours`);
      const example = await page.shows('export function', 'pre');
      await drop(page, { 'live.mjs': example.replace('SKIPPED', 'usual') });
      await page.clickText('Run it');
      await page.shows('live', '.grid');
      const { answers: withLive } = (await addedReport(page)).rows[0];
      expect(Object.entries(withLive.live.fields)).toEqual([[name, 'usual']]);

      await page.go('#/');
      await drop(page, { 'report.json': report });
      expect(JSON.stringify(await addedReport(page))).toBe(JSON.stringify(added));
      await explore();
    },
  );
});
