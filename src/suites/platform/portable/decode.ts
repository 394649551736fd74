import { concatBytes } from '../../../model/bytes.ts';
import { Unsupported, type Args } from '../ops/ops.ts';
import { codeUnits, decoderOptions, type DecoderOptions } from '../ops/text.ts';
import { demand } from './refusal.ts';

/** Yields code points, and `undefined` for each error. */
type Decoder = (bytes: Uint8Array) => Iterable<number | undefined>;

/** The libraries at hand all call `TextDecoder` where it exists. */
const DECODERS = new Map<string, Decoder>([
  ['utf-8', utf8Points],
  ['utf-16le', (bytes) => utf16Points(bytes, true)],
  ['utf-16be', (bytes) => utf16Points(bytes, false)],
]);

/** Table 3-7 of the Unicode Standard narrows the second byte after these first bytes. */
const SECOND_BYTES: Record<number, [low: number, high: number]> = {
  0xe0: [0xa0, 0xbf],
  0xed: [0x80, 0x9f],
  0xf0: [0x90, 0xbf],
  0xf4: [0x80, 0x8f],
};

/** Neither an earlier call nor the place where a stream is cut may change the result. */
export function decode({ encoding, options, head, input }: Args<'decode'>): Uint8Array {
  return codeUnits(decodeText(encoding, concatBytes([head, input]), decoderOptions(options)));
}

export function decodeText(encoding: string, bytes: Uint8Array, options: DecoderOptions): string {
  const decoder = DECODERS.get(encoding);
  if (!decoder) throw new Unsupported(`no table for ${encoding} is bundled`);
  let text = '';
  for (const point of decoder(bytes)) {
    demand(point !== undefined || !options.fatal, `the input is not ${encoding}`);
    text += String.fromCodePoint(point ?? 0xfffd);
  }
  return options.ignoreBOM ? text : text.replace(/^\ufeff/, '');
}

function* utf8Points(bytes: Uint8Array): Iterable<number | undefined> {
  for (let at = 0; at < bytes.length;) {
    const first = bytes[at++]!;
    if (first < 0xc2 || first > 0xf4) {
      yield first < 0x80 ? first : undefined;
      continue;
    }
    let wanted = first < 0xe0 ? 1 : first < 0xf0 ? 2 : 3;
    let point = first & (0x3f >> wanted);
    let [low, high] = SECOND_BYTES[first] ?? [0x80, 0xbf];
    for (; wanted > 0 && bytes[at]! >= low && bytes[at]! <= high; wanted--) {
      point = (point << 6) | (bytes[at++]! & 0x3f);
      [low, high] = [0x80, 0xbf];
    }
    yield wanted === 0 ? point : undefined;
  }
}

function* utf16Points(bytes: Uint8Array, littleEndian: boolean): Iterable<number | undefined> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let lead: number | undefined;
  for (let at = 0; at + 1 < bytes.length; at += 2) {
    const unit = view.getUint16(at, littleEndian);
    const [isLead, isTrail] = [unit >> 10 === 0x36, unit >> 10 === 0x37];
    if (lead !== undefined && isTrail) {
      yield 0x10000 + ((lead & 0x3ff) << 10) + (unit & 0x3ff);
    } else {
      if (lead !== undefined) yield undefined;
      if (!isLead) yield isTrail ? undefined : unit;
    }
    lead = isLead ? unit : undefined;
  }
  if (lead !== undefined || bytes.length % 2 === 1) yield undefined;
}
