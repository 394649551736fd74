import { fromUtf8 } from '../../../model/bytes.ts';
import { refuse } from '../refusal.ts';
import type { Operation } from './operations.ts';
import type { Content } from './wire.ts';

export const SCHEME_SURCHARGES: ReadonlyMap<string, number> = new Map([
  ['tfhe-n10', 12_000],
  ['tfhe-n11', 24_000],
  ['bfv-n13', 25_000],
  ['bfv-n14', 50_000],
  ['bgv-n13', 26_000],
  ['bgv-n14', 52_000],
  ['ckks-n13', 30_000],
  ['ckks-n14', 60_000],
  ['ckks-n15', 120_000],
]);

const GAS_PER_BYTE = 16;
const NANO_LUX_PER_GAS = 1000n;

/** The gas limit plays no part: it is enforced in blocks, and admission comes before those. */
export function gasOf({ baseGas, usesScheme }: Operation, { scheme, payload }: Content): number {
  const surcharge = usesScheme ? surchargeOf(fromUtf8(scheme)) : 0;
  return baseGas + surcharge + GAS_PER_BYTE * (scheme.length + payload.length);
}

export function feeOf(gas: number): bigint {
  return BigInt(gas) * NANO_LUX_PER_GAS;
}

function surchargeOf(scheme: string): number {
  return (
    SCHEME_SURCHARGES.get(scheme) ??
    refuse('UNSUPPORTED', `no gas price is set for the scheme ${JSON.stringify(scheme)}`)
  );
}
