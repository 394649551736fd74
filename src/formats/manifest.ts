import type { Typing } from '../model/types.ts';
import type { Accepts } from '../model/accepts.ts';

export const MANIFEST_FORMAT = 1;

/** `suite.json`. manifest-schema.ts describes each member. */
export interface Manifest extends Typing {
  format?: typeof MANIFEST_FORMAT;
  id: string;
  title?: string;
  description?: string;
  fields?: string[];
  vectors: (string | Source)[];
  implementations: ImplementationEntry[];
  accepts?: Accepts;
  damage?: DamageRule;
  exceptions?: string;
  requirements?: string;
  sightings?: string;
  environments?: string;
  tools?: string;
}

export const TABLE_FORMATS = [
  'json',
  'jsonl',
  'yaml',
  'toml',
  'csv',
  'tsv',
  'rsp',
  'examples',
] as const;

export type TableFormat = (typeof TABLE_FORMATS)[number];

/** A member's name, a JSONPath, or a list of names. */
type Reference = string | string[];

/** A corpus in its own layout. manifest-schema.ts describes each member. */
export interface Source {
  files: string | string[];
  list?: string;
  input?: Reference;
  format?: TableFormat;
  each?: string;
  output?: Reference;
  anyOf?: string;
  refuse?: boolean | string;
  either?: boolean | string;
  id?: Reference;
  group?: Reference;
  op?: Reference;
  title?: Reference;
  encoding?: 'hex' | 'base64';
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
