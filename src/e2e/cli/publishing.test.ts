import { spawn } from 'node:child_process';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { lengthCorpus, lengthModule } from '../../testing/length-suite.ts';
import { outcomeOf, PROGRAM, Sandbox } from '../../testing/program.ts';

const FOLDER = 'my hush-folder';
const COMMAND = [process.execPath, 'tool.mjs', '--token=hush-argument'];
const TOOL = `import { readFileSync } from 'node:fs';
  const told = [process.argv[2].slice(8), process.env.PLANTED, import.meta.filename].join(' ');
  for (const line of readFileSync(process.argv[3], 'utf8').match(/^V.*/gm)) {
    const id = line.split('\\t')[1];
    if (id === 'v2' && process.env.CRASH) throw new Error('hush-stderr');
    console.log(['R', id, 'OK', id === 'v1' ? 'wrong' : id.slice(1), told + ' at /a/b'].join('\\t'));
  }`;

function planted(extra = []) {
  const sandbox = new Sandbox();
  const suite = `${sandbox.path}/${FOLDER}`;
  const manifest = {
    $schema: `${suite}/schema.json`,
    id: 'length',
    fields: ['verdict', 'length'],
    vectors: [`${suite}/vectors.tsv`],
    exceptions: `${suite}/exceptions.tsv`,
    tools: `${suite}/tools.mjs`,
    implementations: [
      { name: 'js', module: `${suite}/js.mjs`, about: 'see /kept/as/written' },
      { name: 'spec', recording: `${suite}/expected.tsv` },
      { name: 'tool', command: COMMAND, setup: [process.execPath, '-e', '"hush-setup"'] },
      ...extra,
    ],
  };
  const files = {
    ...lengthCorpus(3),
    'suite.json': JSON.stringify(manifest),
    'exceptions.tsv': 'X\tjs\tv0\tlength\t9\tstale\nX\tjs\tnone\tlength\t9\tunmatched\n',
    'js.mjs': `import './old.cjs';${lengthModule()}`,
    'old.cjs': 'module.exports = globalThis.x = 1;',
    'tools.mjs': 'export const label = () => [];',
    'tool.mjs': TOOL,
    'more.tsv': lengthCorpus(3)['expected.tsv'],
  };
  for (const [name, text] of Object.entries(files)) sandbox.write({ [`${FOLDER}/${name}`]: text });
  const lockstep = (args, more = {}) => {
    const env = { ...process.env, PLANTED: 'hush-environment', ...more };
    return outcomeOf(spawn(process.execPath, [PROGRAM, ...args], { cwd: sandbox.path, env }));
  };
  const expectClean = (name) => {
    const text = sandbox.read(name);
    const blocks = [...text.matchAll(/<script type="text\/plain"[^>]*>(H4sI[^<]*)/g)];
    const all = text + blocks.map(([, it]) => gunzipSync(Buffer.from(it, 'base64'))).join('');
    expect(all.match(/.{0,60}(hush|lockstep-test-).{0,30}/g)).toBeNull();
    expect(all.includes(process.execPath)).toBe(false);
    return all;
  };
  return { sandbox, suite, lockstep, expectClean };
}

describe('a published report holds no command, environment value or path', () => {
  const broken = [{ name: 'unset', command: ['x'], setup: ['/opt/hush/make', 'hush-target'] }];
  test.each(['text', 'json', 'junit', 'markdown', 'html'])('%s', async (format) => {
    const { suite, lockstep, expectClean } = planted(broken);
    const flags = [
      '--eval',
      'absent=/opt/hush/absent hush-word',
      '--expected',
      `more=${suite}/more.tsv`,
    ];
    const args = ['run', suite, ...flags, '--format', format, '--out', 'out'];
    const { status, stderr } = await lockstep(args, { CRASH: '1' });
    expect(status).toBe(1);
    expect(expectClean('out')).toContain('exited with status 1');
    expect(stderr).toContain('hush-stderr');
  });
});

test('the text report on stdout keeps the tail of stderr and the whole replay command', async () => {
  const { suite, lockstep } = planted();
  const { stdout } = await lockstep(['run', suite], { CRASH: '1' });
  expect(stdout).toContain('hush-stderr');
  expect(stdout).toContain(`lockstep run '${suite}' --filter v1`);
});

test('nor does a recording or a built page', async () => {
  const { sandbox, suite, lockstep, expectClean } = planted([
    { name: 'kept', command: COMMAND, recording: 'kept.tsv' },
  ]);
  expect((await lockstep(['record', suite])).status).toBe(0);
  expect(expectClean(`${FOLDER}/kept.tsv`)).toContain('… $PLANTED ./tool.mjs at /a/b');
  const { 'expected.tsv': answers } = lengthCorpus(3);
  const old = `#I\tkept\t1\t${COMMAND.join(' ')}\n${answers.replace('note', suite)}`;
  sandbox.write({ [`${FOLDER}/kept.tsv`]: old });
  expect((await lockstep(['build', suite, '--out', 'page.html'])).status).toBe(0);
  expect(expectClean('page.html')).toContain('/kept/as/written');
});

test('nor does the report of a benchmark that is refused', async () => {
  const { suite, lockstep, expectClean } = planted();
  await lockstep(['bench', suite, '--repeats', '1', '--out', 'out']);
  expect(expectClean('out')).toContain('tool');
});

test('nor does the report on a golden folder', async () => {
  const { sandbox, suite, lockstep, expectClean } = planted();
  sandbox.write({ [`${FOLDER}/cases/a.txt`]: 'a', [`${FOLDER}/cases/a.expected`]: 'a' });
  await lockstep(['run', '--vectors', `${suite}/cases`, '--format', 'html', '--out', 'out']);
  expect(expectClean('out')).toContain('the golden folder');
});
