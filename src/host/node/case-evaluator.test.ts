import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Pool } from '../../engine/pool.ts';
import { Column } from '../../model/column.ts';
import { Corpus } from '../../model/corpus.ts';
import { caseEvaluator } from './case-evaluator.ts';
import { scratchDirectory } from './cleanup.ts';

const layout = { fields: ['verdict', 'output'], types: { output: 'text' } } as const;

async function cells(argv, inputs, { jobs = 2, answerMs = 20_000, ...setup } = {}) {
  const corpus = new Corpus();
  inputs.forEach((text, row) =>
    corpus.add(`v${row}`, { id: `v${row}`, group: 'g', op: 'txt', payload: Buffer.from(text) }),
  );
  const column = new Column({ name: 'it', kind: 'live', version: '' }, corpus.size);
  const timeouts = { answerMs, firstAnswerMs: answerMs };
  const pool = new Pool(jobs);
  await caseEvaluator({ name: 'it', argv, layout, pool, timeouts, ...setup }).evaluate(
    corpus,
    column,
  );
  return inputs.map((_, row) => {
    const cell = column.cell(row);
    return cell.values
      ? [...cell.values, cell.note].join(' ').trim()
      : `${cell.cause}: ${cell.error}`;
  });
}

/** Each input is a script. */
const scripts = (inputs, setup?) => cells(['sh', '{file}'], inputs, setup);

describe.skipIf(process.platform === 'win32')('a program', () => {
  test('accepts, refuses or is an error by how it ends', async () => {
    const inputs = [
      'echo SKIPPED',
      'true',
      'echo a; echo "no\tgood" >&2; exit 1',
      'exit 4',
      'exit 139',
      'kill -SEGV $$',
      'kill 0',
      'no-such-program',
      'printf "\\377"',
    ];
    expect(await scripts(inputs)).toEqual([
      'OK "SKIPPED\\n"',
      'OK ""',
      'REFUSED - no good',
      expect.stringMatching(/^crash: exited with status 4.*--refuses it=1,4/),
      expect.stringMatching(/^crash: exited with status 139/),
      'crash: was killed by signal SIGSEGV',
      'crash: was killed by signal SIGTERM',
      expect.stringMatching(/^crash: exited with status 127.*\nstderr:\ninput.txt/),
      'OK MALFORMED ff',
    ]);
    expect(await scripts(['exit 4', 'exit 1'], { refuses: [4] })).toEqual([
      'REFUSED -',
      expect.stringMatching(/^crash/),
    ]);
  });

  test('keeps a refusal apart from an empty output where there is no verdict', async () => {
    const bytes = { fields: ['output'], types: { output: 'bytes' } };
    expect(await scripts(['true', 'false'], { layout: bytes })).toEqual(['-', 'REFUSED']);
  });

  test('gets its arguments as they are, and never a shell builtin', async () => {
    const words = ['$HOME', '`id`', 'a \'b\' "c"', '', '*', 'x\ny'];
    expect(await cells(['printf', '%s|', ...words], [''])).toEqual([
      `OK ${JSON.stringify(`${words.join('|')}|`)}`,
    ]);
    expect(await cells(['exit', '1'], ['a', 'b', 'c'])).toEqual(
      Array(3).fill('unstartable: cannot start: exit: no such file or directory'),
    );
  });

  test('may open its streams by name, pass much, or leave its input unread', async () => {
    const large = 'x'.repeat(1 << 20);
    const copy = ['sh', '-c', 'printf a; cat /dev/stdin > /dev/stdout'];
    expect(await cells(copy, [large, ''])).toEqual([`OK "a${large}"`, 'OK "a"']);
    expect(await cells(['true'], [large])).toEqual(['OK ""']);
  });

  test('finds nothing of an earlier case beside its file, and leaves nothing', async () => {
    const script = 'ls "${0%/*}"; touch "$0.out"';
    const [first, second, path] = await scripts([script, script, 'printf %s "$0"'], { jobs: 1 });
    expect([first, second]).toEqual(Array(2).fill('OK "input.txt\\n"'));
    expect(existsSync(dirname(JSON.parse(path.slice(3))))).toBe(false);
  });

  test('loses one row to a flood or a hang, and leaves no process', async () => {
    const pids = join(scratchDirectory().path, 'pids');
    const note = `echo $! >> ${pids}`;
    const inputs = [
      'yes',
      'yes >&2',
      `(sleep 0.2; yes) & ${note}`,
      'sleep 0.4',
      `sleep 99 >/dev/null 2>&1 & ${note}`,
    ];
    expect(await scripts(inputs, { jobs: 1 })).toEqual([
      expect.stringMatching(/^malformed: its stdout is past the limit/),
      expect.stringMatching(/^malformed: its stderr is past the limit/),
      ...Array(3).fill('OK ""'),
    ]);
    expect(
      await scripts([`sleep 99 & ${note}; wait`, 'true'], { jobs: 1, answerMs: 1000 }),
    ).toEqual([expect.stringMatching(/^timeout/), 'OK ""']);
    const isRunning = (pid) =>
      existsSync(`/proc/${pid}`) && !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    await expect
      .poll(() => readFileSync(pids, 'utf8').trim().split('\n').filter(isRunning))
      .toEqual([]);
  });

  test('that always hangs is given up at the same row for any number of jobs', async () => {
    const run = (jobs) => cells(['sleep', '99'], Array(40).fill(''), { jobs, answerMs: 1 });
    const [few, many] = await Promise.all([run(3), run(30)]);
    expect(few).toEqual(many);
    expect(few.findIndex((it) => it.startsWith('given-up'))).toBe(20);
  });
});
