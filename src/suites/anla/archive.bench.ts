import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { formatCount } from '../../model/words.ts';
import { packagePath } from '../../host/node/package-root.ts';
import { race, reportCost, reportSpeed, ROUNDS, skip, timed } from '../../testing/benchmark.ts';
import { lcgBytes } from './ops/content.ts';
import { platform } from './primitives/platform.ts';
import { verify } from './reader/verify.ts';
import { NO_UPSTREAM, UPSTREAM } from './testing/upstream.ts';
import { pack } from './writer/pack.ts';
import { DEFAULT_PLAN, type Plan } from './writer/plan.ts';

/** The part of upstream's `anla-core.js` that is used here. */
interface Core {
  pack(tree: object, plan: object): Promise<{ bytes: Uint8Array }>;
  openArchive(archive: Uint8Array): Promise<{ verification: { logical_bytes: number } }>;
}
type Measure = () => Promise<number>;

const LARGE = 64 * 2 ** 20;
const SMALL = 1024;
/** Rounds that take seconds vary little, so fewer will do. */
const FEW_ROUNDS = Math.min(ROUNDS, 3);
const PYTHON = packagePath('vectors', 'anla', 'references', '.venv', 'bin', 'python');
const NO_PYTHON = 'needs `python3 vectors/anla/references/install.py`';
/** Verifies its input, or with an argument packs it first. Prints milliseconds and bytes checked. */
const TIME_PYTHON = `import sys, time, anla
data = sys.stdin.buffer.read()
start = time.perf_counter()
for compression in sys.argv[1:]:
    tree = anla.SourceTree([anla.SourceFile("large", data)])
    data = anla.pack(tree, anla.PackPlan(compression=compression)).data
archive = anla.Archive(data)
print((time.perf_counter() - start) * 1000, sum(file["size"] for file in archive.files()))`;

const core =
  UPSTREAM === undefined
    ? undefined
    : ((await import(pathToFileURL(join(UPSTREAM, 'web', 'anla-core.js')).href)) as Core);

function expectBytes(checked: number | undefined, given: number): void {
  if (checked !== given) throw new Error(`${checked} bytes were checked, and not ${given}`);
}

async function verifyOurs(archive: Uint8Array, size: number): Promise<void> {
  const { entries } = await verify(platform, archive);
  const checked = entries.reduce((sum, entry) => sum + ('size' in entry ? entry.size : 0), 0);
  expectBytes(checked, size);
}

async function verifyTheirs(archive: Uint8Array, size: number): Promise<void> {
  expectBytes((await core!.openArchive(archive)).verification.logical_bytes, size);
}

function inPython(input: Uint8Array, size: number, ...args: string[]): Measure {
  return async () => {
    const output = execFileSync(PYTHON, ['-c', TIME_PYTHON, ...args], { input, encoding: 'utf8' });
    const [time, checked] = output.split(' ').map(Number);
    expectBytes(checked, size);
    return time!;
  };
}

function packOurs(contents: Uint8Array[], compression: Plan['compression']): Promise<Uint8Array> {
  const files = contents.map((content, index) => ({ path: `file-${index}`, content }));
  return pack(platform, { name: 't', directories: [], files }, { ...DEFAULT_PLAN, compression });
}

async function raceReferences<Name extends string>(
  work: string,
  measures: Record<'ours' | 'javascript' | 'python' | Name, Measure>,
  { atLeast, rounds }: { atLeast: number; rounds: number },
): Promise<Record<'ours' | Name, number>> {
  const absent: Measure = async () => NaN;
  const hasPython = existsSync(PYTHON);
  const present = {
    ...measures,
    ...(!core && { javascript: absent }),
    ...(!hasPython && { python: absent }),
  };
  const times = await race<keyof typeof measures>(present, rounds);
  const javascriptRow = `${work}, against upstream's JavaScript`;
  if (core) reportSpeed(javascriptRow, times.ours, times.javascript, atLeast);
  else skip(javascriptRow, NO_UPSTREAM);
  const pythonRow = `${work}, against upstream's Python`;
  if (hasPython) reportSpeed(pythonRow, times.ours, times.python);
  else skip(pythonRow, NO_PYTHON);
  return times;
}

/** Words from a small dictionary: it compresses about as prose does, and no chunk repeats. */
function prose(length: number): Uint8Array {
  const word = 8;
  const dictionary = lcgBytes(1, 2048 * word).map((byte) => 97 + (byte % 26));
  const noise = createHash('shake128', { outputLength: (length / word) * 2 }).digest();
  const text = new Uint8Array(length);
  for (let index = 0; index < length / word; index++) {
    const from = (noise.readUint16LE(index * 2) * word) % dictionary.length;
    text.set(dictionary.subarray(from, from + word), index * word);
  }
  return text;
}

async function largeFile(): Promise<void> {
  const data = prose(LARGE);
  for (const [compression, atLeast, rounds] of [
    ['store', 1.4, ROUNDS],
    ['deflate', 1, FEW_ROUNDS],
  ] as const) {
    const work = `ANLA \`native\`, pack and verify of 64 MiB under \`${compression}\``;
    const tree = { files: [{ path: 'large', data }] };
    const measures = {
      ours: timed(async () => verifyOurs(await packOurs([data], compression), LARGE)),
      javascript: timed(async () =>
        verifyTheirs((await core!.pack(tree, { compression })).bytes, LARGE),
      ),
      python: inPython(data, LARGE, compression),
      hash: timed(() => createHash('sha256').update(data).digest()),
    };
    const { ours, hash } = await raceReferences<'hash'>(work, measures, { atLeast, rounds });
    // Each byte is hashed with its chunk and with its file, when written and again when read.
    if (compression === 'store') reportCost(`${work}, against four SHA-256 passes`, ours, 4 * hash);
  }
}

function smallFiles(count: number): Promise<Uint8Array> {
  const noise = createHash('shake128', { outputLength: count * SMALL }).digest();
  const contents = Array.from({ length: count }, (_, index) =>
    noise.subarray(index * SMALL, (index + 1) * SMALL),
  );
  return packOurs(contents, 'store');
}

async function manyFiles(few: number, many: number): Promise<void> {
  const work = (count: number): string => `ANLA, verify of ${formatCount(count)} files of 1 KiB`;
  const archive = await smallFiles(few);
  const measures = {
    ours: timed(() => verifyOurs(archive, few * SMALL)),
    javascript: timed(() => verifyTheirs(archive, few * SMALL)),
    python: inPython(archive, few * SMALL),
  };
  await raceReferences(work(few), measures, { atLeast: 10, rounds: FEW_ROUNDS });

  const larger = await smallFiles(many);
  const { ours, scaled } = await race(
    { ours: measures.ours, scaled: timed(() => verifyOurs(larger, many * SMALL)) },
    FEW_ROUNDS,
  );
  // Linear work gives 1 and quadratic work 10. Caches and garbage collection take the slack.
  const row = `${work(many)}, against ${many / few} times that of ${formatCount(few)}`;
  reportCost(row, scaled, (ours * many) / few, 1.5);
}

await largeFile();
await manyFiles(10_000, 100_000);
