import { expect, test } from 'vitest';
import { fromUtf8, utf8 } from '../../model/bytes.ts';
import { Column } from '../../model/column.ts';
import { Comparison } from '../../model/comparison.ts';
import { Corpus } from '../../model/corpus.ts';
import { excerpt } from '../../model/excerpt.ts';
import { openReportFile } from '../added/read/report-file.ts';
import { packParam, UNLINKED } from '../links/packed-param.ts';
import { decodeCase, encodeCase } from './case-param.ts';

const HERE = { lockstep: '1', runtime: 'Here 1' };
const TRACE = 'at f (data:text/javascript;charset=utf-8,export%20SECRET:1:2)';

function run(payload = utf8('in')) {
  const ids = ['same', 'wrong', 'pinned', 'crash'];
  const corpus = Corpus.of(ids.map((id) => ({ id, group: 'g', op: 'op', payload })));
  const golden = new Column(
    { name: 'golden', kind: 'recorded', version: '1', role: 'expected' },
    4,
  );
  const mine = new Column({ name: 'mine', kind: 'live', version: '1' }, 4);
  for (const row of ids.keys()) golden.setValues(row, ['{"a":1,"b":2}'], '');
  ['{"b":2,"a":1}', '{"a":3}', '4'].forEach((value, row) => mine.setValues(row, [value], TRACE));
  mine.setArtifacts(1, { output: utf8('behind') });
  mine.setError(3, TRACE, 'crash');
  const pins = [
    { implementation: 'mine', id: 'pin*', field: 'output', value: '4', reason: 'Why.' },
  ];
  const layout = { fields: ['output'], types: { output: 'json' } };
  return new Comparison({ id: 's', ...layout, corpus, columns: [golden, mine], pins });
}

const open = (param) =>
  new Comparison(openReportFile({ path: 'it', bytes: decodeCase(param).report }).setup);

test.each(['pass', 'fail', 'known', 'error'].map((status, row) => [status, row]))(
  'a row that is %s is judged the same from its link, which quotes no code',
  (status, row) => {
    const sent = excerpt(run(), [row]);
    const param = encodeCase(sent, HERE, 'lender');
    const got = open(param);
    expect([got.status(0), got.verdict(0).status]).toEqual([status, status]);
    expect(got.verdict(0).fields).toEqual(sent.verdict(0).fields);
    expect(got.columns.map(({ info }) => info)).toEqual(sent.columns.map(({ info }) => info));
    expect(got.corpus.line(0)).toBe(sent.corpus.line(0));
    expect(got.columns[1].artifacts(0)).toEqual(sent.columns[1].artifacts(0));
    expect(got.pins).toHaveLength(status === 'known' ? 1 : 0);
    expect(decodeCase(param).suite).toBe('lender');
    expect(fromUtf8(decodeCase(param).report)).not.toContain('SECRET');
  },
);

test('a link that is cut says so', () => {
  const param = encodeCase(excerpt(run(), [1]), HERE);
  for (let end = 1; end < param.length; end += 7)
    expect(() => open(param.slice(0, end))).toThrow('damaged or cut short');
});

test('what a link holds is checked as a report is', () => {
  const report = fromUtf8(decodeCase(encodeCase(excerpt(run(), [1]), HERE)).report);
  const holding = (text) => () => open(packParam(utf8(`\n${text}`)));
  expect(holding(report.replace('"status":"fail"', '"status":"fine"'))).toThrow('rows[0].status');
  expect(holding(JSON.stringify({ ...JSON.parse(report), suites: [] }))).toThrow('no suite');
});

test('a row past the limit has no link', () => {
  expect(encodeCase(excerpt(run(new Uint8Array(600_000)), [1]), HERE)).toBe(UNLINKED);
});
