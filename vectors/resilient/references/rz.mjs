// Answers vectors with an existing build of upstream's rz: RZ=PATH node rz.mjs tree|vm VECTORS
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const TIMEOUT_MS = 60_000;
const MAX_OUTPUT_BYTES = 2 ** 27;

const [backend, vectorsFile] = process.argv.slice(2);
const flags = backend === 'vm' ? ['--no-cache', '--vm'] : ['--no-cache'];

/** The environment is empty, because rz reads its limits and its overflow mode from there. */
function rz(args, cwd) {
  const options = { cwd, env: {}, input: '', timeout: TIMEOUT_MS, maxBuffer: MAX_OUTPUT_BYTES };
  return spawnSync(process.env.RZ, args, { ...options, encoding: 'utf8' });
}

function normalise(text) {
  const lines = text.replace(/(?<![\r\n])[\r\n]+$/, '').split('\n');
  return lines.map((line) => line.replace(/(?<!\p{White_Space})\p{White_Space}+$/u, '')).join('\n');
}

function answer(id, hex, folder) {
  writeFileSync(join(folder, 'program.rz'), Buffer.from(hex, 'hex'));
  const { status, signal, stdout } = rz([...flags, 'program.rz'], folder);
  if (status === null) return console.error(`${id}: rz was ended by ${signal}`);
  const output = Buffer.from(normalise(stdout));
  console.log(`#A\t${id}\tstdout\t${output.toString('hex') || '-'}`);
  console.log(`R\t${id}\t${status}\t${createHash('sha256').update(output).digest('hex')}\t`);
}

const version = process.env.RZ && /\d+\.\d+\.\d+/.exec(rz(['--version']).stdout ?? '')?.[0];
if (!version) {
  console.error('Set RZ to the absolute path of an rz executable.');
  process.exit(2);
}
const source = `github.com/EricSpencer00/Resilient (MIT), run as rz ${flags.join(' ')} FILE`;
console.log('#F\texit\tstdout');
console.log(`#I\t${backend === 'vm' ? 'rz-vm' : 'rz'}\t${version}\t${source}`);

const folder = mkdtempSync(join(tmpdir(), 'rz-'));
try {
  for (const line of readFileSync(vectorsFile, 'utf8').split('\n')) {
    const [tag, id, , , hex] = line.split('\t');
    if (tag === 'V') answer(id, hex, folder);
  }
} finally {
  rmSync(folder, { recursive: true });
}
