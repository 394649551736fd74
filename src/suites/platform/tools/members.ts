import { fromHex } from '../../../model/bytes.ts';
import { InputError } from '../../../model/errors.ts';

/** A JSON object whose members are checked as they are read. A mistake is named by its path. */
export class Members {
  private readonly value: Record<string, unknown>;
  private readonly file: string;
  private readonly path: string;

  constructor(value: unknown, file: string, path = '') {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) {
      throw new InputError(`${path} is not an object`, { file });
    }
    this.value = value as Record<string, unknown>;
    this.file = file;
    this.path = path;
  }

  has(name: string): boolean {
    return Object.hasOwn(this.value, name);
  }

  isText(name: string): boolean {
    return typeof this.value[name] === 'string';
  }

  text(name: string): string {
    return this.checked(name, 'a string', this.isText(name));
  }

  count(name: string): number {
    const value = this.value[name];
    return this.checked(name, 'a whole number', Number.isSafeInteger(value) && Number(value) >= 0);
  }

  hex(name: string): Uint8Array {
    const digits = this.text(name);
    const isHex = digits.length % 2 === 0 && !/[^\da-f]/i.test(digits);
    return fromHex(this.checked(name, 'bytes in hex', isHex));
  }

  hexes<Name extends string>(...names: Name[]): Record<Name, Uint8Array> {
    const entries = names.map((name) => [name, this.hex(name)]);
    return Object.fromEntries(entries) as Record<Name, Uint8Array>;
  }

  texts(name: string): string[] {
    const items = this.list(name);
    return this.checked(
      name,
      'a list of strings',
      items.every((item) => typeof item === 'string'),
    );
  }

  object(name: string): Members {
    return new Members(
      this.checked(name, 'an object', this.has(name)),
      this.file,
      this.pathOf(name),
    );
  }

  json(name: string): string {
    return JSON.stringify(this.object(name).value);
  }

  objects(name: string): Members[] {
    return this.list(name).map(
      (item, at) => new Members(item, this.file, `${this.pathOf(name)}[${at}]`),
    );
  }

  refuse(name: string, fault: string): never {
    throw new InputError(`${this.pathOf(name)} ${fault}`, { file: this.file });
  }

  private list(name: string): unknown[] {
    return this.checked(name, 'a list', Array.isArray(this.value[name]));
  }

  private checked<Value>(name: string, wanted: string, holds: boolean): Value {
    if (!holds) this.refuse(name, this.has(name) ? `is not ${wanted}` : 'is missing');
    return this.value[name] as Value;
  }

  private pathOf(name: string): string {
    return this.path === '' ? name : `${this.path}.${name}`;
  }
}
