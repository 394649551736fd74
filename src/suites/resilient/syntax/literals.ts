import { concatBytes, utf8 } from '../../../model/bytes.ts';
import type { Constant } from './ast.ts';
import type { Token } from './lexer.ts';

const INT_MAX = 2n ** 63n - 1n;
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', '\\': '\\', '"': '"' };

/** The value of a literal token, before any interpolation. */
export function constantOf({ kind, text }: Token): Constant | undefined {
  switch (kind) {
    case 'int':
      return intOf(text.replaceAll('_', ''));
    case 'float':
      return Number(text.replaceAll('_', ''));
    case 'string':
      return text
        .slice(1, -1)
        .replace(/\\(.)/gs, (kept, letter: string) => ESCAPES[letter] ?? kept);
    case 'bytes':
      return bytesOf(text.slice(2, -1));
    default:
      return text === 'true' || text === 'false' ? text === 'true' : undefined;
  }
}

/** Upstream reads what does not fit, and a radix prefix with no digits, as 0. */
function intOf(text: string): bigint {
  const [, radix = '', digits = ''] = /^(0[xob])?0*(.*)$/i.exec(text)!;
  if (digits === '' || digits.length > 64) return 0n;
  const value = BigInt(radix + digits);
  return value > INT_MAX ? 0n : value;
}

function bytesOf(body: string): Uint8Array {
  const pieces = body.split(/(\\x..|\\.)/su).map((piece) => {
    if (/^\\x[\da-fA-F]{2}$/.test(piece)) return Uint8Array.of(parseInt(piece.slice(2), 16));
    if (piece === '\\0') return Uint8Array.of(0);
    return utf8(piece.startsWith('\\') ? (ESCAPES[piece.slice(1)] ?? piece) : piece);
  });
  return concatBytes(pieces);
}
