import { concatBytes, utf8 } from '../../../../model/bytes.ts';
import { type Definition, REFUSED, refusedLater, UNSUPPORTED } from '../../corpus/definition.ts';
import { filled, NONE, patched } from '../../corpus/kit.ts';
import { UNFUNDED } from '../../utxo/samples.ts';
import type { Tx } from '../transaction.ts';
import { signedWarp, unsignedWarp, warpSignature } from '../warp.ts';
import {
  bitSetSignature,
  define,
  output,
  possession,
  registerValidator,
  setWeight,
  unsignedWarpMessage,
  warp,
} from './samples.ts';
import { feeBoundary } from './spending.ts';

const VERSION_3 = { 'ZAP version': 3 };

export function warpDefinitions(): Definition[] {
  const carrying = (message: Uint8Array): Tx => setWeight({ warp: message });
  const withUnsigned = (unsigned: Uint8Array): Tx => carrying(warp({ unsigned }));
  const withSignature = (signature: Uint8Array): Tx => carrying(warp({ signature }));
  const junk = utf8('this is no ZAP message');
  const parts = { signers: Uint8Array.of(0x03), corona: filled(0xc0, 8) };
  const keys = { keyLengths: [4, 4], keys: filled(0x4b, 8) };
  const corona = warpSignature.encode({ kind: 'Corona', ...parts });
  const hybrid = warpSignature.encode({
    kind: 'Hybrid',
    bls: possession().proof,
    ...parts,
    ...keys,
  });
  const tenSigners = warp({ signature: bitSetSignature([0x05, 0xff]) });
  const warpCost = tenSigners.length + 1023 + 5 * 10;
  const unfunded = { inputs: [], outputs: [], warp: tenSigners };
  return [
    define('WARP_EMPTY', REFUSED, carrying(NONE)),
    define('WARP_JUNK', REFUSED, registerValidator({ warp: junk })),
    define('WARP_VERSION', UNSUPPORTED, carrying(patched(signedWarp, warp(), VERSION_3))),
    define('WARP_TRAILING', UNFUNDED, carrying(concatBytes([warp(), junk]))),
    define('WARP_UNSIGNED_JUNK', REFUSED, withUnsigned(junk)),
    define(
      'WARP_UNSIGNED_VERSION',
      UNSUPPORTED,
      withUnsigned(patched(unsignedWarp, unsignedWarpMessage(), VERSION_3)),
    ),
    define('WARP_SIGNATURE_JUNK', refusedLater('AUTH'), withSignature(junk)),
    define(
      'WARP_SIGNATURE_VERSION',
      UNSUPPORTED,
      withSignature(patched(warpSignature, corona, VERSION_3)),
    ),
    define(
      'WARP_SIGNATURE_KIND_2',
      UNSUPPORTED,
      withSignature(patched(warpSignature, corona, { kind: 2 })),
    ),
    define('WARP_SIGNATURE_CORONA', UNFUNDED, withSignature(corona)),
    define('WARP_SIGNATURE_HYBRID', UNFUNDED, withSignature(hybrid)),
    define('WARP_SIGNERS_NONE', UNFUNDED, withSignature(bitSetSignature([]))),
    define('WARP_SIGNERS_PADDED', REFUSED, withSignature(bitSetSignature([0x00, 0x01]))),
    ...feeBoundary('REGISTER', 1227 + warpCost, (balance) =>
      registerValidator({ ...unfunded, balance }),
    ),
    ...feeBoundary('SET_WEIGHT', 70 + 81 + warpCost, (amount) =>
      setWeight({ ...unfunded, outputs: [output(amount)] }),
    ),
  ];
}
