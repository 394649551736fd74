import type { Typing } from '../model/types.ts';
import type { Accepts } from '../model/accepts.ts';

export const MANIFEST_FORMAT = 1;

/** `suite.json`. docs/suites.md describes each member. */
export interface Manifest extends Typing {
  format?: typeof MANIFEST_FORMAT;
  id: string;
  title?: string;
  description?: string;
  fields?: string[];
  vectors: string[];
  implementations: ImplementationEntry[];
  accepts?: Accepts;
  damage?: DamageRule;
  exceptions?: string;
  requirements?: string;
  sightings?: string;
  tools?: string;
}

export interface ImplementationEntry {
  name: string;
  program?: string[];
  refuses?: number[];
  function?: string;
  in?: 'node';
  module?: string;
  command?: string[];
  wasi?: string;
  recording?: string;
  expected?: boolean;
  covers?: string[];
  platform?: boolean;
  about?: string;
  version?: string;
  setup?: string[];
  onRequest?: string;
}

export interface DamageRule {
  implementation: string;
  field: string;
  values: string[];
  ops?: string[];
}
