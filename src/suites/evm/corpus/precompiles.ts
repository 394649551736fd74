import { secp256k1 } from '@noble/curves/secp256k1.js';
import { fromHex, sha256Hex, toHex } from '../../../model/bytes.ts';
import { A, precompile } from '../case/case-json.ts';
import { byteLength, call, toMemory } from '../code/macros.ts';
import { wordBytes } from '../words.ts';
import type { CaseGroup, CaseSource } from './define.ts';

function words(...values: bigint[]): string {
  return values.map((value) => toHex(wordBytes(value))).join('');
}

/** Calls a precompile, and logs its output under its success flag. */
function invoke(about: string, number: number, input: string, gas = 200_000): CaseSource {
  const hex = `0x${input}`;
  const invocation = call(number, { gas, inputSize: byteLength(hex) });
  const report = 'RETURNDATACOPY(0, 0, RETURNDATASIZE) LOG1(0, RETURNDATASIZE)';
  return { about, accounts: { [A]: `${toMemory(hex)} ${invocation} ${report}` } };
}

function signedDigest(): string {
  const [digest, key] = [wordBytes(0xd19e57n), wordBytes(1n)];
  const signature = secp256k1.sign(digest, key, { prehash: false, format: 'recovered' });
  return toHex(digest) + words(27n + BigInt(signature[0]!)) + toHex(signature.subarray(1));
}

/** The zero polynomial has the point at infinity as its commitment and as every proof. */
function zeroPolynomialAt(z: bigint, claimed: bigint): string {
  const infinity = 'c0'.padEnd(96, '0');
  return `01${sha256Hex(fromHex(infinity)).slice(2)}${words(z, claimed)}${infinity}${infinity}`;
}

function blake2f(finalFlag: string): string {
  return `0000000c${'ab'.repeat(208)}${finalFlag}`;
}

export const precompiles: CaseGroup = {
  ecrecover: invoke('The signer of a digest is recovered.', 1, signedDigest()),
  'ecrecover-bad-v': invoke('A bad v succeeds with no output.', 1, words(1n, 29n, 1n, 1n)),
  'sha256-out-of-gas': invoke('SHA-256 of one word with 71 gas is one short.', 2, words(1n), 71),
  ripemd160: invoke('The digest is padded on the left.', 3, '616263'),
  identity: invoke('Thirty-three bytes cost two words.', 4, `${words(1n)}ff`),
  modexp: invoke('3 to the 5th, modulo 7.', 5, `${words(1n, 1n, 1n)}030507`),
  'modexp-zero-modulus': invoke('A modulus of zero gives zeros.', 5, `${words(1n, 1n, 2n)}0305`),
  'bn254-add': invoke('The generator is added to itself.', 6, words(1n, 2n, 1n, 2n)),
  'bn254-off-curve': invoke('A point off the curve fails the call.', 6, words(1n, 3n, 1n, 2n)),
  'bn254-mul': invoke('The generator is tripled.', 7, words(1n, 2n, 3n)),
  'bn254-empty-pairing': invoke('A product of no pairings is one.', 8, ''),
  blake2f: invoke('Twelve rounds of compression.', 9, blake2f('01')),
  'blake2f-bad-flag': invoke('A final flag of 2 fails the call.', 9, blake2f('02')),
  'point-evaluation': {
    ...invoke(
      'A true KZG proof. Only the real clients can check it.',
      10,
      zeroPolynomialAt(5n, 0n),
    ),
    outcome: 'SKIPPED',
  },
  'nothing-at-0x0b': invoke('The BLS precompiles came after Cancun.', 11, '01'),
  'as-the-target': {
    about: 'The transaction pays a precompile directly.',
    transaction: { to: precompile(4), data: '0x01', value: '3' },
  },
  'failing-target': {
    about: 'A precompile that fails as the outermost frame is a halt, and returns the value.',
    outcome: 'halt',
    transaction: { to: precompile(9), value: '3' },
  },
  'code-is-ignored': {
    about: 'Code at the address of a precompile can be measured, but never runs.',
    accounts: { [A]: `${call(4)} SSTORE(1, EXTCODESIZE(4))`, [precompile(4)]: 'SSTORE(1, 1)' },
  },
};
