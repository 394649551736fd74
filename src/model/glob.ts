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
