import type { ReadOptions } from '../../../engine/cases.ts';
import { readOptions, readSource } from './source.ts';
import type { PackedPlan } from '../../../engine/packed.ts';
import type { InputFile } from '../../../model/tools.ts';
import { messageOf } from '../../../model/errors.ts';
import { goldenCases } from '../../../formats/sources/golden-layout.ts';
import type { Source } from '../addition.ts';
import { misfit } from './identify.ts';
import type { ReadCorpus } from './survey.ts';

/** So few loose files were each chosen on purpose, and one that nothing takes is a mistake. */
const MOST_CHOSEN = 32;

/**
 * The corpora in files that are in none of Lockstep's own formats. The suites' importers come
 * first, and then golden folders.
 */
export async function importOthers(
  given: InputFile[],
  suites: () => PackedPlan[],
): Promise<{ corpora: ReadCorpus[]; unused: InputFile[] }> {
  if (given.length === 0) return { corpora: [], unused: [] };
  const { files, folder } = withinFolder(given);
  const loose = given.filter(({ path }) => !path.includes('/'));
  const packs = suites();
  const found: ReadCorpus[] = [];
  const refusals: unknown[] = [];
  const importers: ReadOptions['importFiles'][] = [];
  for (const packed of packs) {
    try {
      const importer = readOptions(packed).importFiles;
      const imported = await importer(files);
      if (!imported) continue;
      const { id } = packed.setup;
      const source: Source = { kind: 'imported', files, folder };
      const corpus = await readSource(source, packed);
      found.push({ ...corpus, source, takers: { suites: [id], sure: id } });
      importers.push(importer);
    } catch (error) {
      refusals.push(error);
    }
  }
  if (found.length > 0) {
    if (refusals.length > 0 && loose.length > 1) throw refusals[0];
    const unused: InputFile[] = [];
    for (const [at, file] of files.length > 1 ? files.entries() : []) {
      if (!(await isKnown(file, importers))) unused.push(given[at]!);
    }
    const stray = loose.length <= MOST_CHOSEN && unused.find((file) => loose.includes(file));
    if (stray) throw misfit(stray);
    return { corpora: found, unused };
  }

  const golden = await readGolden({ kind: 'golden', files, folder }, packs).catch((error) => {
    throw refusals[0] ?? error;
  });
  if (golden) {
    const cases = goldenCases(files, folder ?? '');
    const used = new Set(cases.flatMap(({ input, expected }) => [input, expected]));
    const unused = given.filter((_, at) => !used.has(files[at]));
    return { corpora: [withRefusals(golden, refusals)], unused };
  }
  if (refusals.length > 0) throw refusals[0];
  // A folder of vectors may well hold a README too.
  if (loose.length > 0) throw misfit(loose[0]!);
  return { corpora: [], unused: given };
}

function withinFolder(files: InputFile[]): Pick<Source, 'files' | 'folder'> {
  const [folder] = files[0]!.path.split('/');
  const prefix = `${folder}/`;
  if (!files.every(({ path }) => path.startsWith(prefix))) return { files };
  return { folder, files: files.map((it) => ({ ...it, path: it.path.slice(prefix.length) })) };
}

/** An importer passes over what it does not know. One that throws misses the file's companions. */
async function isKnown(file: InputFile, importers: ReadOptions['importFiles'][]): Promise<boolean> {
  const tries = importers.map((importer) => importer!([file]).catch(() => true));
  return (await Promise.all(tries)).some(Boolean);
}

async function readGolden(source: Source, packs: PackedPlan[]): Promise<ReadCorpus | undefined> {
  if (goldenCases(source.files, source.folder ?? '').length === 0) return undefined;
  const plain = await readSource(source);
  const suites: string[] = [];
  const named: string[] = [];
  for (const packed of packs) {
    const { corpus } = (await readSource(source, packed).catch(() => undefined)) ?? {};
    if (!corpus) continue;
    const ops = [...new Set(packed.lines.flatMap((line) => line.split('\t', 4)[3] ?? []))];
    suites.push(packed.setup.id);
    // A suite with one op lends it to any folder, which says nothing.
    const isNamed = ops.length > 1 && corpus.ids.every((_, row) => ops.includes(corpus.op(row)));
    if (isNamed) named.push(packed.setup.id);
  }
  return { ...plain, source, takers: { suites, sure: named.length === 1 ? named[0] : undefined } };
}

function withRefusals(golden: ReadCorpus, refusals: unknown[]): ReadCorpus {
  const notices = refusals.map((error) => `A suite's importer refused it: ${messageOf(error)}`);
  return { ...golden, source: { ...golden.source, notices } };
}
