import { decodeTextFile, equalBytes, toBase64, utf8 } from '../core/bytes.ts';
import { Comparison } from '../core/compare/comparison.ts';
import { InputError } from '../core/errors.ts';
import { MAX_VECTORS } from '../core/limits.ts';
import { DAMAGE_FILE } from '../core/suite/damage.ts';
import type { ImplementationEntry } from '../core/suite/manifest.ts';
import type { PackedSuite } from '../core/suite/packed.ts';
import { suiteCorpus, suiteRequirements, suiteSetup } from '../core/suite/suite.ts';
import { bundleSuite } from './bundle.ts';
import { MANIFEST_FILE, type SuiteFolder } from './folder.ts';

/** Runs a command that has no recording, and returns the text of one. */
export type RecordCommand = (entry: ImplementationEntry) => Promise<string>;

export async function packSuite(suite: SuiteFolder, record: RecordCommand): Promise<PackedSuite> {
  const { manifest } = suite;
  const corpus = suiteCorpus(suite, { maxVectors: MAX_VECTORS.page });
  if (corpus.size === 0) {
    throw new InputError('the suite has no vectors', { file: suite.pathOf(MANIFEST_FILE) });
  }
  // Everything is read once here, so that a mistake stops the build and not a visitor's page.
  const { corpusSha256 } = new Comparison(suiteSetup(suite, corpus));
  suiteRequirements(suite);
  const code = await bundleSuite(suite, 'page', { checkExports: true });

  const { vectors, exceptions, requirements, sightings, damage } = manifest;
  const derived = damage && suite.has(DAMAGE_FILE) ? DAMAGE_FILE : undefined;
  const recordings = manifest.implementations.map(({ recording }) => recording);
  const texts = new Map<string, string>();
  for (const path of [...vectors, derived, ...recordings, exceptions, requirements, sightings]) {
    if (path !== undefined) texts.set(path, decodeTextFile(suite.read(path).bytes));
  }

  const binaries = new Map<string, string>();
  const implementations: ImplementationEntry[] = [];
  for (const entry of manifest.implementations) {
    const { command, setup: _setup, ...packed } = entry;
    if (command && entry.recording === undefined) {
      packed.recording = `the output of ${command.join(' ')}, for ${entry.name}`;
      texts.set(packed.recording, await record(entry));
    } else if (entry.wasi && entry.recording === undefined) {
      binaries.set(entry.wasi, toBase64(readWasm(suite, entry.wasi)));
    }
    implementations.push(packed);
  }
  return {
    manifest: { ...manifest, implementations },
    texts: Object.fromEntries(texts),
    binaries: Object.fromEntries(binaries),
    code,
    vectorCount: corpus.size,
    corpusSha256,
  };
}

function readWasm(suite: SuiteFolder, name: string): Uint8Array {
  const { path, bytes } = suite.read(name);
  if (equalBytes(bytes.subarray(0, 4), utf8('\0asm'))) return bytes;
  throw new InputError('not WebAssembly: compile the program to WASI preview 1', { file: path });
}
