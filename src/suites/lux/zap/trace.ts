/** `pointer` and `length` are 32-bit words. A `region` is bytes that nothing reads. */
export type Role = 'header' | 'integer' | 'data' | 'pointer' | 'length' | 'region';

export interface Span {
  start: number;
  end: number;
  name: string;
  role: Role;
  /** The value as the decoded view shows it. Absent for framing, which the view leaves out. */
  shown?: string;
}

/** Notes where a decoder reads. It is the one source of labels, decoded views and mutation sites. */
export class Trace {
  readonly spans: Span[] = [];
  readonly #input: Uint8Array;
  #path = '';

  constructor(input: Uint8Array) {
    this.#input = input;
  }

  /** Runs `read` under a field's name or an element's index. An empty name adds nothing. */
  within<T>(step: string | number, read: () => T): T {
    const outer = this.#path;
    if (typeof step === 'number') this.#path = `${outer}[${step}]`;
    else this.#path = outer && step ? `${outer}.${step}` : outer + step;
    try {
      return read();
    } finally {
      this.#path = outer;
    }
  }

  /** Marks a value. `bytes` must be a view of the traced input; a span outside it is dropped. */
  value(bytes: Uint8Array, at: number, width: number, role: Role, shown: string): void {
    this.#add(bytes, at, width, { name: this.#path, role, shown });
  }

  /** Marks framing: `part` says which part of the current field it is. */
  framing(bytes: Uint8Array, at: number, width: number, role: Role, part: string): void {
    const name = this.#path && part ? `${this.#path} (${part})` : this.#path + part;
    this.#add(bytes, at, width, { name, role });
  }

  #add(bytes: Uint8Array, at: number, width: number, span: Omit<Span, 'start' | 'end'>): void {
    if (at + width > bytes.length) return;
    const start = width === 0 ? 0 : bytes.byteOffset - this.#input.byteOffset + at;
    this.spans.push({ start, end: start + width, ...span });
  }
}

export function within<T>(trace: Trace | undefined, step: string | number, read: () => T): T {
  return trace ? trace.within(step, read) : read();
}
