import { readFolder } from '../../formats/files.ts';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import type { Command } from 'commander';
import { fromUtf8 } from '../../model/bytes.ts';
import { InputError } from '../../model/errors.ts';
import { printable } from '../../model/escape.ts';
import { diskFiles } from '../../host/node/files.ts';
import { MANIFEST_FILE } from '../../pack/folder.ts';
import { packagePath } from '../../host/node/package-root.ts';
import { exists, suiteWord } from '../init/folder.ts';
import { initFromCorpus, type CorpusFlags } from '../init/from-corpus.ts';
import { typeOption } from '../run/plan-flags.ts';
import { functionOption, programOption, refusesOption, withExample } from '../support/arguments.ts';
import { claimOutput } from '../support/claim.ts';
import { emitLines, writeWhole } from '../support/output.ts';

/** A project may well have its own, and the suite runs without ours. */
const DISPENSABLE = ['README.md', '.gitignore'];

export function defineInit(program: Command): void {
  const command = program
    .command('init')
    .description('describe a corpus of yours, or start from a small example that passes')
    .argument('[dir]', 'a new or existing folder; no file in it is ever replaced')
    .option('--from <corpus>', 'write a suite.json for this file or folder (in . by default)')
    .addOption(programOption())
    .addOption(refusesOption())
    .addOption(functionOption())
    .option('--files <glob>', 'the names of the files that hold the cases')
    .option('--list <file>', 'a file in the corpus that names those which count, or none')
    .option('--format <name>', 'the format of the tables')
    .option('--each <jsonpath>', "what selects a table's cases")
    .option('--input <a,b>', 'the members that make the input')
    .option('--output <a,b>', 'those that are expected, or a file such as {name}.out, or none')
    .option('--refuse <condition>', 'which cases must be refused, or none')
    .addOption(typeOption())
    .action(init);
  withExample(
    command,
    'init --from spec.json my-suite --program "cmark=cmark --unsafe"',
    'init my-suite',
  );
}

async function init(directory: string | undefined, flags: Partial<CorpusFlags>): Promise<void> {
  const { from } = flags;
  if (from !== undefined) return initFromCorpus(directory ?? '.', { ...flags, from });
  const [flag] = Object.keys(flags);
  if (flag) throw new InputError(`--${flag} goes with --from`);
  if (!directory) throw new InputError('name a folder, or . for this one');
  return initFromTemplate(directory);
}

async function initFromTemplate(directory: string): Promise<void> {
  // npm leaves some dot files out of a package, so the template spells them with `_`.
  const files = readFolder({ files: diskFiles(), path: packagePath('templates', 'suite') }).map(
    ({ path, bytes }) => ({
      name: path.replace(/^_/, '.'),
      text: fromUtf8(bytes),
    }),
  );
  const taken = files.map(({ name }) => name).filter((name) => exists(join(directory, name)));
  const obstacles = taken.filter((name) => !DISPENSABLE.includes(name));
  if (obstacles.length > 0) {
    const cause = `nothing was written, because it already has ${obstacles.join(', ')}`;
    throw new InputError(cause, { file: directory });
  }

  const fresh = files.filter(({ name }) => !taken.includes(name));
  for (const { name } of fresh) claimOutput(join(directory, name));
  for (const { name, text } of fresh) {
    const content = name === MANIFEST_FILE ? manifestFor(directory, text) : text;
    await writeWhole(join(directory, name), content);
  }
  const suite = suiteWord(directory);
  const lines = [
    ...files.map(
      ({ name }) => `${taken.includes(name) ? 'kept ' : 'wrote'} ${join(directory, name)}`,
    ),
    '',
    'Next:',
    `  lockstep run ${suite}`,
    `  lockstep build ${suite} --out site/index.html`,
  ];
  await emitLines(lines.map(printable));
}

/** Edited as text, which keeps the template's layout. */
function manifestFor(directory: string, template: string): string {
  const id = /\w[\w.-]*/.exec(basename(resolve(directory)).replaceAll(' ', '-'))?.[0];
  return template
    .replace(/(?<="id": ")[^"]+/, (example) => id ?? example)
    .replace(/(?<="\$schema": ")[^"]+/, (usual) => installedSchema(directory) ?? usual);
}

/** The way to the schema, if this package is installed in the folder or in one around it. */
function installedSchema(directory: string): string | undefined {
  const schema = join('node_modules', 'lockstep', 'dist', 'suite.schema.json');
  for (let folder = resolve(directory); ; folder = dirname(folder)) {
    const path = join(folder, schema);
    if (exists(path)) return relative(directory, path).replaceAll(sep, '/');
    if (dirname(folder) === folder) return undefined;
  }
}
