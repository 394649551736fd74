/** Refuses a program before it runs. `offset` counts UTF-16 units of the source. */
export class Rejection extends Error {
  readonly offset: number;

  constructor(offset: number, message: string) {
    super(message);
    this.offset = offset;
  }

  /** `LINE:COLUMN: message`, both from 1, with columns in Unicode scalar values. */
  locatedIn(source: string): string {
    const lines = source.slice(0, this.offset).split('\n');
    return `${lines.length}:${Array.from(lines.at(-1)!).length + 1}: ${this.message}`;
  }
}

/** Syntax that upstream accepts and that is not built here. */
export class OutsideTier extends Rejection {
  constructor(offset: number, what: string) {
    super(offset, `syntax error: ${what} is outside tier 1, the Stable language of this suite`);
  }
}
