import { expect, test } from 'vitest';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { buildPage } from '../../testing/built-page.ts';
import { notPassing, Sandbox } from '../../testing/program.ts';

const SUITE = {
  'suite.json': JSON.stringify({
    id: 'sets',
    fields: ['output'],
    types: { input: 'json', output: 'json' },
    vectors: ['cases'],
    tools: 'tools.mjs',
    implementations: [{ name: 'echo', module: 'echo.mjs' }],
  }),
  'echo.mjs': `export const evaluate = ({ payload }) => ({ fields: { output: new TextDecoder().decode(payload) } });`,
  'tools.mjs': `export const normalize = (list) => list.toSorted((a, b) => (a < b ? -1 : 1));`,
  'cases/order.json': '[2, 9007199254740993, 1]',
  'cases/order.expected.json': '[9007199254740993, 1, 2]',
  'cases/wrong.json': '[9007199254740993]',
  'cases/wrong.expected.json': '[9007199254740992]',
  'cases/odd.json': '7',
  'cases/odd.expected.json': '[7]',
};
const NOT_PASSING = { wrong: 'fail', odd: 'error' };

test('normalize is applied to every column, keeps large integers, and is reported', async () => {
  const { suite } = await new Sandbox(SUITE).run('.');
  expect([suite.counts.pass, notPassing(suite)]).toEqual([1, NOT_PASSING]);
  expect(suite.notices).toEqual([expect.stringContaining('normalize')]);
});

test('eval prints the answers as they were given', async () => {
  const { stdout } = await new Sandbox(SUITE).lockstep('eval', '.', 'cases');
  expect(stdout).toContain('R\torder\t[2, 9007199254740993, 1]');
});

describeInBrowsers('a typed suite', (page) => {
  test('is normalized in the page as in the program', async () => {
    await page.openHtml(await buildPage(['.'], SUITE));
    expect(notPassing((await page.report()).suites[0])).toEqual(NOT_PASSING);
  });
});
