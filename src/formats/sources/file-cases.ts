// A source in which each file is one case.
import { MAX_VALUE_BYTES, VALUE_LIMIT } from '../../model/limits.ts';
import { MALFORMED, valueOfBytes } from '../../model/types.ts';
import { quote } from '../../model/words.ts';
import type { Source } from '../manifest.ts';
import { extensionOf, folderOf, nameOf, normalPath, withoutExtension } from './paths.ts';
import type { Reading, SourceCase } from './source-case.ts';

export function readFileCases(source: Source, paths: string[], reading: Reading): void {
  const { files, shown } = reading;
  const { output, refuse, either } = source;
  // A wide glob also matches the files that stand beside the inputs.
  const companions = new Set(companionsOf(source, paths));
  for (const path of paths.filter((it) => !companions.has(it))) {
    const holds = (mark: Source['refuse']): boolean =>
      typeof mark === 'string' ? files.has(beside(path, mark)) : mark === true;
    const demand = holds(refuse) ? 'refuse' : holds(either) ? 'either' : 'accept';
    const expectedFile =
      typeof output === 'string' && demand !== 'refuse' ? beside(path, output) : undefined;
    reading.add({
      id: withoutExtension(shown(path)),
      group: folderOf(shown(path)).slice(0, -1) || 'golden',
      op: extensionOf(path) || 'file',
      payload: files.read(path).bytes,
      demand,
      expectedFile,
      ...(expectedFile && readExpected(expectedFile, reading)),
    });
  }
}

/** The files beside these inputs that the source names, whether or not they are there. */
export function companionsOf({ output, refuse, either }: Source, paths: string[]): string[] {
  const patterns = [output, refuse, either].filter((it) => typeof it === 'string');
  return paths.flatMap((path) => patterns.map((it) => beside(path, it)));
}

function beside(path: string, pattern: string): string {
  return normalPath(folderOf(path) + pattern.split('{name}').join(withoutExtension(nameOf(path))));
}

function readExpected(path: string, reading: Reading): Pick<SourceCase, 'output' | 'fault'> {
  const { files, types, shown } = reading;
  const name = `its expected file ${quote(shown(path))}`;
  if (!files.has(path)) return { fault: `${name} is missing` };
  const { bytes } = files.read(path);
  if (bytes.length > MAX_VALUE_BYTES) return { fault: `${name} is past ${VALUE_LIMIT}` };
  const output = valueOfBytes(types.output, bytes);
  if (!output.startsWith(MALFORMED)) return { output };
  return {
    fault: `${name} is not ${types.output === 'json' ? 'JSON, or repeats a member' : 'UTF-8'}`,
  };
}
