import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../host/node/package-root.ts';
import { fieldOf, satisfies } from '../model/types.ts';
import { describeInBrowsers, describeInOneBrowser } from '../testing/browsers.ts';
import { Sandbox } from '../testing/program.ts';

const upstream = (name) => packagePath('..', 'shared', 'upstream', name);
const python = (code) => spawnSync('python3', ['-c', code]).status === 0;

// A version manager's python3 is a script that takes longer to start than Python does.
const found = spawnSync('python3', ['-c', 'import sys; print(sys.executable)']).stdout;
if (found?.length) process.env.PATH = dirname(String(found)) + delimiter + process.env.PATH;

const EXAMPLES = {
  commonmark: {
    corpus: packagePath('node_modules', 'commonmark-spec'),
    cases: 652,
    passes: { commonmark: 652, 'markdown-it': 649, marked: 514, micromark: 652 },
  },
  'json-schema': {
    corpus: upstream('json-schema'),
    cases: 1299,
    passes: { ajv: 1194, jsonschema: 1249 },
    needs: 'import importlib.metadata as m; assert m.version("jsonschema") == "4.26.0"',
  },
  'toml-test': {
    corpus: upstream('toml-test'),
    cases: 709,
    passes: { 'smol-toml': 694, tomllib: 707 },
    needs: 'import sys, tomllib; assert sys.version_info < (3, 15)',
  },
};

/** The example in a folder of its own, with its corpus in place. */
function installed(name, corpus) {
  const sandbox = new Sandbox();
  const filter = (path) => !path.endsWith('corpus');
  cpSync(packagePath('examples', name), join(sandbox.path, name), { recursive: true, filter });
  symlinkSync(packagePath('node_modules'), join(sandbox.path, 'node_modules'));
  if (corpus) symlinkSync(corpus, join(sandbox.path, name, 'corpus'));
  return sandbox;
}

function passesIn(suite) {
  const output = fieldOf('output', suite);
  const passes = (expected, given) =>
    given?.verdict === expected.verdict &&
    (given.verdict === 'REFUSED' || satisfies(output, expected.output, given.output));
  const counts = suite.implementations
    .filter(({ name }) => name !== 'golden')
    .map(({ name }) => [
      name,
      suite.rows.filter(({ answers }) => passes(answers.golden.fields, answers[name].fields))
        .length,
    ]);
  return [suite.rows.length, Object.fromEntries(counts)];
}

const isMissing = ({ corpus, needs }) =>
  !existsSync(corpus) || (needs !== undefined && !python(needs));

async function pageOf(sandbox, name) {
  const { stderr } = await sandbox.lockstep('build', name, '--out', 'page.html');
  expect(existsSync(join(sandbox.path, 'page.html')), stderr).toBe(true);
  return sandbox.read('page.html');
}

const URLS = upstream('url');

test.for([
  [
    'commonmark',
    EXAMPLES.commonmark.corpus,
    /"input": "input", "output": "output"[^]*Read 652 cases/,
  ],
  [
    'json-schema',
    upstream('json-schema'),
    /\["data", "schema"\], "output": "valid"[^]*Read 1,299 cases/,
  ],
  [
    'toml-test',
    upstream('toml-test'),
    /{name}.json[^]*Read 709 cases, 499 to be refused/,
    '--list=tests/files-toml-1.0.0',
  ],
  ['url', URLS, /"input": \["input", "base"\][^]*Read 891 cases, 267 to be refused/],
])('init --from describes %s', async ([, corpus, printed, ...flags], { skip }) => {
  skip(!existsSync(corpus));
  expect((await new Sandbox().lockstep('init', '--from', corpus, ...flags)).stdout).toMatch(
    printed,
  );
});

