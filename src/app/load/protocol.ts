import type { PackedSuite } from '../../engine/packed.ts';
import type { Engine } from '../../model/sightings.ts';
import type { InputFile } from '../../model/tools.ts';
import type { Addition } from '../added/addition.ts';
import type { Prepared } from '../added/read/setup.ts';
import type { Survey } from '../added/read/survey.ts';
import type { Picks, Preview } from '../added/read/table.ts';
import type { Groups } from './groups.ts';
import type { Head, Slice } from './transfer.ts';

export interface LoadRequest {
  /** The text of a suite's element in the page. */
  block?: string;
  addition?: Addition;
  engine: Engine | undefined;
}

export interface SurveyRequest {
  files: InputFile[];
  blocks: string[];
}

export interface PreviewRequest {
  tables: InputFile[];
  picks: Picks;
}

export type LoaderRequest = LoadRequest | SurveyRequest | PreviewRequest;

/** What is left to say once a run's rows have been sent. */
export interface LoadResult extends Omit<Prepared, 'setup'> {
  groups: Groups;
  suite?: PackedSuite;
}

export type LoadPart = { head: Head } | { slice: Slice };

export type LoaderReply = LoadPart | { result: LoadResult | Survey | Preview } | { error: string };

/** A survey's files move to the loader and back, because a copy would hold the page up. */
export function buffersOf(files: InputFile[]): ArrayBuffer[] {
  return files.map(({ bytes }) => bytes.buffer as ArrayBuffer);
}
