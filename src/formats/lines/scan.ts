import { concatBytes, decodeTextFile, encodingOf, fromUtf8 } from '../../model/bytes.ts';

/** `lossy` says that bytes near this line were not UTF-8, so a U+FFFD in it may stand for some. */
export type LineVisitor = (line: string, number: number, lossy: boolean) => void;

const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
const BYTE_ORDER_MARK = 0xfeff;
/** Files are decoded in blocks, because a whole one may not fit in a string. */
const BLOCK_BYTES = 4 * 1024 * 1024;

/** Turns chunks of UTF-8 into lines, without line ends or byte-order marks. */
export class LineSplitter {
  /** The length of the line that has not ended yet. */
  unfinishedBytes = 0;
  private unfinished: Uint8Array[] = [];
  private number = 0;
  private readonly visit: LineVisitor;

  constructor(visit: LineVisitor) {
    this.visit = visit;
  }

  /** The first bytes of the line that has not ended yet. */
  get unfinishedStart(): string {
    return fromUtf8(this.unfinished[0]?.subarray(0, 80) ?? new Uint8Array());
  }

  push(chunk: Uint8Array): void {
    const end = chunk.lastIndexOf(LINE_FEED) + 1;
    if (end > 0) {
      this.unfinished.push(chunk.subarray(0, end));
      this.flush();
    }
    if (end < chunk.length) this.unfinished.push(chunk.subarray(end));
    this.unfinishedBytes += chunk.length - end;
  }

  /** Takes what is left as a last line. */
  flush(): void {
    const bytes = this.unfinished.length === 1 ? this.unfinished[0]! : concatBytes(this.unfinished);
    this.unfinished = [];
    this.unfinishedBytes = 0;
    const strict = decodeStrictly(bytes);
    this.split(strict ?? fromUtf8(bytes), strict === undefined);
  }

  split(block: string, lossy: boolean): void {
    // Otherwise a file whose lines end in CR alone would be one long comment.
    const text = block.includes('\n') ? block : block.replaceAll('\r', '\n');
    for (let start = 0; start < text.length;) {
      const feed = text.indexOf('\n', start);
      const next = feed < 0 ? text.length : feed;
      let end = next;
      while (end > start && text.charCodeAt(end - 1) === CARRIAGE_RETURN) end--;
      // Files that were joined with `cat` have marks in the middle.
      if (text.charCodeAt(start) === BYTE_ORDER_MARK) start++;
      this.visit(text.slice(start, end), ++this.number, lossy);
      start = next + 1;
    }
  }
}

export function scanLines(bytes: Uint8Array, visit: LineVisitor): void {
  const splitter = new LineSplitter(visit);
  if (encodingOf(bytes) !== 'utf-8') return splitter.split(decodeTextFile(bytes), false);
  for (let start = 0; start < bytes.length; start += BLOCK_BYTES) {
    splitter.push(bytes.subarray(start, start + BLOCK_BYTES));
  }
  splitter.flush();
}

function decodeStrictly(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
