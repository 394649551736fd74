import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { FIDELITY, UNSAFE } from '../format/errors.ts';
import { platform } from '../primitives/platform.ts';
import { strip } from '../writer/strip.ts';
import { extract } from './extract.ts';
import { corpus, frozen } from './suite.ts';

let scratch: string;
beforeEach(() => void (scratch = mkdtempSync(join(tmpdir(), 'anla-'))));
afterEach(() => rmSync(scratch, { recursive: true }));

function folder(name: string): string {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

function snapshot(root: string): Record<string, string> {
  const read = (path: string): string =>
    statSync(path).isDirectory() ? '(directory)' : readFileSync(path, 'latin1');
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(paths.map((path) => [path, read(join(root, path))]));
}

const vectors = corpus();
const payloadOf = (id: string) => vectors.find((vector) => vector.id === id)!.payload;

test('restores files, empty files and empty directories', async () => {
  await extract(frozen('notebook'), scratch);
  const table = 'day,high,low\n1,4.2,0.6\n2,4.4,0.5\n3,4.5,0.4\n';
  expect(snapshot(scratch)).toEqual({
    '.keep': '',
    drafts: '(directory)',
    tides: '(directory)',
    'tides/june.bak': table,
    'tides/june.csv': table,
  });
});

test.each(['notebook', 'logs-deflate'])(
  'T-AUX-1: %s extracts the same once stripped',
  async (name) => {
    const stripped = await strip(platform, frozen(name));
    expect(stripped.length).toBeLessThan(frozen(name).length);
    await extract(frozen(name), folder('before'));
    await extract(stripped, folder('after'));
    expect(snapshot(join(scratch, 'after'))).toEqual(snapshot(join(scratch, 'before')));
  },
);

test.each([
  ['case', (name: string) => name.toLowerCase(), '"Log" and "log"', 'log', 'composed'],
  [
    'forms',
    (name: string) => name.normalize().replace('L', '_'),
    '"A\u030a" and "\u00c5"',
    '\u00c5',
    'decomposed',
  ],
])(
  'T-EXT-1: T-EXT: a volume that folds %s fails, and keeps the first file',
  async (_, fold, both, file, first) => {
    await expect(extract(frozen('names'), scratch, fold)).rejects.toMatchObject({
      code: FIDELITY,
      message: expect.stringContaining(both),
    });
    expect(readFileSync(join(scratch, file), 'utf8')).toBe(first);
  },
);

test('a file below a file is a failure of fidelity', async () => {
  const extraction = extract(payloadOf('lax-file-under-file'), scratch);
  await expect(extraction).rejects.toMatchObject({ code: FIDELITY });
});

test('an unsafe path writes nothing, inside the directory or beside it', async () => {
  const root = folder('root');
  for (const id of ['pth-dotdot-leading', 'edge-path-dotdot-inside']) {
    await expect(extract(payloadOf(id), root)).rejects.toMatchObject({ code: UNSAFE });
  }
  expect(snapshot(scratch)).toEqual({ root: '(directory)' });
});

test('a link that is already there is not followed', async () => {
  const [root, outside] = [folder('root'), folder('outside')];
  symlinkSync(outside, join(root, 'tides'));
  await expect(extract(frozen('notebook'), root)).rejects.toMatchObject({ code: UNSAFE });
  expect(snapshot(outside)).toEqual({});
});
