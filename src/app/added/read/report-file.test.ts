import { expect, test } from 'vitest';
import { utf8 } from '../../../model/bytes.ts';
import { readReport } from '../../../formats/read-report.ts';
import { readReportFile } from './report-file.ts';

function reportWith(change = (_report) => {}) {
  const answers = { a: { fields: { f: '1' } }, b: { error: 'no' } };
  const suite = {
    id: 's',
    corpusSha256: '00',
    fields: ['f'],
    implementations: ['a', 'b'].map((name) => ({ name, kind: 'live', version: '1' })),
    counts: { pass: 0, fail: 0, error: 1, unchecked: 0, known: 0, open: 0 },
    rows: [{ id: 'v', group: 'g', status: 'error', answers }],
  };
  const report = { format: 1, environment: { lockstep: '1', runtime: 'r' }, suites: [suite] };
  change(report);
  return { path: 'r.json', bytes: utf8(JSON.stringify(report)) };
}

test('reads a report as the program does', () => {
  expect(readReportFile(reportWith())).toEqual(readReport(reportWith()));
});

test.each([
  ['format', (report) => (report.format = 2)],
  ['environment', (report) => delete report.environment],
  ['suites[0].fields', ({ suites }) => (suites[0].fields = 'f')],
  ['suites[0].implementations[1].kind', ({ suites }) => (suites[0].implementations[1].kind = 'x')],
  ['suites[0].rows[0].id', ({ suites }) => (suites[0].rows[0].id = 'a\tb')],
  ['suites[0].rows[0].status', ({ suites }) => (suites[0].rows[0].status = 'green')],
  ['suites[0].rows[0].answers.a', ({ suites }) => (suites[0].rows[0].answers.a = null)],
])('refuses a bad %s as the program does', (path, change) => {
  for (const read of [readReportFile, readReport]) {
    expect(() => read(reportWith(change))).toThrow(`r.json: ${path}: `);
  }
});
