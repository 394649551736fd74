import { Comparison, type ComparisonSetup } from '../../model/comparison.ts';
import { BLOCK_PART_CHARACTERS } from '../../engine/page.ts';
import type { Environment } from '../../formats/report.ts';
import type { PackedSuite } from '../../engine/packed.ts';
import type { Sighting } from '../../model/sightings.ts';
import type { InputFile } from '../../model/tools.ts';
import type { Addition, ColumnFile } from '../added/addition.ts';
import type { Survey } from '../added/read/survey.ts';
import type { Picks, Preview } from '../added/read/table.ts';
import { crashedRows, recallCrashes } from '../run/crash/record.ts';
import { browser, isRecording } from '../run/here.ts';
import { yieldToBrowser } from '../run/slices.ts';
import type { Groups } from './groups.ts';
import { keepLoader, takeLoader } from './loaders.ts';
import { blockOf, pageIndex } from './page-index.ts';
import {
  buffersOf,
  type LoaderReply,
  type LoadPart,
  type LoaderRequest,
  type LoadResult,
} from './protocol.ts';
import { addSlice, emptySetup } from './transfer.ts';

/** A suite that is ready to run, or a recorded run that is ready to show. */
export interface Loaded {
  comparison: Comparison;
  groups: Groups;
  sightings: Sighting[];
  /** Its code and tables. A run without a suite has none. */
  suite?: PackedSuite;
  /** The id of the run that it was loaded for, where that is not the comparison's. */
  addedAs?: string;
  /** The files behind each column that the visitor brought, by its name. */
  brought?: Map<string, ColumnFile[]>;
  /** Nothing names its fields. */
  numbered?: boolean;
  hasParts?: boolean;
  warnings?: string[];
  /** Where the answers of a visitor's report were given. */
  recordedIn?: Environment;
}

/** One of the page's suites, or what a visitor added, which may build on one. */
export async function load(
  suiteId: string | undefined,
  addition?: Addition,
  signal?: AbortSignal,
): Promise<Loaded> {
  const block = suiteId === undefined ? undefined : blockOf(suiteId);
  if (block === '') throw new Error(`this page has no suite ${suiteId}`);
  // Copying a large block takes a task of its own.
  if (block && block.length > BLOCK_PART_CHARACTERS) await yieldToBrowser();
  let setup!: ComparisonSetup;
  const grow = (part: LoadPart): void => {
    if ('head' in part) setup = emptySetup(part.head);
    else addSlice(setup, part.slice);
  };
  const [{ paths, ...rest }] = await Promise.all([
    askLoader<LoadResult>({ block, addition, engine: browser.engine }, signal, grow),
    isRecording || recallCrashes(),
  ]);
  const crashed = crashedRows([suiteId, addition?.id], setup.corpus, setup.corpusSha256);
  const withheld = new Map([...crashed, ...(setup.withheld ?? [])]);
  const filesAt = (some: string[]): ColumnFile[] =>
    addition!.columns.filter(({ path }) => some.includes(path));
  return {
    ...rest,
    comparison: new Comparison({ ...setup, withheld }),
    sightings: rest.suite?.sightings ?? [],
    addedAs: addition?.id,
    brought:
      paths &&
      new Map([
        ...(addition!.source.code ?? []).map((file): [string, ColumnFile[]] => [
          file.column!,
          [file],
        ]),
        ...[...paths].map(([name, some]): [string, ColumnFile[]] => [name, filesAt(some)]),
      ]),
  };
}

export function surveyFiles(files: InputFile[], signal: AbortSignal): Promise<Survey> {
  const blocks = pageIndex.suites.map(({ id }) => blockOf(id));
  return askLoader({ files, blocks }, signal);
}

export function previewFiles(
  tables: InputFile[],
  picks: Picks,
  signal: AbortSignal,
): Promise<Preview> {
  return askLoader({ tables, picks }, signal);
}

async function askLoader<Result>(
  request: LoaderRequest,
  signal?: AbortSignal,
  onPart?: (part: LoadPart) => void,
): Promise<Result> {
  signal?.throwIfAborted();
  const kind = 'engine' in request && !request.addition ? 'suite' : 'drop';
  const worker = takeLoader(kind);
  try {
    const result = await new Promise<Result>((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(new Error('stopped')));
      worker.onerror = ({ message }) => reject(new Error(message || 'a worker could not start'));
      worker.onmessage = ({ data }: MessageEvent<LoaderReply>) => {
        if ('error' in data) reject(new Error(data.error));
        else if ('result' in data) resolve(data.result as Result);
        else onPart?.(data);
      };
      worker.postMessage(request, 'files' in request ? buffersOf(request.files) : []);
    });
    // A visitor's files leave a suite's tools and their own bulk behind.
    if ('files' in request || ('addition' in request && request.addition)) worker.terminate();
    else keepLoader(kind, worker);
    return result;
  } catch (error) {
    worker.terminate();
    throw error;
  }
}
