import { distance } from 'fastest-levenshtein';

export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : nouns}`;
}

export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  // Never end on the first half of a surrogate pair.
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Somebody's text inside a message of ours. */
export function quote(text: string): string {
  return JSON.stringify(shorten(text, 80));
}

/** The candidates that `word` may be a slip for, closest first. */
export function nearest(word: string, candidates: Iterable<string>, most = 3): string[] {
  const wanted = word.toLowerCase();
  const reach = Math.max(2, Math.floor(wanted.length / 3));
  const scored: { candidate: string; score: number }[] = [];
  for (const candidate of candidates) {
    const lower = candidate.toLowerCase();
    const score = distance(wanted, lower);
    if (score <= reach || lower.includes(wanted)) scored.push({ candidate, score });
  }
  return scored
    .sort((a, b) => a.score - b.score)
    .slice(0, most)
    .map(({ candidate }) => candidate);
}

/** Completes a message about an unknown name. */
export function suggest(word: string, known: readonly string[]): string {
  const [closest] = nearest(word, known, 1);
  if (closest !== undefined) return `did you mean ${quote(closest)}?`;
  return known.length > 0 ? `the choices are ${known.join(', ')}` : 'there are none';
}

/** With the digits that the page's hex panes give it. */
export function formatOffset(offset: number): string {
  return `0x${offset.toString(16).padStart(4, '0')}`;
}

/** Names are users' text, and one may well be `constructor`. */
export function own<Value>(record: Record<string, Value>, name: string): Value | undefined {
  return Object.hasOwn(record, name) ? record[name] : undefined;
}
