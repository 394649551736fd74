// The same files give the same report by manifest, by flags and by a drop.
import { expect, test } from 'vitest';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { buildPage } from '../../testing/built-page.ts';
import { lengthCorpus, lengthModule, lengthSuite } from '../../testing/length-suite.ts';
import { notPassing, Sandbox } from '../../testing/program.ts';
import { lengthPage } from './fixture.ts';
import { addedReport, choose, columnNames, drop, pickFolder } from './visitor.ts';

const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

/** All of a report but its name, and where each column came from. */
function results({ id: _id, title: _title, notices: _notices, implementations, ...rest }) {
  const columns = implementations.map(
    ({ version: _v, source: _s, environment: _e, ...column }) => column,
  );
  return { ...rest, columns };
}

async function byProgram(files, ...args) {
  return results((await new Sandbox(files).run(...args)).suite);
}

const DOUBLE = `export default (bytes) => {
  if (bytes[0] === 33) throw new Error('no');
  return Uint8Array.of(...bytes, ...bytes);
};`;
const GOLDEN = under('cases', {
  'valid/a.txt': 'a',
  'valid/a.expected.txt': 'aa',
  'valid/b.txt': 'b',
  'valid/b.expected.txt': 'b',
  'invalid/c.txt': '!',
  'invalid/d.txt': 'd',
});

describeInBrowsers('a drop and the program', (page) => {
  test('agree on V and R lines', async () => {
    const { 'vectors.tsv': vectors, 'expected.tsv': answers } = lengthCorpus(6);
    const files = {
      'v.tsv': vectors,
      'a.tsv': answers,
      'b.tsv': answers.replace('v5\tOK\t5', 'v5\tOK\t6').replace(/R\tv2.*\n/, ''),
    };
    const implementations = ['a', 'b'].map((name) => ({ name, recording: `${name}.tsv` }));
    const manifest = JSON.stringify({ id: 's', vectors: ['v.tsv'], implementations });
    const suite = under('s', { ...files, 'suite.json': manifest });
    const expected = await byProgram(suite, 's');
    expect(notPassing(expected)).toEqual({ v2: 'error', v5: 'fail' });
    const flags = '--vectors v.tsv --expected a=a.tsv --expected b=b.tsv';
    expect(await byProgram(files, ...flags.split(' '))).toEqual(expected);
    await page.openHtml(await lengthPage());
    await drop(page, files);
    expect(results(await addedReport(page))).toEqual(expected);
    await pickFolder(page, suite);
    expect(results(await addedReport(page))).toEqual(expected);
  });

  test('agree on a golden folder and a function, with and without a suite', async () => {
    const files = { ...GOLDEN, 'double.mjs': DOUBLE };
    const implementations = [{ name: 'double', function: './double.mjs' }];
    const manifest = JSON.stringify({ id: 's', vectors: ['cases'], implementations });
    const suite = under('s', { ...files, 'suite.json': manifest });
    const expected = await byProgram(suite, 's');
    expect(notPassing(expected)).toEqual({ 'invalid/d': 'fail', 'valid/b': 'fail' });
    const flags = ['--vectors', 'cases', '--function', 'double=./double.mjs'];
    expect(await byProgram(files, ...flags)).toEqual(expected);

    await page.openHtml(await buildPage(['s'], suite));
    await pickFolder(page, files);
    await choose(page, 'No suite');
    await page.clickText('Run it');
    expect(results(await addedReport(page))).toEqual(expected);
    await pickFolder(page, suite);
    await page.shows(/Run this code\?.*s\/double\.mjs/s, 'dialog');
    await page.clickText('Run it');
    expect(results(await addedReport(page))).toEqual(expected);
    await pickFolder(page, GOLDEN);
    await choose(page, 's');
    await page.clickText('Add it');
    expect(results(await addedReport(page))).toEqual(expected);
  });

  test('agree on a suite with modules, a recording and exceptions, also after a reload', async () => {
    const implementations = [
      { name: 'js', module: '../code/js.mjs' },
      { name: 'other', module: './other.mjs' },
      { name: 'spec', recording: 'expected.tsv', expected: true },
    ];
    const files = under('repo', {
      'code/js.mjs': lengthModule(),
      ...lengthSuite(
        12,
        { implementations, exceptions: 'exceptions.tsv' },
        {
          'other.mjs': lengthModule('if (length === 7 || length === 9) length++;'),
          'exceptions.tsv': 'X\tother\tv9\tlength\t10\tIt counts one too many.\n',
        },
      ),
    });
    const expected = await byProgram(files, 'repo/suite');
    expect(notPassing(expected)).toEqual({ v7: 'fail', v9: 'known' });
    await page.openHtml(await lengthPage());
    await pickFolder(page, files);
    await page.clickText('Run it');
    expect(results(await addedReport(page))).toEqual(expected);
    await page.reload();
    expect(results(await addedReport(page))).toEqual(expected);
  });

  test('what the page cannot run is named, and is an error until its answers are dropped', async () => {
    const implementations = [
      { name: 'go', command: ['go', 'run', '.'] },
      { name: 'cat', program: ['cat'] },
      { name: 'lib', function: 'marked#parse' },
      { name: 'split', module: 'split.mjs' },
      { name: 'spec', recording: 'expected.tsv' },
      { name: 'copy', recording: 'copy.tsv' },
    ];
    const answers = lengthCorpus(3)['expected.tsv'];
    const more = { 'split.mjs': `export { evaluate } from './js.mjs';`, 'copy.tsv': answers };
    await page.openHtml(await lengthPage());
    await pickFolder(page, lengthSuite(3, { implementations }, more));
    expect((await addedReport(page)).counts).toMatchObject({ pass: 0, error: 3 });
    await page.shows(
      /go cannot run in this page: it is a program.*cat cannot.*marked is not among.*split\.mjs imports other code/s,
      '.added-banner',
    );
    const names = ['cat', 'go', 'lib', 'split'];
    await drop(page, Object.fromEntries(names.map((name) => [`${name}.tsv`, answers])));
    await page.clickText('Add it');
    const added = await addedReport(page);
    expect([columnNames(added), added.counts.pass]).toEqual([['spec', 'copy', ...names], 3]);
  });
});
