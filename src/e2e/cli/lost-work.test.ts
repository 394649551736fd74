import { chmodSync, existsSync, linkSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from 'shlex';
import { describe, expect, test } from 'vitest';
import { listFiles } from '../../host/node/files.ts';
import { lengthModule, lengthSuite } from '../../testing/length-suite.ts';
import { notPassing, PROGRAM, Sandbox, type Files } from '../../testing/program.ts';

/** `answer.cjs WORD VECTORS` answers WORD, or the payload for ECHO, and leaves a trace. */
const ANSWER = `const fs = require('fs');
const [word, file] = process.argv.slice(2);
fs.writeFileSync(__dirname + '/ran', '');
for (const line of fs.readFileSync(file, 'utf8').trim().split('\\n')) {
  const [, id, , , payload] = line.split('\\t');
  if (word === 'ECHO') console.log(['#A', id, 'out', payload].join('\\t'));
  console.log(['R', id, word === 'ECHO' ? payload : word, 'toy'].join('\\t'));
}`;
const GOOD = '#F\tout\nR\ta\t01\nR\tb\t02\n';
const RUN = 'run --vectors v.tsv --expected p=p.tsv --expected q=q.tsv';
const mine = (word, name = 'mine') => `--eval "${name}=node answer.cjs ${word}"`;
const recorder = (name, word, more = {}) => ({
  name,
  command: ['node', 'answer.cjs', word],
  recording: `${name}.tsv`,
  ...more,
});
const manifest = (...implementations) => ({
  'suite.json': JSON.stringify({ id: 's', fields: ['out'], vectors: ['v.tsv'], implementations }),
});

class Folder extends Sandbox {
  constructor(files: Files = {}) {
    super({
      'v.tsv': 'V\ta\tg\top\t01\nV\tb\tg\top\t02\n',
      'p.tsv': GOOD,
      'q.tsv': GOOD,
      'answer.cjs': ANSWER,
      ...files,
    });
  }

  sh(script) {
    const lockstep = `lockstep() { ${quote(process.execPath)} ${quote(PROGRAM)} "$@"; }`;
    return this.exec('bash', '-c', `${lockstep}; ${script}`);
  }

  contents() {
    return Object.fromEntries(listFiles(this.path).map((name) => [name, this.read(name)]));
  }

  /** Status 2 and one line, with nothing run and nothing written. */
  async expectRefusal(command, message) {
    const before = this.contents();
    const { status, stderr } = await this.sh(`lockstep ${command}`);
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(message)]);
    expect([status, this.contents()]).toEqual([2, before]);
  }
}

describe('an output never replaces an input', () => {
  test.each(['v.tsv', 'soft', 'hard', 'absent/../v.tsv', 'here/v.tsv', 'p.tsv', 'answer.cjs'])(
    '--out %s',
    async (path) => {
      const folder = new Folder();
      symlinkSync('v.tsv', join(folder.path, 'soft'));
      linkSync(join(folder.path, 'v.tsv'), join(folder.path, 'hard'));
      const link = path.startsWith('here') ? 'ln -s . here;' : '';
      const before = folder.contents();
      const outcome = await folder.sh(
        `${link} lockstep ${RUN} ${mine('ECHO')} --out ${path}; status=$?; rm -f here; exit $status`,
      );
      expect(outcome).toMatchObject({ status: 2, stderr: expect.stringContaining('an input') });
      expect(folder.contents()).toEqual(before);
      expect(existsSync(join(folder.path, 'absent'))).toBe(false);
    },
  );

  test.each([
    'run . --out suite.json',
    'run . --out imported.mjs',
    'run . --live p --out p.tsv',
    'run . --write-exceptions q.tsv',
    'bench . --out imported.mjs',
    'build . --out imported.mjs',
    `run --vectors golden ${mine('ECHO')} --out golden/one.expected.txt`,
    `run --vectors golden ${mine('ECHO')} --write-exceptions golden/one.expected.txt`,
  ])('%s', (command) =>
    new Folder({
      ...manifest({ name: 'js', module: 'js.mjs' }, recorder('p', 'ECHO'), recorder('q', 'ECHO')),
      'js.mjs': `export { evaluate } from './imported.mjs';`,
      'imported.mjs': `export const evaluate = () => ({ fields: { out: '01' } });`,
      'golden/one.in': '1',
      'golden/one.expected.txt': '',
    }).expectRefusal(command, 'it is an input'),
  );

  test('nor a report that is being merged', async () => {
    const folder = new Folder();
    await folder.sh(`lockstep ${RUN} --shard 1/1 --format json --out r.json`);
    await folder.expectRefusal('merge r.json --out ./r.json', 'it is an input');
  });

  test('nor another output, a read-only file, or what is no file of exceptions', async () => {
    const folder = new Folder({ locked: 'mine', notes: 'my notes\n' });
    chmodSync(join(folder.path, 'locked'), 0o444);
    const run = `${RUN} ${mine('ECHO')}`;
    await folder.expectRefusal(`${run} --out new/x --write-exceptions new/./x`, 'another output');
    await folder.expectRefusal(`${run} --out locked`, 'read-only');
    await folder.expectRefusal(`${run} --write-exceptions notes`, 'notes:1: expected an exception');
  });

  test.each(['answer.cjs', 'p.tsv', 'cases.json'])('nor does `vectors` write %s', (path) =>
    new Folder({
      'suite.json': manifest(recorder('p', 'ECHO'))['suite.json'].replace('{', '{"tools":"t.mjs",'),
      't.mjs': `export const buildVectors = () => ({ 'new.tsv': { vectors: [] }, '${path}': { vectors: [] } });`,
      'cases.json': '[]',
    }).expectRefusal('vectors .', 'it is an input'),
  );
});

