import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { comparisonOf, runOf, textFile } from '../testing/comparison.ts';
import { InputError } from '../model/errors.ts';
import { selectCorpus } from '../model/select.ts';
import { runFromReport } from './from-report.ts';
import { junitReport } from './junit.ts';
import { markdownReport } from './markdown.ts';
import { mergeShards } from './merge.ts';
import { readReport } from '../formats/read-report.ts';
import { jsonReport, toReport } from './report.ts';
import { textReport } from './text.ts';

const value = fc.constantFrom('1', '1', '2', 'SKIPPED', '!');
const table = fc.dictionary(
  fc.stringMatching(/^v[a-z]{1,3}$/),
  fc.record({ a: value, b: value, rec: value }),
  { minKeys: 1 },
);
const pins = [{ implementation: 'b', id: 'va*', field: 'f', value: '2', reason: 'why' }];

test('a report survives being written and read, detailed or not', () => {
  fc.assert(
    fc.property(table, (rows) => {
      const run = runOf(comparisonOf(rows, { pins }));
      const read = readReport(textFile([...jsonReport(run)].join('')));
      expect(toReport(runFromReport(read))).toEqual(toReport(run));
      const [detailed] = runFromReport(toReport(run, { detailed: true })).comparisons;
      expect(detailed.corpus.vector(0)).toEqual(run.comparisons[0].corpus.vector(0));
    }),
    { seed: 1 },
  );
});

test('merged shards equal the whole run', () => {
  fc.assert(
    fc.property(table, fc.integer({ min: 1, max: 5 }), (rows, count) => {
      const whole = comparisonOf(rows, { pins });
      const shards = Array.from({ length: count }, (_, index) => {
        const selection = { shard: { index: count - index, count } };
        const corpus = selectCorpus(whole.corpus, selection);
        return {
          file: `${index}`,
          report: toReport(runOf(comparisonOf(rows, { pins, corpus, selection }))),
        };
      });
      expect(toReport(runFromReport(mergeShards(shards)))).toEqual(toReport(runOf(whole)));
    }),
    { seed: 2 },
  );
});

test('what is not a report is refused cleanly', () => {
  fc.assert(
    fc.property(fc.oneof(fc.json(), fc.string()), (text) => {
      expect(() => readReport(textFile(text))).toThrow(InputError);
    }),
    { seed: 3 },
  );
});

test('JUnit counts known and open rows as skipped, and an unmatched exception as a failure', () => {
  const rows = {
    va: { a: '1', b: '2' },
    w: { a: '1', b: '!' },
    x: { a: '1' },
    y: { a: '1', b: '1' },
  };
  const comparison = comparisonOf(rows, { pins: [...pins, { ...pins[0], id: 'gone' }] });
  const xml = [...junitReport(runOf(comparison))].join('');
  expect(xml).toContain('<testsuite name="test" tests="5" failures="2" errors="1" skipped="1" ');
  expect(xml.match(/<(skipped|error|failure)/g)).toEqual([
    '<skipped',
    '<error',
    '<failure',
    '<failure',
  ]);
});

describe("users' text stays text", () => {
  const hostile = '<img src=x>"&]]>\x1b[2J\u202e|[a](http://b)`*_@c';
  const run = {
    ...runOf(comparisonOf({ [hostile]: { a: hostile, [hostile]: '2' } })),
    title: hostile,
  };

  test('in a terminal', () => {
    const text = [...textReport(run, { verbose: true, replay: (_, id) => id })].join('');
    expect(text).toContain('\\x1b[2J\\u202e');
    expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  test('in XML', () => {
    const xml = [...junitReport(run)].join('');
    expect(xml).toContain('name="&lt;img src=x&gt;&quot;&amp;]]&gt;\\x1b');
    expect(xml).not.toMatch(/<img|\]\]>/);
  });

  test('in Markdown', () => {
    const markdown = markdownReport(run, { replay: (_, id) => id });
    expect(markdown).toContain('\\|\\[a\\](http\\://b)\\`\\*\\_@<!-- -->c');
    expect(markdown.replace(/^```diff\n.*?^```$/gms, '')).not.toMatch(/<img|[^\\]\[a|@c/);
  });
});
