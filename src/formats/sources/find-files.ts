// Which files a source's `files` and `list` name.
import zeptomatch from 'zeptomatch';
import { decodeTextFile } from '../../model/bytes.ts';
import { InputError } from '../../model/errors.ts';
import { nearest, quote } from '../../model/words.ts';
import type { Files } from '../files.ts';
import type { Source } from '../manifest.ts';
import { folderOf, isOutside, normalPath } from './paths.ts';

const WILDCARD = /[*?[{]/;
/** A wildcard passes over these, unless the glob spells them. */
const PASSED_OVER = [/(?:^|\/)\./, /(?:^|\/)node_modules\//, /(?:^|\/)__MACOSX\//];

export function findFiles(source: Source, files: Files): string[] {
  const globs = [source.files].flat();
  const excluded = globs
    .filter((it) => it.startsWith('!'))
    .map((it) => matcher(it.slice(1), files));
  const included = globs.filter((it) => !it.startsWith('!'));
  const isKept = (path: string): boolean => !excluded.some((matches) => matches(path));
  let paths = [...new Set(included.flatMap((glob) => expand(glob, files)))].filter(isKept);
  if (source.list !== undefined) {
    const matchers = included.map((glob) => matcher(glob, files));
    const listed = readList(
      source.list,
      files,
      (it) => isKept(it) && matchers.some((is) => is(it)),
    );
    paths = paths.filter((path) => listed.has(path));
  }
  if (paths.length > 0) return paths;
  const list = source.list === undefined ? '' : ` and is named in ${quote(source.list)}`;
  throw new InputError(`no file matches ${globs.map(quote).join(', ')}${list}`);
}

/** What the sources' paths outside the suite all start with. Ids leave it out. */
export function outsideFolder(sources: readonly Source[]): string {
  const [first = '', ...others] = sources
    .flatMap(({ files }) => files)
    .map((glob) => baseOf(normalPath(glob)))
    .filter(isOutside);
  let common = first;
  for (const other of others)
    while (!other.startsWith(common)) common = folderOf(common.slice(0, -1));
  return common;
}

/** The folders before the first wildcard. */
function baseOf(glob: string): string {
  return folderOf(glob.split(WILDCARD, 1)[0]!);
}

function matcher(given: string, files: Files): (path: string) => boolean {
  const glob = normalPath(given);
  const isLiteral = !WILDCARD.test(glob) || files.has(glob);
  if (isLiteral && !files.isFolder(glob || '.')) return (path) => path === glob;
  const base = isLiteral ? glob && `${glob}/` : baseOf(glob);
  const rest = isLiteral ? '**' : glob.slice(base.length);
  const pattern = zeptomatch.compile(rest);
  const passed = PASSED_OVER.filter((it) => !it.test(rest));
  return (path) => {
    const below = path.slice(base.length);
    const isMatch = path.startsWith(base) && pattern.test(below) && path !== 'suite.json';
    return isMatch && !passed.some((it) => it.test(below));
  };
}

function expand(given: string, files: Files): string[] {
  const glob = normalPath(given);
  const isFolder = files.isFolder(glob || '.');
  if (!isFolder && files.has(glob)) return [glob];
  const base = isFolder ? glob && `${glob}/` : baseOf(glob);
  const folder = normalPath(base) || '.';
  if (!files.isFolder(folder))
    throw new InputError(`no file matches ${quote(given)}: there is no folder ${quote(folder)}`);
  const below = files.list(folder).map((path) => base + path);
  const found = below.filter(matcher(given, files));
  if (found.length > 0) return found;
  const [near] = nearest(glob, below, 1);
  throw new InputError(
    `no file matches ${quote(given)}${near ? `: did you mean ${quote(near)}?` : ''}`,
  );
}

/** A file that is named and would count must be there. */
function readList(path: string, files: Files, counts: (path: string) => boolean): Set<string> {
  const file = files.read(path);
  const listed = new Set<string>();
  for (const [at, line] of decodeTextFile(file.bytes)
    .split(/\r\n?|\n/)
    .entries()) {
    const name = line.trim();
    if (name === '' || name.startsWith('#')) continue;
    const named = normalPath(folderOf(path) + name.replaceAll('\\', '/'));
    if (counts(named) && !files.has(named))
      throw new InputError(`there is no file ${quote(name)}`, { file: file.path, line: at + 1 });
    listed.add(named);
  }
  return listed;
}
