const MIB = 2 ** 20;

/** A value equal to a limit passes. */
export interface Limits {
  chunkBytes: number;
  /** Bounds the sum of chunk sizes and, separately, the sum of file sizes. */
  totalBytes: number;
  objects: number;
  pathBytes: number;
  pathDepth: number;
  /** Ours: bounds the bytes inflated and, separately, the bytes joined into files in memory. */
  memoryBytes: number;
}

export const DEFAULT_LIMITS: Limits = {
  chunkBytes: 64 * MIB,
  totalBytes: 100 * 1024 * MIB,
  objects: 1_000_000,
  pathBytes: 4096,
  pathDepth: 256,
  memoryBytes: 1024 * MIB,
};

export const MAX_RECORD_HEADER_BYTES = 16 * MIB;

/** Ours: a few bytes of envelope can ask a writer for any amount of work. */
export const PACK_LIMITS = {
  contentBytes: 128 * MIB,
  references: 500_000,
  chunks: 150_000,
  patternSteps: 50_000_000,
};
