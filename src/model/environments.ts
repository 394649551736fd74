// The names of columns that ran in several environments: NAME@PLACE.
import type { Column, ColumnInfo } from './column.ts';
import type { Engine } from './sightings.ts';

const BRANDS: [RegExp, Engine][] = [
  [/^(Chrom|Edge|Opera)/i, 'chromium'],
  [/^Firefox/i, 'firefox'],
  [/^(WebKit|Safari|MiniBrowser)/i, 'webkit'],
  [/^Node/i, 'node'],
];

/** Of an environment such as "Firefox 153, Linux". */
export function engineOf(environment: string): Engine | undefined {
  return BRANDS.find(([brand]) => brand.test(environment))?.[1];
}

/** What follows the `@`. Columns of one place are judged together. */
export function placeOf({ name, implementation }: ColumnInfo): string | undefined {
  return implementation === undefined ? undefined : name.slice(implementation.length + 1);
}

export function placedAt(info: ColumnInfo, place: string): ColumnInfo {
  const { implementation = info.name } = info;
  return { ...info, name: `${implementation}@${place}`, implementation };
}

/** Rows that a whole run withheld become this column's own, for it to stand beside other runs. */
export function withhold(column: Column, rows: ReadonlyMap<number, string> | undefined): void {
  for (const [row, why] of rows ?? []) column.setCell(row, { state: 'withheld', why });
}

export interface Place {
  environment: string;
  /** Tells apart two runs whose environments read the same. */
  label?: string;
}

/** Distinct names, each as short as will do: `node`, `node-20`, `node-linux`, `node-20.19.1`. */
export function namePlaces(places: readonly Place[]): string[] {
  const choices = places.map(({ environment, label = '' }) => {
    const [runtime = '', system = ''] = environment.split(', ');
    const engine = engineOf(environment) ?? runtime;
    const version = /\d[\d.]*/.exec(runtime)?.[0] ?? '';
    const major = version.split('.')[0]!;
    const endings = [[], [major], [system], [version], [version, system], [label]];
    return endings.map((ending) => slug([engine, ...ending].join(' ')));
  });
  return choices.map((own) => {
    const rivals = choices.filter(([engine]) => engine === own[0]);
    const tellsApart = (_: string, step: number): boolean =>
      new Set(rivals.map((it) => it[step])).size === rivals.length;
    return own.find(tellsApart) ?? `${own[0]}-run${rivals.indexOf(own) + 1}`;
  });
}

function slug(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\d.]+/gu) ?? ['elsewhere']).join('-');
}
