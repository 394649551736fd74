import type { Label } from '../tools.ts';

/** The narrowest label that holds `offset`. */
export function labelAt(labels: readonly Label[], offset: number): Label | undefined {
  let narrowest: Label | undefined;
  for (const label of labels) {
    if (offset < label.start || offset >= label.end) continue;
    if (!narrowest || label.end - label.start <= narrowest.end - narrowest.start) narrowest = label;
  }
  return narrowest;
}
