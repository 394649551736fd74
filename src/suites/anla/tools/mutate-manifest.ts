import { replaceSpan, spansOf } from './json-text.ts';
import { at, editValue, ODD_PATHS, oneOf, remove, type TextEdit } from './mutate-json.ts';

const topLevel = at(/^[^.]+$/);
const path = at(/^objects\.\d+\.path$/);
const size = at(/^objects\.\d+\.size$/);

const swapPaths: TextEdit = (text, random) => {
  const paths = spansOf(text).filter(path);
  if (paths.length < 2) return undefined;
  const index = random.below(paths.length - 1);
  const [a, b] = [paths[index]!, random.pick(paths.slice(index + 1))];
  const half = replaceSpan(text, b, text.slice(a.start, a.end));
  return replaceSpan(half, a, text.slice(b.start, b.end));
};

const renameChunk: TextEdit = (text, random) => {
  const ids = text.match(/[0-9a-f]{64}(?=":)/g);
  if (!ids) return undefined;
  const id = random.pick(ids);
  const names = [id.toUpperCase(), `g${id.slice(1)}`, id.slice(1), `${id}0`, '0'.repeat(64), '7'];
  return text.replaceAll(id, random.pick(names));
};

/** Edits that know what the manifest's members mean. */
export const MANIFEST_EDITS: TextEdit[] = [
  remove(topLevel),
  editValue(topLevel, oneOf(['[]', '{}', '0', '""', 'true'])),
  editValue(topLevel, () => 'null'),
  editValue(at(/^objects\.\d+$/), (object) => `${object},${object}`),
  editValue(path, oneOf(ODD_PATHS)),
  editValue(at(/^objects\.\d+\.type$/), oneOf(['"symlink"', '"File"', '"file"', '"directory"'])),
  swapPaths,
  editValue(at(/^objects$/), () => '[]'),
  editValue(size, (n, random) => String(Number(n) + random.pick([-1, 1, 2]))),
  editValue(size, () => '-1'),
  editValue(size, () => '1.5'),
  editValue(at(/^objects\.\d+\.chunks\.\d+\.length$/), (n) => String(Number(n) + 1)),
  editValue(at(/^chunks\.\w+\.codec$/), oneOf(['"zstd"', '"Store"', '"store"', '"deflate"'])),
  renameChunk,
  remove(at(/^chunks\.\w+$/)),
  editValue(at(/^chunks\.\w+\.raw_size$/), oneOf([2 ** 40, 2 ** 26, 2 ** 26 + 1].map(String))),
  editValue(
    at(/\.mtime_ns$/),
    oneOf(['"-0"', '"007"', '"1e3"', '"1\\n"', '"\\u0661"', '"-"', '5']),
  ),
];
