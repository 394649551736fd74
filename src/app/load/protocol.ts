import type { PackedSuite } from '../../core/suite/packed.ts';
import type { Engine } from '../../core/suite/sightings.ts';
import type { Groups } from './groups.ts';
import type { Head, Slice } from './transfer.ts';

export interface LoadRequest {
  /** The text of a suite's element in the page. */
  block: string;
  engine: Engine | undefined;
}

export type LoadReply =
  { head: Head } | { slice: Slice } | { groups: Groups; packed?: PackedSuite } | { error: string };
