import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../host/node/package-root.ts';
import { describeInBrowsers } from '../../testing/browsers.ts';
import { withPrelude } from '../../testing/built-page.ts';
import { notPassing, Sandbox } from '../../testing/program.ts';

/** Exports `answer`, which gives this number. */
const wasm = (number) =>
  Buffer.from(
    `0061736d010000000105016000017f03020100070a0106616e7377657200000a06010400410${number}0b`,
    'hex',
  );
const suite = (id, types, implementations) => ({
  [`${id}/suite.json`]: JSON.stringify({ id, types, vectors: ['cases'], implementations }),
});
const functions = (...names) => names.map((name) => ({ name, function: `./${name}.mjs` }));
const fetching = `const { instance } = await WebAssembly.instantiateStreaming(fetch(new URL('x.wasm', import.meta.url)));
  export default instance.exports.answer;`;
const GENERATOR = '0279be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798';
const LIVE_LOADERS = ['fetched', 'imported', 'bytes', 'inline', 'requested'];

const FILES = {
  ...suite('schemas', { input: 'json', output: 'json' }, functions('ajv')),
  'schemas/ajv.mjs': `import Ajv from 'ajv';
    const deeper = () => 1 + deeper();
    export default ({ schema, data }) => (schema ? new Ajv().validate(schema, data) : deeper());`,
  'schemas/cases/valid/yes.in': '{"schema": {"type": "integer"}, "data": 1}',
  'schemas/cases/valid/yes.json': 'true',
  'schemas/cases/valid/no.in': '{"schema": {"type": "integer"}, "data": "1"}',
  'schemas/cases/valid/no.json': 'false',
  'schemas/cases/invalid/type.in': '{"schema": {"type": 5}}',
  'schemas/cases/invalid/overflow.in': '{}',

  ...suite('keys', undefined, [
    { name: 'secp', function: 'tiny-secp256k1#pointFromScalar' },
    { name: 'wrapped', module: 'wrapped.mjs' },
  ]),
  'keys/wrapped.mjs': `import { pointFromScalar } from 'tiny-secp256k1';
    const hex = (bytes) => [...bytes].map((it) => it.toString(16).padStart(2, '0')).join('');
    export const evaluate = ({ payload }) => ({ fields: payload.length === 32
      ? { verdict: 'OK', output: hex(pointFromScalar(payload)) } : { verdict: 'REFUSED', output: '-' } });`,
  'keys/cases/valid/one.key': Buffer.from('01'.padStart(64, '0'), 'hex'),
  'keys/cases/valid/one.point': Buffer.from(GENERATOR, 'hex'),
  'keys/cases/invalid/short.key': 'short',

  ...suite('loaders', { input: 'json', output: 'json' }, [
    ...functions(...LIVE_LOADERS, 'reads', 'buffers'),
    { name: 'asked', function: './buffers.mjs#plain', in: 'node' },
    { name: 'module', module: 'module.mjs' },
    { name: 'program', program: ['echo', '7'] },
  ]),
  'loaders/cases/a.in': '0',
  'loaders/cases/a.expected.json': '7',
  'loaders/seven.wasm': wasm(7),
  'loaders/three/x.wasm': wasm(3),
  'loaders/three/index.mjs': fetching,
  'loaders/five/x.wasm': wasm(5),
  'loaders/five/index.mjs': fetching,
  'loaders/fetched.mjs': `import three from './three/index.mjs'; import five from './five/index.mjs';
    export default () => 2 * five() - three();`,
  'loaders/imported.mjs': `export { answer as default } from './seven.wasm';`,
  'loaders/bytes.mjs': `import bytes from './seven.wasm';
    export default async () => (await WebAssembly.instantiate(bytes)).instance.exports.answer();`,
  'loaders/inline.mjs': `const url = 'data:application/wasm;base64,${wasm(7).toString('base64')}';
    export default async () => (await WebAssembly.instantiateStreaming(fetch(url))).instance.exports.answer();`,
  'loaders/requested.mjs': `export { default } from './requested.cjs';`,
  'loaders/requested.cjs': `function read(name) {
      if (typeof process === 'object') return require('fs').readFileSync(__dirname + '/' + name);
      const request = new XMLHttpRequest();
      request.open('GET', name, false);
      request.send();
      return request.response;
    }
    module.exports = new WebAssembly.Instance(new WebAssembly.Module(read('seven.wasm'))).exports.answer;`,
  'loaders/reads.mjs': `import { existsSync } from 'node:fs'; export default () => existsSync('.') && 7;`,
  'loaders/buffers.mjs': `export default () => Buffer.alloc(7).length; export const plain = () => 7;`,
  'loaders/module.mjs': `export const evaluate = () => ({ fields: { verdict: 'OK', output: String(Buffer.alloc(7).length) } });`,
};

function withLibraries() {
  const sandbox = new Sandbox(FILES);
  mkdirSync(join(sandbox.path, 'node_modules'));
  for (const name of ['ajv', 'tiny-secp256k1'])
    symlinkSync(packagePath('node_modules', name), join(sandbox.path, 'node_modules', name));
  return sandbox;
}

let building;
const build = () =>
  (building ??= (async () => {
    const sandbox = withLibraries();
    const outcome = await sandbox.lockstep(
      'build',
      'schemas',
      'keys',
      'loaders',
      '--out',
      'page.html',
    );
    expect(outcome).toMatchObject({ status: 0 });
    return { ...outcome, html: sandbox.read('page.html') };
  })());
const namesOf = ({ implementations }, wanted) =>
  implementations.flatMap(({ name, kind }) => (kind === wanted ? name : []));

test('the libraries run in Node', async () => {
  const { report } = await withLibraries().run('schemas', 'keys');
  expect(report.suites.map(notPassing)).toEqual([{ 'invalid/overflow': 'error' }, {}]);
  expect(report.suites[1].implementations[0].version).toMatch(/^\d+\.\d+\.\d+$/);
});

test('the build says what it records, and why', async () => {
  const { stderr } = await build();
  expect(stderr).toMatch(/reads runs in Node .*it imports node:fs/);
  expect(stderr).toMatch(/buffers runs in Node .*Buffer is not defined/);
  expect(stderr).toContain('program was recorded');
});

const PROBE = `const note = (name) => {
    try { document.documentElement.dataset[name] = new Function('return "ran"')(); }
    catch (error) { document.documentElement.dataset[name] = error.name; }
  };
  note('before');
  addEventListener('load', () => note('after'));`;

describeInBrowsers('real libraries', (page) => {
  test("compile code and load WebAssembly, which the page's own thread cannot", async () => {
    await page.openHtml(withPrelude((await build()).html, PROBE));
    const { suites } = await page.report();
    const errors = suites.flatMap(({ rows }) => rows.filter(({ status }) => status !== 'pass'));
    expect(suites.map(notPassing), JSON.stringify(errors)).toEqual([
      { 'invalid/overflow': 'error' },
      {},
      {},
    ]);
    expect(suites.map((it) => namesOf(it, 'live'))).toEqual([
      ['ajv'],
      ['secp', 'wrapped'],
      LIVE_LOADERS,
    ]);
    expect(namesOf(suites[2], 'recorded')).toEqual([
      'reads',
      'buffers',
      'asked',
      'module',
      'program',
      'golden',
    ]);
    const seen = await page.browser.evaluate(() => {
      const { before, after } = document.documentElement.dataset;
      return { before, after };
    });
    expect(seen).toMatchObject({ before: 'ran', after: 'EvalError' });
  });
});
