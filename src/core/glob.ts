export type Matcher = (id: string) => boolean;

/** `*` is the only wildcard. No regular expression is built, so no glob can take long. */
export function globMatcher(glob: string): Matcher {
  const [first = '', ...middle] = glob.split('*');
  const last = middle.pop();
  if (last === undefined) return (id) => id === glob;
  return (id) => {
    if (!id.startsWith(first)) return false;
    let position = first.length;
    for (const part of middle) {
      const found = id.indexOf(part, position);
      if (found < 0) return false;
      position = found + part.length;
    }
    return id.length - last.length >= position && id.endsWith(last);
  };
}

/** Matches what any glob matches, unless one that starts with `!` does. */
export function globsMatcher(globs: readonly string[]): Matcher {
  const included = globs.filter((glob) => !glob.startsWith('!')).map(globMatcher);
  const excluded = globs
    .filter((glob) => glob.startsWith('!'))
    .map((glob) => globMatcher(glob.slice(1)));
  const onlyExcludes = included.length === 0 && excluded.length > 0;
  return (id) =>
    (onlyExcludes || included.some((matches) => matches(id))) &&
    !excluded.some((matches) => matches(id));
}
