import { gzipSync, zipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../../host/node/package-root.ts';
import { utf8 } from '../../../model/bytes.ts';
import { Comparison } from '../../../model/comparison.ts';
import { junitReport } from '../../../report/junit.ts';
import { markdownReport } from '../../../report/markdown.ts';
import { jsonReport } from '../../../report/report.ts';
import { textReport } from '../../../report/text.ts';
import { prepareAddition } from './setup.ts';
import { survey } from './survey.ts';

const file = (path, content) => ({
  path,
  kind: 'answers',
  bytes: content.buffer ? content : utf8(content),
});
const VECTORS = 'V\ta\tg\top\t01\nV\tb\tg\top\t02\n';
const { setup } = await prepareAddition({
  source: { kind: 'lines', files: [file('v.tsv', VECTORS)] },
  columns: [1, 2].map((n) => file(`${n}.tsv`, `#F\tout\nR\ta\t1\nR\tb\t${n}\n`)),
});
const run = {
  environment: { lockstep: '0.1.0', runtime: 'Node 20' },
  comparisons: [new Comparison(setup)],
};
const JSON_REPORT = [...jsonReport(run)].join('');
const drop = (...files) => survey(files, () => []);

test.each([
  ['r.html', readFileSync(packagePath('index.html')), /HTML report\. Open it/],
  ['r.xml', [...junitReport(run)].join(''), /JUnit report.*Drop the JSON/],
  ['r.md', markdownReport(run), /Markdown report.*Drop the JSON/],
  ['r.txt', [...textReport(run)].join(''), /text report.*Drop the JSON/],
  ['r.log', [...textReport({ ...run, title: 'Nightly' })].join(''), /text report/],
  ['a.zip', zipSync({ 'v.tsv': utf8(VECTORS) }, { level: 0 }), /archive \(zip\)\. Unpack it/],
  ['a.tgz', gzipSync(utf8(VECTORS)), /archive \(gzip\)/],
  [
    'a.tar',
    `${'v.tsv'.padEnd(257, '\0')}${'ustar'.padEnd(255, '\0')}${VECTORS}`,
    /archive \(tar\)/,
  ],
  ['a.xlsx', zipSync({ sheet: utf8('x') }), /Save it as CSV/],
])('%s is refused by name, with what to do', async (path, content, advice) => {
  for (const beside of [[], [file('v.tsv', VECTORS)]]) {
    const { message } = await drop(...beside, file(path, content)).catch((error) => error);
    expect(message).toMatch(advice);
    expect(message.startsWith(`${path}: `)).toBe(true);
  }
});

test('a report that lies in a folder of vectors is passed over', async () => {
  const found = await drop(file('f/v.tsv', VECTORS), file('f/r.md', markdownReport(run)));
  expect(found.passedOver).toEqual(['f/r.md']);
});

test('a report that is cut after its first member says so', async () => {
  for (let end = '{"format":1,'.length; end < JSON_REPORT.trimEnd().length; end += 13) {
    const cut = drop(file('r.json', JSON_REPORT.slice(0, end)));
    await expect(cut).rejects.toThrow('r.json: this report is cut short');
  }
});

test('a report with a repeated id names its file', async () => {
  const { reports } = await drop(file('r.json', JSON_REPORT.replace('"id":"b"', '"id":"a"')));
  await expect(prepareAddition(reports[0])).rejects.toThrow('r.json: the id "a" is repeated');
});
