export const NETWORK_ID = 1;

export const MAX_U64 = 2n ** 64n - 1n;

/** The 32 bytes that all equal `byte`, which is how every chain id here is made. */
export function filledId(byte: number): Uint8Array {
  return new Uint8Array(32).fill(byte);
}

export function isZero(bytes: Uint8Array): boolean {
  return bytes.every((byte) => byte === 0);
}
