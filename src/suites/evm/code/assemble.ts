import { fromHex } from '../../../model/bytes.ts';
import { prefixedHex } from '../words.ts';
import { OPCODES, PUSH0 } from './opcodes.ts';

/** A byte, a label's place, or a use of a label. */
type Item = number | { defines: string } | { uses: string };

/**
 * Assembles mnemonics into `0x` hex.
 *
 * | Source | Gives |
 * |---|---|
 * | `CALLER` | The instruction |
 * | `7`, `0xff` | The shortest push |
 * | `SSTORE(1, CALLER)` | The arguments from last to first, then the instruction |
 * | `again:`, `@again` | A `JUMPDEST`; a push of its offset |
 * | `#60ef` | Those bytes |
 */
export function assemble(source: string): string {
  const tokens = (source.match(/[(),]|[^\s(),]+/g) ?? []).reverse();
  const items = readSequence(tokens);
  if (tokens.length > 0) throw new SyntaxError(`unexpected "${tokens.pop()}"`);
  return prefixedHex(link(items));
}

/** Consumes `tokens` from the end, up to a comma or a closing bracket. */
function readSequence(tokens: string[]): Item[] {
  const parts: Item[][] = [];
  while (tokens.length > 0 && tokens.at(-1) !== ',' && tokens.at(-1) !== ')') {
    const token = tokens.pop()!;
    if (tokens.at(-1) === '(') parts.push(readArguments(tokens));
    parts.push(translate(token));
  }
  return parts.flat();
}

function readArguments(tokens: string[]): Item[] {
  const values: Item[][] = [];
  while (tokens.pop() !== ')') {
    values.unshift(readSequence(tokens));
    if (tokens.length === 0) throw new SyntaxError('missing ")"');
  }
  return values.flat();
}

function translate(token: string): Item[] {
  if (/^\d/.test(token)) return push(BigInt(token));
  if (token.startsWith('#')) return [...fromHex(token.slice(1))];
  if (token.startsWith('@')) return [PUSH0 + 2, { uses: token.slice(1) }, 0];
  if (token.endsWith(':')) return [{ defines: token.slice(0, -1) }];
  const opcode = OPCODES.get(token);
  if (opcode === undefined) throw new SyntaxError(`unknown mnemonic "${token}"`);
  return [opcode];
}

function push(value: bigint): number[] {
  const bytes: number[] = [];
  for (let rest = value; rest > 0n; rest >>= 8n) bytes.unshift(Number(rest & 0xffn));
  if (bytes.length > 32) throw new SyntaxError(`${value} does not fit in a word`);
  return [PUSH0 + bytes.length, ...bytes];
}

/** Every item is one byte. A use of a label also fills the byte after it. */
function link(items: Item[]): Uint8Array {
  const places = new Map<string, number>();
  const code = Uint8Array.from(items, (item, offset) => {
    if (typeof item === 'number') return item;
    if ('defines' in item) places.set(item.defines, offset);
    return OPCODES.get('JUMPDEST')!;
  });
  items.forEach((item, offset) => {
    if (typeof item === 'number' || !('uses' in item)) return;
    const place = places.get(item.uses);
    if (place === undefined) throw new SyntaxError(`unknown label "${item.uses}"`);
    code.set([place >> 8, place & 0xff], offset);
  });
  return code;
}
