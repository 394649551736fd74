import { utf8 } from '../../../model/bytes.ts';
import { BUDGETS, OverBudget } from './budgets.ts';

const ROPE_NODE_BYTES = 32;
const CLOSURE_BYTES = 256;

/** One run's output and budgets, and the string primitives whose cost they have to count. */
export class Session {
  output = '';
  private steps = 0;
  private charactersRead = 0;
  private bytesAllocated = 0;
  private readonly share: number;

  /** `share` scales every budget. */
  constructor(share = 1) {
    this.share = share;
  }

  spend(steps: number): void {
    if ((this.steps += steps) > BUDGETS.steps.limit * this.share) throw new OverBudget('steps');
  }

  allocate(bytes: number): void {
    if ((this.bytesAllocated += bytes) > BUDGETS.memory.limit * this.share)
      throw new OverBudget('memory');
  }

  allocateClosure(): void {
    this.allocate(CLOSURE_BYTES);
  }

  write(text: string): void {
    if (this.output.length + text.length > BUDGETS.output.limit * this.share)
      throw new OverBudget('output');
    this.output += text;
  }

  /** Engines join without copying, so appending to a long string is charged as the cheap step it is. */
  join(left: string, right: string): string {
    this.allocate(ROPE_NODE_BYTES + 2 * Math.min(left.length, right.length));
    return left + right;
  }

  repeat(text: string, count: number): string {
    this.allocate(2 * text.length * count);
    return text === '' ? '' : text.repeat(count);
  }

  utf8Length(text: string): number {
    this.read(text.length);
    return utf8(text).length;
  }

  scalarCount(text: string): number {
    this.read(text.length);
    let count = text.length;
    for (let at = 0; at < text.length; at++) {
      if ((text.charCodeAt(at) & 0xfc00) === 0xdc00) count--;
    }
    return count;
  }

  /** Negative, zero or positive, by code point. JavaScript's own order is by UTF-16 unit. */
  compare(left: string, right: string): number {
    this.read(left.length + right.length);
    if (left === right) return 0;
    let at = 0;
    while (left.charCodeAt(at) === right.charCodeAt(at)) at++;
    return (left.codePointAt(at) ?? -1) - (right.codePointAt(at) ?? -1);
  }

  private read(characters: number): void {
    if ((this.charactersRead += characters) > BUDGETS.reading.limit * this.share) {
      throw new OverBudget('reading');
    }
  }
}
