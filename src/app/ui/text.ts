import { visible } from '../../model/escape.ts';
import { shorten } from '../../model/words.ts';

/** Somebody else's text, cut to a size that draws quickly, with invisible characters spelled out. */
export function show(text: string, most = 2000): string {
  return visible(shorten(text, most));
}

export function listed(names: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(names.map((name) => show(name)));
}