describe('recordings', () => {
  test.each(['run .', 'record .', 'build . --out x.html'])('%s refuses a shared one', (command) =>
    new Folder(
      manifest(
        { name: 'spec', recording: 'p.tsv' },
        recorder('it', 'NO', { recording: './p.tsv' }),
      ),
    ).expectRefusal(command, '"spec" and "it" share the file'),
  );

  test('a file that is expected twice is no evidence', async () => {
    const folder = new Folder(manifest(recorder('p', 'ECHO'), recorder('q', 'ECHO')));
    const { status, stderr } = await folder.sh('lockstep run . --expected r=./p.tsv');
    expect([status, stderr]).toEqual([2, expect.stringContaining('"p" and "r" share')]);
    const twice = await folder.sh(`lockstep ${RUN} --expected r=./p.tsv`);
    expect(twice.stdout).toContain('Note: "p" and "r" share');
    expect((await folder.sh('lockstep run . --live p --expected old=p.tsv')).status).toBe(0);
  });

  test.each([
    ['v.tsv', 'a file of vectors'],
    ['answer.cjs', 'named in a command'],
    ['notes', 'something other than answers'],
  ])('`record` leaves %s alone', (recording, message) =>
    new Folder({
      ...manifest(recorder('p', 'NO'), recorder('it', 'NO', { recording })),
      notes: 'my notes\n',
    }).expectRefusal('record .', message),
  );

  test.each([
    [recorder('p', 'SKIPPED'), {}],
    [recorder('p', 'ECHO', { covers: ['a', '!a'] }), {}],
    [recorder('p', 'ECHO'), { 'v.tsv': '# None.\n' }],
  ])('`record` never empties one: %j %j', async (entry, files) => {
    const folder = new Folder({ ...manifest(entry), ...files });
    expect((await folder.lockstep('record', '.')).status).toBeGreaterThan(0);
    expect(folder.read('p.tsv')).toBe(GOOD);
  });

  test.each(['op\t03', 'other\t02'])('a row whose input is now %j is stale', async (input) => {
    const folder = new Folder(manifest(recorder('p', 'SAME'), recorder('q', 'SAME')));
    await folder.sh('lockstep record . && lockstep eval . --impl p v.tsv > e.tsv');
    expect(folder.read('e.tsv')).toBe(folder.read('p.tsv'));
    // Neither the group, the order nor the spelling of a payload is part of the input.
    folder.write({ 'v.tsv': `V\tb\tg\t${input}\nV\ta\tmoved\top\t0x01\n` });
    const { status, suite, stdout } = await folder.run('.');
    expect([status, notPassing(suite)]).toEqual([1, { b: 'error' }]);
    expect(stdout).toMatch(/the recording is stale.*lockstep record/);
    expect(notPassing((await folder.run('.', '--opaque')).suite)).toEqual({ b: 'error' });
    expect(await folder.lockstep('record', '.', '--check')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('b: stale'),
    });
    expect((await folder.sh('lockstep record . && lockstep run .')).status).toBe(0);
    expect(folder.read('p.tsv').match(/^#H/gm)).toHaveLength(2);
  });
});

describe('--write-exceptions', () => {
  const write = (word, more = '') =>
    `lockstep ${RUN} ${mine(word)} --write-exceptions x.tsv ${more}`;
  const REVIEWED = [
    '# Reviewed.',
    'X\tmine\tb\tout\tNO\ta reason that took a day',
    '',
    'X\tmine\ta\tout\tNO\tanother',
    '',
  ].join('\r\n');

  test.each(['--filter a', '--shard 1/2', '--exceptions x.tsv', ''])(
    'leaves a file that holds as it is, with %j',
    async (flags) => {
      const folder = new Folder({ 'x.tsv': REVIEWED });
      expect((await folder.sh(write('NO', flags))).stderr).toContain('wrote 2 exceptions');
      expect(folder.read('x.tsv')).toBe(REVIEWED);
    },
  );

  test('changes only what the run shows to be wrong', async () => {
    const others = 'X\tother\ta\tout\t1\tnot in this run\n# End.\n';
    const folder = new Folder({ 'x.tsv': `X\tmine\t*\tout\tNO\twhy\n${others}` });
    await folder.sh(write('ECHO', '--filter a'));
    expect(folder.read('x.tsv')).toBe(`X\tmine\tb\tout\tNO\twhy\n${others}`);
    const changed = `# Was: X\tmine\tb\tout\tNO\twhy\nX\tmine\tb\tout\tNEW\t\n${others}X\tmine\ta\tout\tNEW\t\n`;
    await folder.sh(`${write('NEW')}; ${write('NEW')}`);
    expect(folder.read('x.tsv')).toBe(changed);
  });

  test('pins a skip, and keeps a FLAKY line on a day when it passes', async () => {
    const flaky = 'X\tmine\ta\t*\tFLAKY\ta race\n';
    const folder = new Folder({ 'x.tsv': flaky });
    await folder.sh(write('01', '--filter a'));
    expect(folder.read('x.tsv')).toBe(flaky);
    await folder.sh(write('SKIPPED'));
    expect(folder.read('x.tsv')).toBe(`${flaky}X\tmine\tb\tout\tSKIPPED\t\n`);
  });
});

describe('writing', () => {
  test.each(['> r.json', '--out r.json', '--out /dev/fd/3 3> r.json'])(
    'a short write is status 2: %s',
    async (target) => {
      const command = `ulimit -f 1; lockstep ${RUN} --subject ${'x'.repeat(2000)} --format json`;
      expect(await new Folder().sh(`${command} ${target}`)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('cannot write it'),
      });
    },
  );

  test.each([
    ['/dev/stdout', 1],
    ['/dev/stderr', 2],
    ['/dev/fd/3', 3],
  ])('--out %s appends', async (path, descriptor) => {
    const folder = new Folder({ log: 'before\n' });
    await folder.sh(
      `(lockstep ${RUN} --out ${path}; echo after >&${descriptor}) ${descriptor}>> log`,
    );
    expect(folder.read('log')).toMatch(/^before\n.*PASS.*\nafter\n$/s);
  });

  test('a missing temporary folder is one line', async () => {
    // The test's own time limit is longer than the wait for a first answer.
    const script = `TMPDIR=absent timeout 60 ${quote(process.execPath)} ${quote(PROGRAM)}`;
    expect(await new Folder().sh(`${script} ${RUN} ${mine('ECHO')}`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^.*absent: cannot use it as the temporary folder.*\n$/),
    });
  });
});

