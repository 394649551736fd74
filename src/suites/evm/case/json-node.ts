import { fromHex } from '../../../model/bytes.ts';

/** The payload is not a test case. The message starts with the member at fault. */
export class MalformedCase extends Error {}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A JSON value and its path. Each accessor checks the value's form. */
export class JsonNode {
  readonly value: unknown;
  private readonly path: string;

  constructor(value: unknown, path = '') {
    this.value = value;
    this.path = path;
  }

  get present(): boolean {
    return this.value !== undefined;
  }

  fail(problem: string): never {
    // A path holds the user's keys, which must not break the line that the note goes on.
    const path = JSON.stringify(this.path.slice(1, 200)).slice(1, -1);
    throw new MalformedCase(`${path || 'payload'}: ${this.present ? problem : 'missing'}`);
  }

  member(name: string, fallback?: unknown): JsonNode {
    const members = this.object();
    const value = Object.hasOwn(members, name) ? members[name] : fallback;
    return new JsonNode(value, `${this.path}.${name}`);
  }

  entries(): [key: JsonNode, value: JsonNode][] {
    return Object.keys(this.object()).map((name) => [
      new JsonNode(name, `${this.path}.${name}`),
      this.member(name),
    ]);
  }

  items(): JsonNode[] {
    if (!Array.isArray(this.value)) this.fail('not an array');
    return this.value.map((item, index) => new JsonNode(item, `${this.path}[${index}]`));
  }

  text(): string {
    return typeof this.value === 'string' ? this.value : this.fail('not a string');
  }

  unsigned(bits: 64 | 256): bigint {
    const text = this.text();
    if (!/^(?:\d+|0x[\da-fA-F]+)$/.test(text)) this.fail('not decimal or 0x digits');
    // Measuring first spares converting a number of a million digits.
    const tooLong = text.length > bits && text.replace(/^(?:0x)?0*/, '').length > bits;
    const value = tooLong ? undefined : BigInt(text);
    const fits = value !== undefined && value >> BigInt(bits) === 0n;
    return fits ? value : this.fail(`does not fit in ${bits} bits`);
  }

  /** In lower case, with its `0x`. */
  address(): string {
    const text = this.text();
    if (!/^0x[\da-fA-F]{40}$/.test(text)) this.fail('not 0x and 40 hex digits');
    return text.toLowerCase();
  }

  bytes(): Uint8Array {
    const text = this.text();
    const wellFormed = text.length % 2 === 0 && /^0x[\da-fA-F]*$/.test(text);
    return wellFormed ? fromHex(text.slice(2)) : this.fail('not 0x and pairs of hex digits');
  }

  private object(): Record<string, unknown> {
    return isObject(this.value) ? this.value : this.fail('not an object');
  }
}
