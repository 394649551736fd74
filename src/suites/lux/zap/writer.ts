import { concatBytes } from '../../../model/bytes.ts';
import { HEADER, HEADER_SIZE, MAGIC } from './reader.ts';

const VERSION = 2;
const ALIGNMENT = 8;

/** Little-endian, up to four bytes. A negative value is written in two's complement. */
export function writeUint(bytes: Uint8Array, at: number, width: number, value: number): void {
  for (let index = 0; index < width; index++) bytes[at + index] = value >>> (8 * index);
}

/** An object whose fields are set but which has no position yet. Entries go by field offset. */
export class Draft {
  readonly fixed: Uint8Array;
  readonly objectLists: { at: number; objects: Draft[] }[] = [];
  readonly lists: { at: number; elements: Uint8Array; count: number }[] = [];
  readonly payloads: { at: number; data: Uint8Array }[] = [];

  constructor(size: number) {
    this.fixed = new Uint8Array(size);
  }
}

export function writeMessage(root: Draft): Uint8Array {
  const header = new Uint8Array(HEADER_SIZE);
  const output = new Output(header);
  writeUint(header, HEADER.magic, 4, MAGIC);
  writeUint(header, HEADER.version, 2, VERSION);
  writeUint(header, HEADER.root, 4, writeObject(output, root));
  writeUint(header, HEADER.size, 4, output.length);
  return concatBytes(output.parts);
}

/** Objects pointed at, then lists, then the fixed section, whose position it gives, then payloads. */
function writeObject(output: Output, draft: Draft): number {
  const links: { at: number; target: number; count: number }[] = [];
  const children = draft.objectLists.map(({ objects }) =>
    objects.map((object) => writeObject(output, object)),
  );
  draft.objectLists.forEach(({ at }, index) => {
    const positions = children[index]!;
    if (positions.length === 0) return;
    const slots = new Uint8Array(4 * positions.length);
    const target = output.appendAligned(slots);
    positions.forEach((position, slot) => {
      writeUint(slots, 4 * slot, 4, position - (target + 4 * slot));
    });
    links.push({ at, target, count: positions.length });
  });
  for (const { at, elements, count } of draft.lists) {
    if (count > 0) links.push({ at, target: output.appendAligned(elements), count });
  }
  const start = output.appendAligned(draft.fixed);
  for (const { at, data } of draft.payloads) {
    if (data.length > 0) links.push({ at, target: output.append(data), count: data.length });
  }
  for (const { at, target, count } of links) {
    writeUint(draft.fixed, at, 4, target - (start + at));
    writeUint(draft.fixed, at + 4, 4, count);
  }
  return start;
}

/** Keeps the parts by reference, so that a pointer can be filled in after its part is placed. */
class Output {
  readonly parts: Uint8Array[] = [];
  length = 0;

  constructor(header: Uint8Array) {
    this.append(header);
  }

  append(part: Uint8Array): number {
    this.parts.push(part);
    this.length += part.length;
    return this.length - part.length;
  }

  appendAligned(part: Uint8Array): number {
    this.append(new Uint8Array(-this.length & (ALIGNMENT - 1)));
    return this.append(part);
  }
}