test('--artifacts removes what an earlier run saved, and nothing else', async () => {
  const folder = new Folder({ 'out/vectors/a/notes.out.bin': 'mine' });
  const saved = () => listFiles(join(folder.path, 'out/vectors'));
  const run = (flags) => folder.sh(`lockstep ${RUN} --artifacts out ${flags}`);
  await run(`${mine('ECHO')} ${mine('ECHO', 'old')} --shard 1/2`);
  await run(`${mine('ECHO')} ${mine('ECHO', 'old')} --shard 2/2`);
  expect(saved()).toHaveLength(5);
  folder.write({ 'out/vectors/b/old.out.bin': 'edited since' });
  await run(`${mine('ECHO')} --filter a`);
  expect(saved()).toEqual(['a/mine.out.bin', 'a/notes.out.bin', 'b/old.out.bin']);
  await run(mine('NO'));
  expect(saved()).toEqual(['a/notes.out.bin', 'b/old.out.bin']);
});

test('two runs of `fuzz --keep` at once keep the findings of both', async () => {
  // Each waits in its first vector until the other has started, and so has read the folder.
  const faulty = (me, other, byte) =>
    `import { existsSync, writeFileSync } from 'node:fs';\n${lengthModule(
      `if (!globalThis.met) { writeFileSync('${me}', ''); while (!existsSync('${other}')); globalThis.met = true; }
       if (payload.includes(${byte})) length++;`,
    )}`;
  const suite = (name, module) => {
    const implementations = [
      { name: 'js', module: 'js.mjs' },
      { name: 'mine', module: 'mine.mjs' },
    ];
    const files = Object.entries(lengthSuite(20, { implementations }, { 'mine.mjs': module }));
    return Object.fromEntries(files.map(([path, text]) => [`${name}/${path}`, text]));
  };
  const sandbox = new Sandbox({
    ...suite('one', faulty('1', '2', 0xff)),
    ...suite('two', faulty('2', '1', 0x7f)),
  });
  await Promise.all(
    ['one', 'two'].map((name) =>
      sandbox.lockstep('fuzz', `${name}/suite`, '-n', '1000', '--seed', '1', '--keep', 'found'),
    ),
  );
  const kept = sandbox.read('found/vectors.tsv').match(/(?<=^V\t.*\t)\w+$/gm);
  expect(kept?.toSorted()).toEqual(['7f', 'ff']);
  expect(listFiles(join(sandbox.path, 'found'))).toEqual(['vectors.tsv']);
});

test('suite.json as an output is refused in plain words', async () => {
  const folder = new Folder(manifest(recorder('p', 'ECHO')));
  const { stderr } = await folder.sh('lockstep run . --out suite.json');
  expect(stderr).toMatch(/suite\.json.*the description of the suite/);
});
