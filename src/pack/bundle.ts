import { existsSync, readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BuildFailure, Plugin } from 'esbuild';
import { InputError } from '../core/errors.ts';
import type { Tools } from '../core/tools.ts';
import { quote } from '../core/words.ts';
import { isBuiltIn, MANIFEST_FILE, type SuiteFolder } from './folder.ts';
import { packagePath } from './package-root.ts';

/** In the program a module may also import Node's own modules. */
export type Target = 'page' | 'node';

const PAGE_TOOLS: (keyof Tools)[] = [
  'label',
  'describe',
  'importFiles',
  'mutate',
  'repair',
  'admit',
];
const TOOLS_ENTRY = 'lockstep:tools';

export function prebuiltBundlePath(id: string): string {
  return packagePath('dist', 'suites', `${id}.js`);
}

/**
 * Compiles a suite's modules and tools into one classic script, which leaves a `SuiteBundle` in
 * `globalThis.lockstepSuite`. They share one copy of their common code, and each loads on first
 * use, so one that throws while loading costs only its own column.
 */
export async function bundleSuite(suite: SuiteFolder, target: Target): Promise<string> {
  const { id, implementations, tools } = suite.manifest;
  // The installed package has the built-in suites' bundles in place of their sources.
  if (isBuiltIn(suite) && !existsSync(packagePath('src')) && existsSync(prebuiltBundlePath(id))) {
    return readFileSync(prebuiltBundlePath(id), 'utf8');
  }
  const loaders = implementations.flatMap(({ name, module }, index) => {
    if (module === undefined) return [];
    const path = importPath(suite, module, `implementations[${index}].module`);
    return [`[${JSON.stringify(name)}, () => import(${path})]`];
  });
  const entry = `globalThis.lockstepSuite = {
    implementations: new Map([${loaders.join(',')}]),
    tools: () => import('${TOOLS_ENTRY}'),
  };`;

  const { build } = await import('esbuild');
  const directory = resolve(suite.directory);
  const toolsPath = tools === undefined ? undefined : importPath(suite, tools, 'tools');
  const folderUrl = JSON.stringify(pathToFileURL(directory + sep).href);
  try {
    const { outputFiles } = await build({
      stdin: { contents: entry, resolveDir: directory },
      absWorkingDir: directory,
      bundle: true,
      // Unlike `iife`, this format allows a top-level await. The entry has nothing to export.
      format: 'esm',
      platform: target === 'page' ? 'browser' : 'node',
      mainFields: target === 'page' ? undefined : ['module', 'main'],
      target: 'es2022',
      supported: { 'import-meta': false },
      define: target === 'node' ? { 'import.meta.url': folderUrl } : {},
      loader: { '.wasm': 'binary' },
      minify: target === 'page',
      legalComments: 'eof',
      logLevel: 'silent',
      write: false,
      plugins: [
        toolsEntry(toolsPath, target, directory),
        ...(target === 'node' ? [nodeModules] : []),
      ],
    });
    return `(()=>{"use strict";${outputFiles![0]!.text}})();`;
  } catch (error) {
    throw explain(error, directory);
  }
}

function importPath(suite: SuiteFolder, path: string, member: string): string {
  if (suite.has(path)) return JSON.stringify(resolve(suite.pathOf(path)));
  const file = suite.pathOf(MANIFEST_FILE);
  throw new InputError(`${member}: there is no file ${quote(path)}`, { file });
}

/** Names each tool that is wanted, so that a page is spared `buildVectors` and all it imports. */
function toolsEntry(path: string | undefined, target: Target, resolveDir: string): Plugin {
  const names = target === 'page' ? PAGE_TOOLS : [...PAGE_TOOLS, 'buildVectors'];
  const exports = names.map((name) => `export const ${name} = tools.${name};`).join('');
  const contents = path === undefined ? 'export {};' : `import * as tools from ${path};${exports}`;
  return {
    name: TOOLS_ENTRY,
    setup(build) {
      build.onResolve({ filter: /^lockstep:tools$/ }, () => ({
        path: 'tools',
        namespace: 'entry',
      }));
      build.onLoad({ filter: /./, namespace: 'entry' }, () => ({ contents, resolveDir }));
    },
  };
}

/** A classic script cannot import, so Node's own modules are asked for at run time. */
const nodeModules: Plugin = {
  name: 'node-modules',
  setup(build) {
    build.onResolve({ filter: /^[^./]/ }, ({ path }) =>
      isBuiltin(path) ? { path, namespace: 'node' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'node' }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule(${JSON.stringify(path)});`,
    }));
  },
};

function explain(error: unknown, directory: string): unknown {
  const [first] = (error as Partial<BuildFailure>).errors ?? [];
  if (!first) return error;
  const { location, text } = first;
  const missing = /^Could not resolve "(.*)"/.exec(text)?.[1];
  const hint = missing && isBuiltin(missing) ? ": a page cannot use Node's own modules" : '';
  const file = relative('.', join(directory, location?.file ?? MANIFEST_FILE));
  return new InputError(text + hint, { file, line: location?.line });
}
