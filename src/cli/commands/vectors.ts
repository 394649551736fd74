import { columnNamed } from '../../engine/spec.ts';
import { OUTPUT, VERDICT } from '../../model/types.ts';
import { openSuites, type SuiteFolder } from '../../pack/folder.ts';
import { LocalRun } from '../../pack/local-run.ts';
import { executeHere } from '../run/open-runs.ts';
import { readdirSync } from 'node:fs';
import { isAbsolute, join, normalize } from 'node:path';
import type { Command } from 'commander';
import { utf8 } from '../../model/bytes.ts';
import { InputError } from '../../model/errors.ts';
import { isBlankOrComment } from '../../formats/lines/columns.ts';
import { formatGeneratedFile } from '../../formats/lines/generated.ts';
import { scanLines } from '../../formats/lines/scan.ts';
import { formatComment } from '../../formats/lines/write.ts';
import { DAMAGE_FILE, deriveDamage, isDamageCandidate } from '../../formats/lines/damage.ts';
import type { DamageRule } from '../../formats/manifest.ts';
import type { InputFile } from '../../model/tools.ts';
import { isDirectory, readInputFile } from '../../host/node/files.ts';
import { noteInput } from '../../host/node/inputs.ts';
import { ROLE } from '../../pack/suite-inputs.ts';
import { withExample } from '../support/arguments.ts';
import { claimOutput, type Rewrites } from '../support/claim.ts';
import { failIf } from '../support/exit.ts';
import { emitLines, writeWhole } from '../support/output.ts';

/** Where toolchains keep what they download and build. */
const NOT_SOURCES = /^(\..*|node_modules|target|__pycache__)$/;

export function defineVectors(program: Command): void {
  const command = program
    .command('vectors')
    .description("regenerate a suite's built vectors and derived damage")
    .argument('[suite...]', 'built-in ids or suite folders (default: every built-in suite)')
    .option('--check', 'write nothing, and fail if a committed file is out of date')
    .action(vectors);
  withExample(command, 'vectors my-suite --check');
}

async function vectors(suites: string[], { check }: { check?: boolean }): Promise<void> {
  for (const suite of openSuites(suites)) {
    const files = await generate(suite);
    if (files.size === 0) await emitLines([`${suite.manifest.id}: nothing is generated`]);
    const outdated = new Set<string>();
    for (const [path, text] of files) {
      if (suite.files.has(path) && sameLines(suite.files.read(path).bytes, utf8(text))) continue;
      outdated.add(path);
      if (!suite.files.has(path) || isLineFile(suite.files.read(path)))
        noteInput(suite.pathOf(path), ROLE.vectors);
      if (!check) claimOutput(suite.pathOf(path), generatedRoles(suite));
    }
    for (const [path, text] of files) {
      const current = !outdated.has(path);
      if (!current && !check) await writeWhole(suite.pathOf(path), text, generatedRoles(suite));
      failIf(!current && check === true);
      const stale = check ? 'is out of date: run `lockstep vectors`' : 'was written';
      await emitLines([`${suite.manifest.id}: ${path} ${current ? 'is up to date' : stale}`]);
    }
  }
}

/** Anything else that the manifest does not name is a source. */
function isLineFile({ bytes }: InputFile): boolean {
  let only = true;
  scanLines(bytes, (line) => (only &&= isBlankOrComment(line) || /^[A-Z]\t/.test(line)));
  return only;
}

/** A recording that has a command is `record`'s to write. */
function generatedRoles(suite: SuiteFolder): Rewrites {
  const written = new LocalRun(suite).spec.columns.filter(({ runner }) => !runner);
  return [
    ROLE.vectors,
    ROLE.table,
    ...written.map(({ name }) => ROLE.recording(suite.manifest.id, name)),
  ];
}

/** The text of each generated file, by path. */
async function generate(suite: SuiteFolder): Promise<Map<string, string>> {
  const { tools, damage, fields = [VERDICT, OUTPUT] } = suite.manifest;
  const built = tools
    ? await new LocalRun(suite).host.withTools((it) =>
        it.buildVectors(sourceFiles(suite.directory)),
      )
    : {};
  const files = new Map<string, string>();
  for (const [path, file] of Object.entries(built ?? {})) {
    if (isAbsolute(path) || normalize(path).startsWith('..')) {
      throw new InputError('buildVectors may write only inside the suite folder', { file: path });
    }
    files.set(path, formatGeneratedFile(path, file, fields));
  }
  if (!damage) return files;

  // Damage follows the new vectors, which `--check` does not write.
  const read = (path: string): InputFile => {
    const text = files.get(path);
    return text === undefined ? suite.files.read(path) : { path, bytes: utf8(text) };
  };
  const run = new LocalRun({ ...suite, files: { ...suite.files, read } });
  return files.set(DAMAGE_FILE, await damageFile(run, damage));
}

async function damageFile(run: LocalRun, rule: DamageRule): Promise<string> {
  const columns = [columnNamed(run.spec, rule.implementation)];
  const plan = await run.plan(
    {},
    { columns, vectors: run.spec.suiteVectors!, exceptions: () => [] },
  );
  for (const { column } of plan.live) {
    for (const row of column.pendingRows())
      if (!isDamageCandidate(rule, plan.corpus, row)) column.setAbsent(row);
  }
  const { corpus, fields, columns: answered } = await executeHere({ run, plan });
  const head = formatComment(
    'Generated by `lockstep vectors` from the damage rule in suite.json.\nD\tid\tsource',
  );
  return `${[head, ...deriveDamage(rule, corpus, answered[0]!, fields)].join('\n')}\n`;
}

function sourceFiles(root: string, prefix = ''): InputFile[] {
  return readdirSync(join(root, prefix), { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCES.test(name))
    .flatMap((entry) => {
      const path = prefix + entry.name;
      if (entry.isDirectory()) return sourceFiles(root, `${path}/`);
      return isDirectory(join(root, path)) ? [] : [{ ...readInputFile(join(root, path)), path }];
    })
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

/** A checkout with CRLF line ends is not out of date. */
function sameLines(a: Uint8Array, b: Uint8Array): boolean {
  const [linesA, linesB] = [a, b].map((bytes) => {
    const lines: string[] = [];
    scanLines(bytes, (line) => line && lines.push(line));
    return lines;
  }) as [string[], string[]];
  return linesA.length === linesB.length && linesA.every((line, index) => line === linesB[index]);
}
