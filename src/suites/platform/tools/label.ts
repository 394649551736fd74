import { fromUtf8 } from '../../../model/bytes.ts';
import type { Label, LabelContext } from '../../../model/tools.ts';
import { isOp, type Op } from '../ops/ops.ts';
import { isBare, LENGTH_BYTES, splitPayload, type Part } from '../ops/payload.ts';

type Range = [name: string, start: number, end: number];
type Field = [name: string, size: number];

const GZIP_HEADER: Field[] = [
  ['ID', 2],
  ['CM', 1],
  ['FLG', 1],
  ['MTIME', 4],
  ['XFL', 1],
  ['OS', 1],
];

export function label(bytes: Uint8Array, { op = '', field }: LabelContext): Label[] {
  if (field !== undefined || !isOp(op)) return [];
  const parts = splitPayload(op, bytes);
  return parts.flatMap((part) => {
    const { name, start } = part;
    const { length } = part.bytes;
    const own: Range[] = isBare(op) ? [] : [[`length of ${name}`, -LENGTH_BYTES, 0]];
    const inner = insides(op, part, parts).map(([path, ...range]): Range => [
      `${name}.${path}`,
      ...range,
    ]);
    return [...own, [name, 0, length] as Range, ...inner]
      .filter(([, from, to]) => from < to)
      .map(([path, from, to]) => ({ name: path, start: start + from, end: start + to }));
  });
}

function insides(op: Op, { name, bytes }: Part, parts: Part[]): Range[] {
  const { length } = bytes;
  const half = length >> 1;
  switch (`${op} ${name}`) {
    case 'ed25519-verify signature':
      return sequence(length, ['R', 32], ['S', 32]);
    case 'ecdsa-verify signature':
      return length % 2 === 0 ? sequence(length, ['r', half], ['s', half]) : [];
    case 'ecdsa-verify key':
    case 'ecdsa-import key':
      return bytes[0] === 4 ? sequence(length, ['form', 1], ['x', half], ['y', half]) : [];
    case 'aes-gcm-decrypt data': {
      const tagBits = parts.find((part) => part.name === 'tagBits')!.bytes;
      const tag = Number(fromUtf8(tagBits)) >> 3;
      return sequence(length, ['ciphertext', length - tag], ['tag', tag]);
    }
    case 'deflate input':
      return sequence(length, ['CMF', 1], ['FLG', 1], ['blocks', length - 6], ['ADLER32', 4]);
    case 'gzip input':
      return sequence(length, ...GZIP_HEADER, ['body', length - 18], ['CRC32', 4], ['ISIZE', 4]);
    default:
      return [];
  }
}

/** Fields that follow each other, for as long as they fit. */
function sequence(length: number, ...fields: Field[]): Range[] {
  const ranges: Range[] = [];
  let at = 0;
  for (const [name, size] of fields) {
    if (size < 0 || at + size > length) break;
    ranges.push([name, at, at + size]);
    at += size;
  }
  return ranges;
}
