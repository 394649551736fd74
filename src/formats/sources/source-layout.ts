// The fields and types that sources give, which are known before any file is read.
import { InputError } from '../../model/errors.ts';
import { OUTPUT, VERDICT, type FieldType, type Layout } from '../../model/types.ts';
import { quote } from '../../model/words.ts';
import type { Source } from '../manifest.ts';

export function fieldsOfSources(sources: readonly Source[], layout: Partial<Layout>): string[] {
  const { fields, accepts } = layout;
  const verdict = accepts?.field ?? VERDICT;
  const judges = sources.some(({ refuse, either }) => refuse || either);
  const shows = sources.some(({ output, anyOf }) => output ?? anyOf);
  if (!fields) return shows || !judges || layout.types?.[OUTPUT] ? [verdict, OUTPUT] : [verdict];
  const needed = [...(judges ? [verdict] : []), ...(shows ? [OUTPUT] : [])];
  const lacking = needed.find((field) => !fields.includes(field));
  if (lacking === undefined) return [verdict, OUTPUT].filter((field) => fields.includes(field));
  throw new InputError(
    `the sources give the field ${quote(lacking)}, and "fields" has ${fields.join(', ')}`,
  );
}

/** A list of names gives JSON. Whatever else has no type is bytes. */
export function typesOfSources(
  sources: readonly Source[],
  layout: Partial<Layout>,
): Record<string, FieldType> {
  const types = { ...layout.types };
  for (const member of ['input', OUTPUT] as const) {
    if (!sources.some((source) => Array.isArray(source[member]))) continue;
    const type = (types[member] ??= 'json');
    if (type === 'bytes' || (member === OUTPUT && type !== 'json'))
      throw new InputError(`a list of names gives JSON, and the type of ${member} is ${type}`);
  }
  if (fieldsOfSources(sources, layout).includes(OUTPUT)) types[OUTPUT] ??= 'bytes';
  return types;
}
