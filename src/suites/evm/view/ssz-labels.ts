import type { Label } from '../../../model/tools.ts';
import { deltaSchema } from '../delta/schema.ts';

const OFFSET_SIZE = 4;

/** What a coder of micro-eth-signer says about itself. Only fixed-size ones have a `size`. */
interface Shape {
  size?: number;
  info: { type: string; fields?: Record<string, Shape>; inner?: Shape };
}

type Part = [name: string, shape: Shape];

/** Names every part of an encoded delta by its SSZ path, as far as its offsets make sense. */
export function sszLabels(bytes: Uint8Array): Label[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const labels: Label[] = [];

  function add(name: string, start: number, end: number): void {
    if (name !== '' && start < end) labels.push({ start, end, name });
  }

  function offsetAt(position: number, end: number): number {
    return position + OFFSET_SIZE <= end ? view.getUint32(position, true) : 0;
  }

  function visit([name, { info }]: Part, start: number, end: number): void {
    add(name, start, end);
    const { fields, inner } = info;
    if (fields) {
      const prefix = name && `${name}.`;
      const parts = Object.entries(fields).map(([field, shape]): Part => [prefix + field, shape]);
      visitParts(parts, start, end);
    } else if (inner && inner.size !== 1) {
      const fixedBytes = inner.size ? end - start : Math.min(offsetAt(start, end), end - start);
      const length = Math.ceil(fixedBytes / (inner.size ?? OFFSET_SIZE));
      const parts = Array.from({ length }, (_, index): Part => [`${name}[${index}]`, inner]);
      visitParts(parts, start, end);
    }
  }

  /** Containers and lists have one layout: fixed parts and offsets, then the variable parts. */
  function visitParts(parts: Part[], start: number, end: number): void {
    const variable: { part: Part; from: number }[] = [];
    let position = start;
    for (const part of parts) {
      const [name, { size }] = part;
      const next = Math.min(position + (size ?? OFFSET_SIZE), end);
      if (size === undefined) {
        add(`${name} (offset)`, position, next);
        variable.push({ part, from: Math.min(start + offsetAt(position, end), end) });
      } else {
        visit(part, position, next);
      }
      position = next;
    }
    for (const [index, { part, from }] of variable.entries()) {
      if (from < position) return;
      position = Math.max(from, variable[index + 1]?.from ?? end);
      visit(part, from, position);
    }
  }

  visit(['', deltaSchema], 0, bytes.length);
  return labels;
}
