export interface ZlibExtent {
  /** Bytes of output before the end, the first damage or the first step past the limit. */
  length: number;
  /** The offset after the checksum, if the last block is complete. The checksum is not read. */
  end?: number;
}

/**
 * Follows a zlib stream (RFC 1950 and 1951) without producing its output. `DecompressionStream`
 * tells neither where a stream ended nor how far it got, and the format's verdicts need both.
 */
export function walkZlib(payload: Uint8Array, limit: number): ZlibExtent {
  const walker = new Walker(payload, limit);
  try {
    const end = walker.stream();
    return { length: walker.length, end };
  } catch (error) {
    if (error instanceof Stop) return { length: walker.length };
    throw error;
  }
}

class Stop extends Error {}

/** A canonical Huffman code: how many codes each bit length has, and the symbols in code order. */
interface Code {
  counts: number[];
  symbols: number[];
}

const END_OF_BLOCK = 256;
const CODE_LENGTH_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
const FIXED_LITERALS = buildCode(
  Array.from({ length: 288 }, (_, n) => (n < 144 ? 8 : n < 256 ? 9 : n < 280 ? 7 : 8)),
);
const FIXED_DISTANCES = buildCode(Array.from({ length: 32 }, () => 5));

function expect(condition: boolean): void {
  if (!condition) throw new Stop();
}

/** As in zlib, a code may be incomplete only if it has no code longer than one bit. */
function buildCode(lengths: number[]): Code {
  const counts = [0];
  const symbols: number[] = [];
  let unused = 1;
  for (let bits = 1; bits <= 15; bits++) {
    const before = symbols.length;
    lengths.forEach((length, symbol) => length === bits && symbols.push(symbol));
    counts.push(symbols.length - before);
    unused = unused * 2 - counts[bits]!;
    expect(unused >= 0);
  }
  expect(unused === 0 || symbols.length === counts[1]);
  return { counts, symbols };
}

class Walker {
  length = 0;
  private bit = 0;
  private readonly payload: Uint8Array;
  private readonly limit: number;

  constructor(payload: Uint8Array, limit: number) {
    this.payload = payload;
    this.limit = limit;
  }

  stream(): number {
    const method = this.bits(8);
    const flags = this.bits(8);
    const needsDictionary = (flags & 0x20) !== 0;
    expect((method & 0x8f) === 8 && (method * 256 + flags) % 31 === 0 && !needsDictionary);
    for (let last = 0; !last;) {
      last = this.bits(1);
      const type = this.bits(2);
      expect(type !== 3);
      if (type === 0) this.storedBlock();
      else if (type === 1) this.codedBlock(FIXED_LITERALS, FIXED_DISTANCES);
      else this.dynamicBlock();
    }
    return Math.ceil(this.bit / 8) + 4;
  }

  private storedBlock(): void {
    this.bit = Math.ceil(this.bit / 8) * 8;
    const length = this.bits(16);
    expect((length ^ this.bits(16)) === 0xffff);
    const present = Math.min(length, this.payload.length - this.bit / 8);
    this.emit(present);
    expect(present === length);
    this.bit += length * 8;
  }

  private dynamicBlock(): void {
    const literalCount = this.bits(5) + 257;
    const distanceCount = this.bits(5) + 1;
    const given = this.bits(4) + 4;
    expect(literalCount <= 286 && distanceCount <= 30);
    const codeLengths = CODE_LENGTH_ORDER.map(() => 0);
    for (const symbol of CODE_LENGTH_ORDER.slice(0, given)) codeLengths[symbol] = this.bits(3);
    const code = buildCode(codeLengths);
    expect(code.symbols.length > 1);

    const lengths: number[] = [];
    while (lengths.length < literalCount + distanceCount) {
      const symbol = this.symbol(code);
      if (symbol < 16) {
        lengths.push(symbol);
        continue;
      }
      expect(symbol > 16 || lengths.length > 0);
      const repeated = symbol === 16 ? lengths.at(-1)! : 0;
      let times = symbol === 18 ? 11 + this.bits(7) : 3 + this.bits(symbol - 14);
      while (times-- > 0) lengths.push(repeated);
    }
    expect(lengths.length === literalCount + distanceCount && lengths[END_OF_BLOCK] !== 0);
    const literals = buildCode(lengths.slice(0, literalCount));
    this.codedBlock(literals, buildCode(lengths.slice(literalCount)));
  }

  private codedBlock(literals: Code, distances: Code): void {
    for (;;) {
      const symbol = this.symbol(literals);
      if (symbol === END_OF_BLOCK) return;
      if (symbol < END_OF_BLOCK) {
        this.emit(1);
        continue;
      }
      expect(symbol <= 285);
      const length = symbol === 285 ? 258 : 3 + this.ranged(symbol - 257, 4);
      const distance = this.symbol(distances);
      expect(distance < 30 && 1 + this.ranged(distance, 2) <= this.length);
      this.emit(length);
    }
  }

  /** Lengths and distances come in groups of symbols, each group with one more extra bit. */
  private ranged(symbol: number, groupSize: number): number {
    const extraBits = Math.floor(symbol / groupSize) - 1;
    if (extraBits <= 0) return symbol;
    return ((groupSize + (symbol % groupSize)) << extraBits) + this.bits(extraBits);
  }

  private symbol({ counts, symbols }: Code): number {
    let rank = 0;
    let shorter = 0;
    for (let bits = 1; bits <= 15; bits++) {
      rank = rank * 2 + this.bits(1);
      if (rank < counts[bits]!) return symbols[shorter + rank]!;
      rank -= counts[bits]!;
      shorter += counts[bits]!;
    }
    throw new Stop();
  }

  private bits(count: number): number {
    expect(this.bit + count <= this.payload.length * 8);
    let value = 0;
    for (let index = 0; index < count; index++, this.bit++) {
      value |= ((this.payload[this.bit >>> 3]! >>> (this.bit & 7)) & 1) << index;
    }
    return value;
  }

  private emit(count: number): void {
    this.length += count;
    expect(this.length <= this.limit);
  }
}
