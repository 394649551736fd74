/** How to tell acceptance from refusal: all that the core may know of what an answer means. */
export interface Accepts {
  field: string;
  values: string[];
  /** The values by which an adapter reports that what it wraps has crashed. */
  crashes?: string[];
}

export type Stance = 'accepts' | 'refuses' | 'crashes';

export function stanceOf(value: string, { values, crashes }: Accepts): Stance {
  if (values.includes(value)) return 'accepts';
  return crashes?.includes(value) ? 'crashes' : 'refuses';
}
