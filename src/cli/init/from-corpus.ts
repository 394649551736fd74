// `lockstep init --from`: a suite.json for a corpus that stays as it is.
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { readCases } from '../../engine/cases.ts';
import { specOfManifest } from '../../engine/spec.ts';
import { readManifest } from '../../formats/manifest-schema.ts';
import type { ImplementationEntry } from '../../formats/manifest.ts';
import type { Choices, Proposal } from '../../formats/sources/proposal.ts';
import { formatSuite, idFor, proposeSuite } from '../../formats/sources/propose.ts';
import { diskFiles, isDirectory } from '../../host/node/files.ts';
import { destinationOf } from '../../host/node/inputs.ts';
import { InputError } from '../../model/errors.ts';
import { printable } from '../../model/escape.ts';
import type { FieldType } from '../../model/types.ts';
import { MANIFEST_FILE } from '../../pack/folder.ts';
import type { PlanFlags } from '../run/open-runs.ts';
import { claimOutput } from '../support/claim.ts';
import { emitLines, writeWhole } from '../support/output.ts';
import { firstCases } from './first-cases.ts';
import { exists, suiteWord } from './folder.ts';
import { answerTo } from './questions.ts';

export interface CorpusFlags
  extends Omit<Choices, 'types'>, Pick<PlanFlags, 'program' | 'refuses' | 'function'> {
  from: string;
  type?: [string, FieldType][];
}

export async function initFromCorpus(directory: string, flags: CorpusFlags): Promise<void> {
  const { from, type = [] } = flags;
  const path = join(directory, MANIFEST_FILE);
  if (exists(path))
    throw new InputError(`nothing was written, because it already has ${MANIFEST_FILE}`, {
      file: directory,
    });
  if (!exists(from)) throw new InputError('cannot read it: there is no such file', { file: from });
  if (isDirectory(from) && (destinationOf(directory) + sep).startsWith(destinationOf(from) + sep)) {
    const remedy = 'name a folder outside it, after --from CORPUS';
    throw new InputError(`the suite would be written into the corpus: ${remedy}`, { file: from });
  }

  const implementations = implementationsOf(flags, directory);
  const files = diskFiles(directory);
  const choices: Choices = { ...flags, types: Object.fromEntries(type) };
  let proposal: Proposal;
  while ((proposal = proposeSuite(files, wayTo(from, directory), choices)).question)
    choices[proposal.question.choice] = await answerTo(proposal.question, from);

  const id = idFor(resolve(directory === '.' ? from : directory).replaceAll(sep, '/'));
  const text = formatSuite({ id, ...proposal.description, implementations });
  // Read as a run would read it, so that no description is written which cannot be used.
  const manifest = readManifest({ path, bytes: new TextEncoder().encode(text) });
  const spec = specOfManifest(manifest, files, directory);
  const cases = await readCases({ ...spec, hasPlainColumn: true });
  claimOutput(path);
  await writeWhole(path, text);

  const addition = implementations.length > 0 ? '' : ' --program "NAME=COMMAND"';
  const lines = [
    `wrote ${path}`,
    '',
    ...text.split('\n'),
    ...firstCases(cases, spec),
    ...[...proposal.notes, ...cases.notices].flatMap((note, at) => (at === 0 ? ['', note] : note)),
    '',
    'Next:',
    `  lockstep run ${suiteWord(directory)}${addition}`,
  ];
  await emitLines(lines.map(printable));
}

/** As `suite.json` spells a path that was typed in the working folder. */
function wayTo(path: string, directory: string): string {
  return relative(directory, path).replaceAll(sep, '/');
}

/** A suite's programs start in its folder, so the files that they name are found from there. */
function implementationsOf(flags: CorpusFlags, directory: string): ImplementationEntry[] {
  const { program: programs = [], function: functions = [], refuses = [] } = flags;
  const stranger = refuses.find(({ name }) => !programs.some((it) => it.name === name));
  if (stranger) throw new InputError(`--refuses ${stranger.name}: no program has that name`);
  const moved = (word: string): string => {
    if (isAbsolute(word) || !exists(word) || resolve(directory) === resolve()) return word;
    return wayTo(word, directory).replace(/^(?!\.\.?\/)/, './');
  };
  // A bare command is looked up on the PATH, and a bare word such as `test` may be no path at all.
  const isPath = (word: string, at: number): boolean =>
    /[/\\]/.test(word) || (at > 0 && (word.includes('.') || !isDirectory(word)));
  return [
    ...programs.map(({ name, argv }) => {
      const statuses = refuses.flatMap((it) => (it.name === name ? it.statuses : []));
      const program = argv.map((word, at) => (isPath(word, at) ? moved(word) : word));
      return { name, program, refuses: statuses.length > 0 ? statuses : undefined };
    }),
    ...functions.map(({ name, specifier }) => ({
      name,
      function: specifier.replace(/^\.[^#]*/, moved),
    })),
  ];
}
