// Works out from their content which run each of a visitor's files belongs to.
import { plural, shorten } from '../../model/words.ts';
import type { Addition, ColumnFile, Source } from './addition.ts';
import type { FoundAnswers, FoundCode, FoundCorpus, Survey } from './read/survey.ts';

/** A run that files can be added to: one of the page's suites, or an added corpus. */
export interface Target {
  /** What gets the new columns. For a suite, it is a run beside the suite's own. */
  addition: Addition;
  title: string;
  /** Empty if nothing names them. */
  fields: readonly string[];
  has: (id: string) => boolean;
  groups: ReadonlySet<string>;
  ops: ReadonlySet<string>;
  isOpaque: boolean;
  isInView: boolean;
}

export interface Choice {
  label: string;
  addition: Addition;
  /** Nothing names the fields of this run, and code cannot answer without names. */
  lacksFields?: boolean;
}

export interface Proposal {
  /** The files, in a few words. */
  subject: string;
  columns: ColumnFile[];
  choices: Choice[];
  /** Undefined where the visitor has to say. */
  chosen: number | undefined;
}

/** The share of a sample from which a target is taken to be the right one. */
const MAJORITY = 0.5;

export function propose(found: Survey, targets: readonly Target[], now: number): Proposal[] {
  let made = 0;
  const create: Create = (title, source, suite) => {
    const addedAt = now + made++;
    return { id: `~${addedAt.toString(36)}`, title, addedAt, suite, source, columns: [] };
  };
  const suites = targets.filter(({ addition }) => addition.source.kind === 'suite');
  // Code that comes with one corpus is for that corpus.
  const code = found.corpora.length === 1 ? found.code : [];
  return [
    ...found.reports.map(({ title, source }) => ({
      subject: title,
      columns: [],
      choices: [{ label: 'A report to explore', addition: create(title, source) }],
      chosen: 0,
    })),
    ...found.corpora.map((corpus) => placeCorpus(corpus, code, suites, create)),
    ...found.answers.map((answers) => placeAnswers(answers, targets)),
    ...found.code.filter((it) => !code.includes(it)).map((it) => placeCode(it, targets)),
  ];
}

type Create = (title: string, source: Source, suite?: string) => Addition;

function placeCorpus(
  corpus: FoundCorpus,
  code: FoundCode[],
  suites: Target[],
  create: Create,
): Proposal {
  const { source, takers, answers, fields } = corpus;
  const subject = nameOf(source);
  const fitting = takers
    ? suites.filter(({ addition }) => takers.suites.includes(addition.suite!))
    : likeliestSuites(corpus, suites);
  const choices: Choice[] = fitting.map(({ title, addition: { suite } }) => ({
    label: title,
    addition: create(`${title}: ${subject}`, source, suite),
  }));
  if (source.kind !== 'imported') {
    const lacksFields = fields.length === 0 && !answers.some((it) => it.fields);
    const label = 'No suite: only the columns that you add';
    choices.push({ label, addition: create(subject, source), lacksFields });
  }
  const sure = takers
    ? fitting.findIndex(({ addition }) => addition.suite === takers.sure)
    : fitting.length === 1
      ? 0
      : -1;
  const chosen = fitting.length === 0 ? 0 : sure < 0 ? undefined : sure;
  return { subject, columns: [...code, ...answers].map(({ file }) => file), choices, chosen };
}

function likeliestSuites({ sample, fields, answers }: FoundCorpus, suites: Target[]): Target[] {
  const known = (knows: (vector: (typeof sample)[number]) => boolean): number =>
    sample.filter(knows).length / sample.length;
  const opsKnown = ({ ops }: Target): number => known(({ op }) => ops.has(op));
  const possible = suites.filter(
    (suite) =>
      opsKnown(suite) >= MAJORITY &&
      fields.every((field) => suite.fields.includes(field)) &&
      answers.every((it) => fitsFields(it, suite)),
  );
  return [
    opsKnown,
    ({ has }: Target) => known(({ id }) => has(id)),
    ({ groups }: Target) => known(({ group }) => groups.has(group)),
  ].reduce(best, possible);
}

function placeAnswers(answers: FoundAnswers, targets: readonly Target[]): Proposal {
  const { file, ids } = answers;
  const share = ({ has }: Target): number => ids.filter(has).length / ids.length;
  const possible = targets.filter((target) => share(target) > 0);
  if (possible.length === 0) {
    const cause = `no vector here has its ids, such as ${JSON.stringify(shorten(ids[0] ?? '', 80))}`;
    throw new Error(`${file.path}: ${cause}. Add the answers together with their vectors`);
  }
  const [first, rival] = [
    share,
    (target: Target) => Number(fitsFields(answers, target)),
    ({ isInView }: Target) => Number(isInView),
  ].reduce(best, possible);
  return {
    subject: file.path,
    columns: [file],
    choices: possible.map((target) => ({
      label: `${target.title} (has ${Math.ceil(100 * share(target))}% of its ids)`,
      addition: target.addition,
    })),
    chosen: !rival && share(first!) >= MAJORITY ? possible.indexOf(first!) : undefined,
  };
}

function placeCode({ file, mentions }: FoundCode, targets: readonly Target[]): Proposal {
  const possible = targets.filter(({ isOpaque }) => file.kind === 'wasi' || !isOpaque);
  const named = ({ fields }: Target): number =>
    fields.every((field) => mentions.includes(field)) ? fields.length : 0;
  const [first, rival] = [
    (target: Target) => Number(target.isInView && (named(target) > 0 || mentions.length === 0)),
    named,
    ({ isInView }: Target) => Number(isInView),
    (target: Target) => Number(named(target) > 0 && target.addition.source.kind === 'suite'),
  ].reduce(best, possible);
  return {
    subject: file.path,
    columns: [file],
    choices: possible.map(({ title, addition, fields }) => ({
      label: title,
      addition,
      lacksFields: fields.length === 0,
    })),
    chosen: first && !rival ? possible.indexOf(first) : undefined,
  };
}

function fitsFields({ fields: named, width }: FoundAnswers, { fields }: Target): boolean {
  if (fields.length === 0) return true;
  if (named) return named.every((field) => fields.includes(field));
  return width === fields.length || width === fields.length + 1;
}

/** The targets that share the highest score. */
function best(targets: readonly Target[], score: (target: Target) => number): Target[] {
  const scores = targets.map(score);
  const highest = Math.max(...scores);
  return targets.filter((_, at) => scores[at] === highest);
}

function nameOf({ folder, files }: Source): string {
  if (folder !== undefined) return `${folder}/`;
  const { path } = files[0]!;
  return files.length === 1 ? path : `${path} and ${plural(files.length - 1, 'more file')}`;
}
