import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { utf8 } from '../../model/bytes.ts';
import { formatVector } from '../../model/vector-line.ts';
import type { Answer, Vector } from '../../model/vector.ts';
import { readAnswers } from '../../testing/corpus.ts';
import { answer } from './ops/answer.ts';
import { readEnvelope } from './ops/envelope.ts';
import { BOTH, corpus, FIELDS, packVector, suitePath, vectorOf } from './testing/suite.ts';
import { pack } from './writer/pack.ts';

const PYTHON = suitePath('references/.venv/bin/python');
const scratch = mkdtempSync(join(tmpdir(), 'anla-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function python(args: string[], input?: Uint8Array): { stdout: Buffer; stderr: Buffer } {
  const result = spawnSync(PYTHON, args, { cwd: suitePath('references'), input });
  expect(result.status, String(result.stderr)).toBe(0);
  return result;
}

function ask(vectors: Vector[], ...repeats: string[]): { answers: Answer[]; stderr: string } {
  const [given, printed] = [join(scratch, 'vectors.tsv'), join(scratch, 'answers.tsv')];
  const lines = vectors.map((vector, index) => formatVector({ ...vector, id: `v${index}` }));
  writeFileSync(given, lines.join('\n'));
  const { stdout, stderr } = python(['adapter.py', given, ...repeats]);
  writeFileSync(printed, stdout);
  return { answers: [...readAnswers(printed, FIELDS).values()], stderr: String(stderr) };
}

const WRITE_ARCHIVE = `
import sys, anla, envelope
e = envelope.read_envelope(sys.stdin.buffer.read())
sys.stdout.buffer.write(anla.pack(e.tree, e.plan, archive_uuid=e.uuid, created_ns=e.created_ns).data)`;

describe.skipIf(!existsSync(PYTHON))('the Python reference (needs references/install.py)', () => {
  const mixed =
    '{"lcg":{"seed":1,"length":150000}},{"repeat":{"pattern_base64":"YWJj","length":200000}}';
  const envelopes = [
    ...corpus(['built.tsv']).filter(({ id }) => /^logs-.*\.pack$/.test(id)),
    packVector(`{"path":"a","concat":[${mixed}]}`, { compression: 'deflate' }),
  ];

  describe.each(BOTH)('and %s', (_, primitives) => {
    test.each(envelopes)(
      'T-XIM-1, T-XIM-2: read the deflate archive of the other for $id',
      async ({ payload }) => {
        const { tree, plan, stamp } = readEnvelope(primitives, payload);
        const ours = await pack(primitives, tree, plan, stamp);
        const theirs = python(['-c', WRITE_ARCHIVE], payload).stdout;
        expect(theirs).toEqual(python(['-c', WRITE_ARCHIVE], payload).stdout);
        for (const archive of [ours, theirs]) {
          expect(Buffer.from(archive).includes('"codec":"deflate"')).toBe(true);
        }
        const [readByThem] = ask([vectorOf('verify', ours)]).answers;
        const readByUs = await answer(primitives, vectorOf('verify', theirs));
        expect([readByThem!.fields.verdict, readByUs.fields.verdict]).toEqual(['OK', 'OK']);
        expect(readByUs.fields.tree).toBe(readByThem!.fields.tree);
      },
    );
  });

  test('answers anything, and times itself on request', () => {
    const vectors = [vectorOf('pack', utf8('['.repeat(100_000))), vectorOf('strip', utf8(''))];
    const { answers, stderr } = ask(vectors, '3');
    expect(answers.map(({ fields }) => fields.verdict)).toEqual(['CRASH', 'ANLA_MANIFEST_INVALID']);
    expect(stderr).toMatch(/^B\tpython\t2\t3\t[0-9.]+\n$/);
  });
});
