import { fromBase64, utf8 } from '../model/bytes.ts';
import { InputError } from '../model/errors.ts';
import type { Manifest } from '../formats/manifest.ts';
import type { Suite } from './suite.ts';

/** A suite as a page holds it: plain JSON, with every command replaced by its answers. */
export interface PackedSuite {
  manifest: Manifest;
  /** The files that the manifest names, by path. */
  texts: Record<string, string>;
  /** WASI programs, in base64. */
  binaries: Record<string, string>;
  /** The bundle of its modules and tools. */
  code: string;
  vectorCount: number;
  corpusSha256: string;
}

export function unpackSuite({ manifest, texts, binaries }: PackedSuite): Suite {
  return {
    manifest,
    has: (path) => Object.hasOwn(texts, path) || Object.hasOwn(binaries, path),
    read: (path) => {
      if (Object.hasOwn(texts, path)) return { path, bytes: utf8(texts[path]!) };
      if (Object.hasOwn(binaries, path)) return { path, bytes: fromBase64(binaries[path]!) };
      throw new InputError('this page does not hold it', { file: path });
    },
  };
}

/** Without its vectors and answers, for once they are parsed or where a recording replaces them. */
export function withoutCorpus(packed: PackedSuite): PackedSuite {
  const { requirements, sightings } = packed.manifest;
  const kept = Object.entries(packed.texts).filter(
    ([path]) => path === requirements || path === sightings,
  );
  return { ...packed, texts: Object.fromEntries(kept) };
}
