import { decodeTextFile, equalBytes, toBase64, utf8 } from '../model/bytes.ts';
import { Comparison } from '../model/comparison.ts';
import { InputError } from '../model/errors.ts';
import { MAX_VECTORS } from '../model/limits.ts';
import { withoutHoldingMarks } from '../formats/lines/input-mark.ts';
import { DAMAGE_FILE } from '../formats/lines/damage.ts';
import type { ImplementationEntry, Manifest } from '../formats/manifest.ts';
import type { PackedSuite } from '../engine/packed.ts';
import { suiteCorpus, suiteRequirements, suiteSetup } from '../engine/suite.ts';
import { bundleSuite } from './bundle.ts';
import { MANIFEST_FILE, type SuiteFolder } from './folder.ts';
import { Redactor } from './redactor.ts';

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
  const redactor = new Redactor([suite]);
  const derived = damage && suite.has(DAMAGE_FILE) ? DAMAGE_FILE : undefined;
  const recordings = manifest.implementations.map(({ recording }) => recording);
  const texts = new Map<string, string>();
  for (const path of [...vectors, derived, ...recordings, exceptions, requirements, sightings]) {
    if (path === undefined) continue;
    const text = decodeTextFile(suite.read(path).bytes);
    texts.set(
      path,
      recordings.includes(path)
        ? publishedRecording(withoutHoldingMarks(text, corpus), manifest.fields, redactor)
        : text,
    );
  }

  const binaries = new Map<string, string>();
  const implementations: ImplementationEntry[] = [];
  for (const entry of manifest.implementations) {
    const { command, setup: _setup, ...packed } = entry;
    if (command && entry.recording === undefined) {
      packed.recording = `the output of the command for ${entry.name}`;
      texts.set(packed.recording, await record(entry));
    } else if (entry.wasi && entry.recording === undefined) {
      binaries.set(entry.wasi, toBase64(readWasm(suite, entry.wasi)));
    }
    implementations.push(packed);
  }
  return publishedSuite(suite, {
    manifest: { ...manifest, implementations },
    texts: Object.fromEntries(texts),
    binaries: Object.fromEntries(binaries),
    code,
    vectorCount: corpus.size,
    corpusSha256,
  });
}

/** A recording may come from elsewhere, with a command on its `#I` line or paths in its notes. */
function publishedRecording(text: string, fields: string[], redactor: Redactor): string {
  const given = /^\uFEFF?#F\t(.*)/m.exec(text)?.[1]!.trimEnd().split('\t') ?? fields;
  const note = new RegExp(`^(R\\t(?:[^\\t\\n]*\\t){${given.length + 1}})(.+)`, 'gm');
  return text
    .replace(
      /^(#I(?:\t.*?){2}\t)(.+)/gm,
      (_, start: string, rest: string) => start + redactor.source(rest),
    )
    .replace(note, (_, start: string, rest: string) => start + redactor.note(rest));
}

/** Gives each file that the manifest names by an absolute path a name without its folders. */
export function publishedSuite(suite: SuiteFolder, packed: PackedSuite): PackedSuite {
  const redactor = new Redactor([suite]);
  const paths = new Map<string, string>();
  const rename = (path: string): string => {
    const short = redactor.text(path);
    if (short === path) return path;
    if (!paths.has(path)) paths.set(path, `${short} (${paths.size + 1})`);
    return paths.get(path)!;
  };
  const renamed = <Holder extends object>(holder: Holder, members: (keyof Holder)[]): Holder => {
    const named = members.filter((member) => holder[member] !== undefined);
    return {
      ...holder,
      ...Object.fromEntries(named.map((it) => [it, rename(holder[it] as string)])),
    };
  };
  const files = (byPath: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(byPath).map(([path, text]) => [rename(path), text]));
  const { $schema: _schema, ...manifest }: Manifest & { $schema?: string } = packed.manifest;
  return {
    ...packed,
    manifest: {
      ...renamed(manifest, ['exceptions', 'requirements', 'sightings', 'tools']),
      vectors: manifest.vectors.map(rename),
      implementations: manifest.implementations.map((entry) =>
        renamed(entry, ['module', 'wasi', 'recording']),
      ),
    },
    texts: files(packed.texts),
    binaries: files(packed.binaries),
  };
}

function readWasm(suite: SuiteFolder, name: string): Uint8Array {
  const { path, bytes } = suite.read(name);
  if (equalBytes(bytes.subarray(0, 4), utf8('\0asm'))) return bytes;
  throw new InputError('not WebAssembly: compile the program to WASI preview 1', { file: path });
}
