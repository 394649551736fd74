import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BuildFailure, Plugin } from 'esbuild';
import { InputError } from '../model/errors.ts';
import type { Tools } from '../model/tools.ts';
import { quote } from '../model/words.ts';
import { isBuiltIn, MANIFEST_FILE, type SuiteFolder } from './folder.ts';
import { fetchedWasm, packageLocations, wasmModules } from './bundle-files.ts';
import { noteInput } from '../host/node/inputs.ts';
import { packagePath } from '../host/node/package-root.ts';

/** In the program a module may also import Node's own modules. */
export type Target = 'page' | 'node';

const PAGE_TOOLS: (keyof Tools)[] = [
  'label',
  'describe',
  'importFiles',
  'mutate',
  'repair',
  'shrink',
  'admit',
  'normalize',
];
const TOOLS_ENTRY = 'lockstep:tools';
const EVALUATE_OF = 'lockstep:evaluate:';

export function prebuiltBundlePath(id: string): string {
  return packagePath('dist', 'suites', `${id}.js`);
}

/**
 * Compiles a suite's modules and tools into one classic script, which leaves a `SuiteBundle` in
 * `globalThis.lockstepSuite`. They share one copy of their common code, and each loads on first
 * use, so one that throws while loading costs only its own column. So does one without `evaluate`,
 * unless `checkExports` makes that a mistake here.
 */
export async function bundleSuite(
  suite: SuiteFolder,
  target: Target,
  { checkExports = false }: { checkExports?: boolean } = {},
): Promise<string> {
  const { id, implementations, tools } = suite.manifest;
  // The installed package has the built-in suites' bundles in place of their sources.
  if (isBuiltIn(suite) && !existsSync(packagePath('src')) && existsSync(prebuiltBundlePath(id))) {
    return readFileSync(prebuiltBundlePath(id), 'utf8');
  }
  const loaders = implementations.flatMap(({ name, module }, index) => {
    if (module === undefined) return [];
    const path = importPath(suite, module, `implementations[${index}].module`);
    const source = checkExports ? JSON.stringify(EVALUATE_OF + path) : path;
    return [`[${JSON.stringify(name)}, () => import(${source})]`];
  });
  const entry = `globalThis.lockstepSuite = {
    implementations: new Map([${loaders.join(',')}]),
    tools: () => import('${TOOLS_ENTRY}'),
  };`;

  const directory = resolve(suite.directory);
  const toolsPath = tools === undefined ? undefined : importPath(suite, tools, 'tools');
  const plugins = [toolsEntry(toolsPath, target, directory), evaluateEntries(directory)];
  return bundle(entry, directory, target, plugins);
}

/** One classic script. */
export async function bundle(
  entry: string,
  directory: string,
  target: Target,
  plugins: Plugin[] = [],
): Promise<string> {
  const { build } = await import('esbuild');
  const fetched = fetchedWasm();
  const folderUrl = JSON.stringify(pathToFileURL(directory + sep).href);
  try {
    const { outputFiles, metafile } = await build({
      stdin: { contents: entry, resolveDir: directory },
      absWorkingDir: directory,
      bundle: true,
      // Unlike `iife`, this format allows a top-level await. The entry has nothing to export.
      format: 'esm',
      platform: target === 'page' ? 'browser' : 'node',
      mainFields: target === 'page' ? undefined : ['module', 'main'],
      conditions: target === 'page' ? ['worker', 'module'] : undefined,
      target: 'es2022',
      supported: { 'import-meta': false },
      define: target === 'node' ? { 'import.meta.url': folderUrl } : { global: 'globalThis' },
      minify: target === 'page',
      legalComments: 'eof',
      logLevel: 'silent',
      write: false,
      metafile: true,
      plugins: [
        ...plugins,
        wasmModules,
        ...(target === 'node' ? [nodeModules, packageLocations] : [absentModules, fetched.plugin]),
      ],
    });
    for (const path of Object.keys(metafile!.inputs))
      noteInput(resolve(realpathSync(directory), path), 'a module');
    return `${fetched.prelude()}(()=>{"use strict";${outputFiles![0]!.text}})();`;
  } catch (error) {
    throw explain(error, directory);
  }
}

function importPath(suite: SuiteFolder, path: string, member: string): string {
  if (suite.files.has(path)) return JSON.stringify(resolve(suite.pathOf(path)));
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

/** Asks a module for `evaluate` by name, which the bundler can check. */
function evaluateEntries(resolveDir: string): Plugin {
  return {
    name: EVALUATE_OF,
    setup(build) {
      build.onResolve({ filter: /^lockstep:evaluate:/ }, ({ path }) => ({
        path: path.slice(EVALUATE_OF.length),
        namespace: 'evaluate',
      }));
      build.onLoad({ filter: /./, namespace: 'evaluate' }, ({ path }) => ({
        contents: `export { evaluate } from ${path};`,
        resolveDir,
      }));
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

/** Code for several platforms asks for Node's modules only when it finds itself in Node. */
const absentModules: Plugin = {
  name: 'absent-modules',
  setup(build) {
    build.onResolve(
      { filter: /^[^./]/ },
      async ({ path, pluginData, kind, importer, resolveDir }) => {
        if (pluginData || kind === 'import-statement' || !isBuiltin(path)) return undefined;
        const { errors } = await build.resolve(path, {
          kind,
          importer,
          resolveDir,
          pluginData: true,
        });
        return errors.length > 0 ? { path, namespace: 'absent' } : undefined;
      },
    );
    build.onLoad({ filter: /./, namespace: 'absent' }, ({ path }) => ({
      contents: `throw new ReferenceError(${JSON.stringify(`${path} is not defined outside Node`)});`,
    }));
  },
};

/** Code cannot be bundled for a page, because it imports one of Node's modules or an addon. */
export class NeedsNode extends InputError {
  reason = '';
}

function explain(error: unknown, directory: string): unknown {
  const [first] = (error as Partial<BuildFailure>).errors ?? [];
  if (!first) return error;
  const { location, text } = first;
  const inSuite = (path: string): string => relative('.', resolve(directory, path));
  const module = /^No matching export in "(.*)" for import "evaluate"/.exec(text)?.[1];
  if (module !== undefined && location?.file.startsWith('evaluate:')) {
    const cause = 'it must export a function by the name `evaluate`';
    return new InputError(cause, { file: inSuite(module) });
  }
  const file = inSuite(location?.file ?? MANIFEST_FILE);
  const place = { file, line: location?.line };
  const missing = /^Could not resolve "(.*)"/.exec(text)?.[1];
  const isAddon = text.includes('".node" files');
  if (!isAddon && !isBuiltin(missing ?? ''))
    return new InputError(text + importHint(missing), place);
  const failure = new NeedsNode(`${text}: a page cannot use Node's own modules`, place);
  return Object.assign(failure, { reason: `it imports ${missing ?? 'a native addon'}` });
}

function importHint(missing = '.'): string {
  return /^[./]/.test(missing)
    ? ''
    : ': install the package in the suite folder, or in one around it';
}
