import { Column } from '../../model/column.ts';
import type { ComparisonSetup } from '../../model/comparison.ts';
import { importedColumn, UNKNOWN_VERSION } from '../../formats/lines/recording.ts';
import type { Corpus } from '../../model/corpus.ts';
import { InputError } from '../../model/errors.ts';
import type { Timeouts } from '../../engine/evaluator.ts';
import { readPins } from '../../formats/lines/read-tables.ts';
import { readTranscript, type Transcript } from '../../formats/lines/transcript.ts';
import { checkTerms, selectCorpus, type Selection } from '../../model/select.ts';
import { runsLive, type ImplementationEntry } from '../../formats/manifest.ts';
import type { Engine } from '../../model/sightings.ts';
import { liveColumn, suiteCorpus, suiteSetup } from '../../engine/suite.ts';
import { readInputFile } from '../../host/node/files.ts';
import type { NamedCommand } from '../support/arguments.ts';
import { loadVectors, type LoadedVectors } from '../support/load-vectors.ts';
import { canRun, SuiteHost } from '../support/suite-host.ts';

/** The flags that say what is compared. */
export interface PlanFlags extends Selection {
  vectors?: string[];
  expected?: { name: string; path: string }[];
  eval?: NamedCommand[];
  live?: string[];
  fields?: string[];
  opaque?: boolean;
  exceptions?: string[];
  minLive?: number;
  allowSkips?: boolean;
  timeout: Timeouts;
}

/** One comparison with all its input read and nothing run yet. */
export interface Plan {
  host: SuiteHost | undefined;
  /** Its `fields` are only a first guess unless `fieldsKnown`. */
  setup: ComparisonSetup;
  fieldsKnown: boolean;
  /** The suite's implementations that are to run, whose columns are in `setup`. */
  implementations: { entry: ImplementationEntry; column: Column }[];
  commands: { column: Column; commands: NamedCommand[] }[];
  expected: { name: string; role?: 'expected'; transcripts: Transcript[] }[];
}

const NO_SUITE = 'vectors';

/** `engine` is where the modules will run, if that is known yet. */
export async function planRuns(
  suites: readonly string[],
  flags: PlanFlags,
  engine?: Engine,
): Promise<Plan[]> {
  const hosts = suites.length === 0 && flags.vectors ? [] : SuiteHost.all(suites);
  checkFlags(suites, hosts, flags);
  const plans: Plan[] = [];
  for (const host of hosts.length > 0 ? hosts : [undefined])
    plans.push(await planRun(host, flags, engine));
  const corpora = plans.map(({ setup }) => setup.corpus.whole);
  if (flags.filter) checkTerms(flags.filter, corpora, '--filter');
  if (plans.every(({ setup }) => setup.corpus.size === 0)) {
    throw new InputError(`--shard ${flags.shard?.index}/${flags.shard?.count} holds no vector`);
  }
  // An empty shard of a suite stays, so that `merge` finds the same suites in every report.
  return plans.filter(({ setup }) => setup.corpus.size > 0 || flags.shard);
}

function checkFlags(suites: readonly string[], hosts: SuiteHost[], flags: PlanFlags): void {
  const forOneSuite = (['vectors', 'expected', 'eval', 'exceptions'] as const).find(
    (flag) => flags[flag],
  );
  if (forOneSuite && suites.length > 1)
    throw new InputError(`--${forOneSuite} goes with one suite at most`);
  if (forOneSuite && suites.length === 0 && !flags.vectors) {
    throw new InputError(`--${forOneSuite} needs a suite or --vectors`);
  }
  for (const name of flags.live ?? []) {
    const owner = hosts.find(({ suite }) =>
      suite.manifest.implementations.some((it) => it.name === name),
    );
    const entry = (owner ?? hosts[0])?.entry(name);
    if (!entry) throw new InputError('--live needs a suite');
    if (!canRun(entry)) throw new InputError(`--live ${name}: it is only a recording`);
  }
  for (const { manifest } of hosts.map(({ suite }) => suite)) {
    if (flags.fields && flags.fields.join() !== manifest.fields.join()) {
      throw new InputError(
        `--fields is for runs without a suite; ${manifest.id} has ${manifest.fields.join(',')}`,
      );
    }
    const module = manifest.implementations.find(
      (entry) => entry.module && runsLive(entry, flags.live),
    );
    if (flags.opaque && module) {
      throw new InputError(
        `modules cannot take part with --opaque, which -vectors implies, and ${module.name} is one`,
      );
    }
  }
}

async function planRun(
  host: SuiteHost | undefined,
  flags: PlanFlags,
  engine?: Engine,
): Promise<Plan> {
  const { filter, shard, opaque, minLive, allowSkips } = flags;
  const loaded = flags.vectors && (await loadVectors(flags.vectors, host, flags));
  const corpus = selectCorpus(loaded?.corpus ?? suiteCorpus(host!.suite, { opaque }), flags);
  const base = loaded
    ? replacedSetup(host, loaded, corpus, flags)
    : suiteSetup(host!.suite, corpus, { engine, live: flags.live });
  const pins = (flags.exceptions ?? []).flatMap((path) => readPins(readInputFile(path)));
  const plan: Plan = {
    host,
    setup: {
      ...base,
      pins: [...(base.pins ?? []), ...pins],
      minLive,
      allowSkips,
      ...((filter ?? shard) && { selection: { filter, shard } }),
    },
    fieldsKnown: host !== undefined || flags.fields !== undefined,
    implementations: base.columns
      .filter(({ info }) => info.kind === 'live')
      .map((column) => ({ entry: host!.entry(column.name), column })),
    commands: byName(flags.eval).map(([name, commands]) => {
      const source = commands.map(({ text }) => text).join('; ');
      const info = { name, kind: 'live', version: UNKNOWN_VERSION, source } as const;
      return { column: new Column(info, corpus.size), commands };
    }),
    expected: byName(flags.expected).map(([name, files], _, all) => ({
      name,
      role:
        name === 'corpus' || (!host && all.length === 1 && base.columns.length === 0)
          ? 'expected'
          : undefined,
      transcripts: files.map(({ path }) => readTranscript(readInputFile(path), corpus)),
    })),
  };
  if (base.columns.length + plan.commands.length + plan.expected.length === 0) {
    throw new InputError('nothing to compare: add implementations with --eval or --expected');
  }
  return plan;
}

/** With `--vectors`, a suite gives its fields and live implementations, and nothing recorded. */
function replacedSetup(
  host: SuiteHost | undefined,
  loaded: LoadedVectors,
  corpus: Corpus,
  flags: PlanFlags,
): ComparisonSetup {
  const { id = NO_SUITE, title, implementations = [], ...manifest } = host?.suite.manifest ?? {};
  const fields = 'fields' in manifest ? manifest.fields : (flags.fields ?? loaded.fields);
  const columns = [
    ...implementations
      .filter((entry) => runsLive(entry, flags.live))
      .map((entry) => liveColumn(entry, corpus.size)),
    ...loaded.recordings.map((recording) => importedColumn(recording, corpus, fields)),
  ];
  return {
    id,
    title,
    fields,
    accepts: host?.suite.manifest.accepts,
    corpus,
    columns,
    notices: loaded.notices,
  };
}

function byName<Item extends { name: string }>(items: readonly Item[] = []): [string, Item[]][] {
  const names = new Set(items.map(({ name }) => name));
  return [...names].map((name) => [name, items.filter((item) => item.name === name)]);
}
