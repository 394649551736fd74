export type TokenKind =
  | 'comment'
  | 'keyword'
  | 'name'
  | 'int'
  | 'float'
  | 'string'
  | 'bytes'
  | 'symbol'
  /** A literal of upstream's wider language. */
  | 'foreign'
  | 'unclosed'
  | 'invalid'
  | 'end';

export interface Token {
  kind: TokenKind;
  text: string;
  offset: number;
}

const TIER_1_WORDS = new Set(
  '_ break continue default else false fn if let match mut region return true unsafe while'.split(
    ' ',
  ),
);

export const WIDER_WORDS = new Set(
  `actor always as assert assume bench catch concurrent_ensures const defer ensures enum eventually
  exists extern fails for forall impl in invariant linear live loop mod new newtype pub receive
  recovers_to requires static static_assert struct supervisor trait try type use where`.split(
    /\s+/,
  ),
);

const SPACE = /\p{White_Space}*/uy;
const LINE = /[^\n]*/y;
const WORD = /[A-Za-z_]\w*/y;
const RADIX_INT = /0(?:[xX][\da-fA-F_]*|[oO][0-7_]*|[bB][01_]*)/y;
const DECIMAL = /\d(?:_?\d)*(?:\.(?!\.)(?:_?\d)*)?(?:[eE][+-]?\d(?:_?\d)*)?/y;
const FOREIGN = /r"|"""|'(?:\\.|[^'\\])'/uy;
const SYMBOL =
  /<<=?|>>=?|\.\.\.?|->|=>|&&|\|[|>]|::|\?[?.]|#[[{]|[-+*/%&|^=!<>]=?|[(){}[\],;:.?@]/y;

/** Never throws: what is no token becomes one of the kinds that the parser refuses. */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  // One string for each spelling, so that looking a name up compares pointers.
  const spellings = new Map<string, string>();
  let offset = matchEnd(SPACE, source, 0);
  while (offset < source.length) {
    const [kind, end] = scan(source, offset);
    const text = source.slice(offset, end);
    if (!spellings.has(text)) spellings.set(text, text);
    tokens.push({ kind, text: spellings.get(text)!, offset });
    offset = matchEnd(SPACE, source, end);
  }
  return tokens;
}

/** Where a match that starts at `start` ends; `start` itself if there is none. */
function matchEnd(pattern: RegExp, source: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(source) ? pattern.lastIndex : start;
}

type Scanned = [kind: TokenKind, end: number];

function scan(source: string, start: number): Scanned {
  const endOf = (pattern: RegExp): number => matchEnd(pattern, source, start);
  const opens = (text: string): boolean => source.startsWith(text, start);

  if (opens('//') || (start === 0 && opens('#!'))) return ['comment', endOf(LINE)];
  if (opens('/*')) return scanBlockComment(source, start);
  let end = endOf(FOREIGN);
  if (end > start) return ['foreign', end];
  if (opens('"')) return scanQuoted('string', source, start + 1);
  if (opens('b"')) return scanQuoted('bytes', source, start + 2);
  if ((end = endOf(WORD)) > start) {
    const word = source.slice(start, end);
    return [TIER_1_WORDS.has(word) || WIDER_WORDS.has(word) ? 'keyword' : 'name', end];
  }
  if ((end = endOf(RADIX_INT)) > start) return ['int', end];
  if ((end = endOf(DECIMAL)) > start) {
    return [/[.eE]/.test(source.slice(start, end)) ? 'float' : 'int', end];
  }
  if ((end = endOf(SYMBOL)) > start) return ['symbol', end];
  return ['invalid', start + String.fromCodePoint(source.codePointAt(start)!).length];
}

function scanBlockComment(source: string, start: number): Scanned {
  const delimiter = /\/\*|\*\//g;
  delimiter.lastIndex = start;
  let depth = 0;
  for (let found = delimiter.exec(source); found; found = delimiter.exec(source)) {
    depth += found[0] === '/*' ? 1 : -1;
    if (depth === 0) return ['comment', delimiter.lastIndex];
  }
  return ['unclosed', source.length];
}

function scanQuoted(kind: 'string' | 'bytes', source: string, bodyStart: number): Scanned {
  for (let at = bodyStart; at < source.length; at++) {
    if (source[at] === '"') return [kind, at + 1];
    // In bytes, `\x` takes the next two characters whatever they are, even a quote.
    if (source[at] === '\\') at += kind === 'bytes' && source[at + 1] === 'x' ? 3 : 1;
  }
  return ['unclosed', source.length];
}