describe('in the program', () => {
  // Building a page runs the programs, and they take too long to run twice.
  test.for(Object.entries(EXAMPLES))('the functions of %s', async ([name, example], { skip }) => {
    skip(!existsSync(example.corpus));
    const sandbox = installed(name, example.corpus);
    const manifest = JSON.parse(sandbox.read(`${name}/suite.json`));
    const implementations = manifest.implementations.filter((it) => it.function);
    sandbox.write({ [`${name}/suite.json`]: JSON.stringify({ ...manifest, implementations }) });
    const passes = implementations.map((it) => [it.name, example.passes[it.name]]);
    expect(passesIn((await sandbox.run(name)).suite)).toEqual([
      example.cases,
      Object.fromEntries(passes),
    ]);
  });

  test.skipIf(!existsSync(URLS))('url', async () => {
    const { suite } = await installed('url', URLS).run('url');
    expect(passesIn(suite)).toEqual([891, { URL: countUrls(urlCases()) }]);
  });

  test('lux-consensus gives a program each section', async () => {
    const sandbox = installed('lux-consensus');
    const cases = (...names) => [
      Object.fromEntries(
        names
          .join(' ')
          .split(' ')
          .map((it) => [it, '1']),
      ),
    ];
    const corpus = {
      vote: {
        cases: cases(
          'name chainID height round blockID parentID canonicalID parentCanonicalID',
          'executionStateRoot payloadRoot validatorSetRoot accept message',
        ),
      },
      cert: { cases: cases('name tier threshold position votes wire length') },
      verdict: {
        epoch: '7',
        finality: cases(
          'name rung set total signerFloor stakeFloor threshold signers voted accept refusal',
        ),
        admission: cases('name door weights admitted refusal'),
      },
      ladder: cases(
        'name value authorizesLocalExecution authorizesExport authorizesIrreversibleSettlement',
      ),
      threshold: {
        stake: [{ total: '3', twoThirds: '2', half: '1', quasarNeed: '3', novaNeed: '2' }],
        count: cases('n novaQuorum novaSignerFloor novaBeta crashTolerance equalStakeQuasar'),
        weighted: cases('weights count'),
      },
      committee: cases(
        'network networkID n k alphaPreference alphaConfidence beta betaVirtuous',
        'betaRogue blockTimeMS roundTimeoutMS',
      ),
      fpc: {
        seeds: cases('epoch chainID prevBlockHash seed'),
        thresholds: cases('seed thetaMin thetaMax phase theta k alpha'),
      },
    };
    sandbox.write({
      'lux-consensus/corpus/corpus.json': JSON.stringify(corpus),
      'stake.mjs': `export default ({ total }) => {
        const [twoThirds, half] = [(BigInt(total) * 2n) / 3n, BigInt(total) / 2n];
        const floors = { twoThirds, half, quasarNeed: twoThirds + 1n, novaNeed: half + 1n };
        return Object.fromEntries(Object.entries(floors).map(([name, it]) => [name, String(it)]));
      };`,
    });
    const { suite } = await sandbox.run('lux-consensus', '--function', 'stake=./stake.mjs');
    expect(passesIn(suite)).toEqual([11, { stake: 1 }]);
  });
});

describeInOneBrowser('from a built page', (page) => {
  test.for(Object.entries(EXAMPLES))(
    '%s',
    { timeout: 1_800_000 },
    async ([name, example], { skip }) => {
      skip(isMissing(example));
      await page.openHtml(await pageOf(installed(name, example.corpus), name));
      expect(passesIn((await page.report()).suites[0])).toEqual([example.cases, example.passes]);
    },
  );
});

/** As one text, because drivers change lone surrogates. */
const urlCases = () => readFileSync(join(URLS, 'urltestdata.json'), 'utf8');

/** The count depends on the platform's version, so it is taken there without Lockstep. */
function countUrls(text) {
  const cases = JSON.parse(text).filter((it) => typeof it === 'object');
  const parts = 'href origin protocol username password host hostname port pathname search hash';
  return cases.filter((it) => {
    try {
      const url = new URL(it.input, it.base ?? undefined);
      return (
        !it.failure && parts.split(' ').every((part) => !(part in it) || url[part] === it[part])
      );
    } catch {
      return it.failure;
    }
  }).length;
}

describeInBrowsers('from a built page', (page) => {
  test.skipIf(!existsSync(URLS))('url', async () => {
    await page.openHtml(await pageOf(installed('url', URLS), 'url'));
    const counted = passesIn((await page.report()).suites[0]);
    expect(counted).toEqual([891, { URL: await page.browser.evaluate(countUrls, urlCases()) }]);
  });
});

test.each(['commonmark', 'markdown-it', 'micromark'])(
  'the example names the installed %s',
  (name) => {
    const read = (...path) => JSON.parse(readFileSync(packagePath(...path), 'utf8'));
    expect(read('examples', 'commonmark', 'suite.json').implementations).toContainEqual(
      expect.objectContaining({
        name,
        version: read('node_modules', name, 'package.json').version,
      }),
    );
  },
);
