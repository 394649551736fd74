import { INPUT, refuse } from '../format/errors.ts';
import { isInteger, isObject, type Json, type JsonObject } from '../json/value.ts';

export interface Chunking {
  min: number;
  avg: number;
  max: number;
  normalization: number;
}

/** The members have the names that the manifest gives them. */
export interface Plan {
  chunk_size: number;
  compression: 'auto' | 'deflate' | 'store';
  deflate_level: number;
  exclude_globs: string[];
  preserve_mtime: boolean;
  verification: 'full' | 'quick';
  /** Absent for fixed-size chunks. */
  chunking?: Chunking;
}

export const DEFAULT_PLAN: Plan = {
  chunk_size: 1_048_576,
  compression: 'auto',
  deflate_level: 6,
  exclude_globs: [],
  preserve_mtime: true,
  verification: 'full',
};

const DEFAULT_CHUNKING: Chunking = { min: 65_536, avg: 262_144, max: 1_048_576, normalization: 2 };

export const CDC_PROFILE = {
  algorithm: 'fastcdc',
  version: 'anla-cdc-1',
  gear_table_id: 'anla-gear-1',
  gear_table_sha256: 'ecdce4099dbb06b791d1255eb242b2ca9a0454541b6d6c376b5df5d17a7e66c2',
  fingerprint: 'gear32',
  boundary: 'top-bits-zero',
};

/** Checks a plan from outside, and fills in the members that it leaves out. */
export function readPlan(given: JsonObject): Plan {
  const plan = new Members({ ...DEFAULT_PLAN, preserve_mode: false }, given);
  const globs = plan.get('exclude_globs');
  if (!Array.isArray(globs) || !globs.every((glob) => typeof glob === 'string')) {
    refuse(INPUT, 'exclude_globs must be an array of strings');
  }
  plan.oneOf('preserve_mode', [false]);
  const chunking = given.get('chunking') ?? null;
  return {
    chunk_size: plan.integer('chunk_size', 1),
    compression: plan.oneOf('compression', ['auto', 'deflate', 'store']),
    deflate_level: plan.integer('deflate_level', 0, 9),
    exclude_globs: globs,
    preserve_mtime: plan.oneOf('preserve_mtime', [true, false]),
    verification: plan.oneOf('verification', ['full', 'quick']),
    ...(chunking !== null && { chunking: readChunking(chunking) }),
  };
}

function readChunking(given: Json): Chunking {
  if (!isObject(given)) refuse(INPUT, 'chunking must be an object');
  const chunking = new Members({ ...CDC_PROFILE, ...DEFAULT_CHUNKING }, given);
  for (const key of ['algorithm', 'version', 'gear_table_id'] as const) {
    chunking.oneOf(key, [CDC_PROFILE[key]]);
  }
  const min = chunking.integer('min', 1);
  const avg = chunking.integer('avg', min, 2 ** 31);
  const max = chunking.integer('max', avg);
  const normalization = chunking.integer('normalization', 0, 3);
  const bits = maskBits(avg);
  if ((1 << bits) >>> 0 !== avg) refuse(INPUT, 'avg must be a power of two');
  if (bits - normalization < 1 || bits + normalization > 31) {
    refuse(INPUT, 'avg and normalization must give masks of 1 to 31 bits');
  }
  return { min, avg, max, normalization };
}

/** The base-2 logarithm, in integers: engines round `Math.log2` differently. */
export function maskBits(avg: number): number {
  return 31 - Math.clz32(avg);
}

/** The plan as the manifest records it. */
export function planMember({ chunking, ...plan }: Plan): object {
  return {
    ...plan,
    plan_version: '0.1',
    preserve_mode: false,
    ...(chunking && { chunking: { ...CDC_PROFILE, ...chunking } }),
  };
}

class Members {
  private readonly values: Map<string, unknown>;

  constructor(defaults: object, given: JsonObject) {
    this.values = new Map([...Object.entries(defaults), ...given]);
  }

  get(key: string): unknown {
    return this.values.get(key);
  }

  integer(key: string, low: number, high = Number.MAX_SAFE_INTEGER): number {
    const value = this.get(key);
    if (isInteger(value) && value >= low && value <= high) return value;
    return refuse(INPUT, `${key} must be an integer from ${low} to ${high}`);
  }

  oneOf<const T>(key: string, choices: readonly T[]): T {
    const choice = choices.find((candidate) => candidate === this.get(key));
    return choice ?? refuse(INPUT, `${key} must be ${choices.join(' or ')}`);
  }
}
