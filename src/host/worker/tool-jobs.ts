import { normalizeAnswers, type NormalizeRequest } from '../../engine/normalize.ts';
import type { InputFile, SourceFolder, Tools } from '../../model/tools.ts';
import { suiteBundle } from './bundle.ts';
import type { Job } from './protocol.ts';

export const listTools: Job<'listTools'> = async () => {
  const tools = await suiteBundle().tools();
  return (Object.keys(tools) as (keyof Tools)[]).filter((name) => tools[name] !== undefined);
};

export const tool: Job<'tool'> = async ({ name, args }) => {
  const tools = await suiteBundle().tools();
  const run = tools[name] as ((...args: unknown[]) => unknown) | undefined;
  // Functions cannot cross to a worker, so the folder comes as data.
  if (name === 'buildVectors') return run?.(folderOf(args[0] as InputFile[]));
  if (name === 'normalize') return normalizeAnswers(args[0] as NormalizeRequest, tools);
  return run?.(...args);
};

function folderOf(files: InputFile[]): SourceFolder {
  const byPath = new Map(files.map(({ path, bytes }) => [path, bytes]));
  return {
    list: (directory) => {
      const prefix = directory.replace(/^\.(\/|$)/, '').replace(/([^/])$/, '$1/');
      return [...byPath.keys()].filter((path) => path.startsWith(prefix));
    },
    read: (path) => {
      const bytes = byPath.get(path);
      if (!bytes) throw new Error(`${path}: no such file in the suite folder`);
      return bytes;
    },
  };
}
