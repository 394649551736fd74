import { Refusal, Unsupported, type Bytes, type Result } from '../ops/ops.ts';
import { lack, nameOf, spell } from './errors.ts';

const probes = new Map<string, Promise<unknown>>();

/**
 * Tries a feature once, on input that is known to be good. An error's name cannot tell a lack from
 * a refusal: Chromium says OperationError both for AES-192 and for a forged tag.
 */
export async function probe(feature: string, attempt: () => Promise<unknown>): Promise<void> {
  try {
    if (!probes.has(feature)) probes.set(feature, attempt());
    await probes.get(feature);
  } catch (error) {
    throw lack(feature, error);
  }
}

export function importRaw(
  key: Bytes,
  algorithm: AlgorithmIdentifier | HmacImportParams | EcKeyImportParams,
  ...usages: KeyUsage[]
): Promise<CryptoKey> {
  return crypto.subtle.importKey('raw', key, algorithm, false, usages);
}

/** Makes an op of some calls to `crypto.subtle`. */
export function subtleOp<Given>(
  calls: (args: Given) => Promise<ArrayBuffer | boolean>,
): (args: Given) => Promise<Result> {
  return async (args) => {
    if (!globalThis.crypto?.subtle) {
      throw new Unsupported('crypto.subtle is missing: browsers withhold it without HTTPS');
    }
    const result = await calls(args).catch(classify);
    if (result === false) throw new Refusal('the check returned false');
    return result === true || new Uint8Array(result);
  };
}

function classify(error: unknown): never {
  const name = nameOf(error);
  if (name === 'NotSupportedError') throw lack('the algorithm', error);
  throw name === 'OperationError' || name === 'DataError' ? new Refusal(spell(error)) : error;
}
