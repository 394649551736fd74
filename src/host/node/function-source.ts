// Finds the code that a function's specifier names, and loads it as Node would.
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { functionScript } from '../function-script.ts';
import { noteInput } from './inputs.ts';

export interface FunctionSource {
  /** A package, with any path inside it, or the absolute path of a file. */
  module: string;
  member?: string;
  /** Where the package is looked for. */
  directory: string;
}

const TYPESCRIPT = /\.[cm]?tsx?$/;

export function functionSource({
  specifier,
  directory = '.',
}: {
  specifier: string;
  directory?: string;
}): FunctionSource {
  const [, name = specifier, member] = /^(.+)#([^#/\\]+)$/s.exec(specifier) ?? [];
  const path = resolve(directory, name);
  const exists = /\.\w+$/.test(name) && existsSync(path) && statSync(path).isFile();
  const module = exists ? realpathSync(path) : name.startsWith('.') ? path : name;
  return { module, member, directory: resolve(directory) };
}

/** That of the package. A file has none, because the package around it may be anybody's. */
export function versionOf({ module, directory }: FunctionSource): string | undefined {
  if (isAbsolute(module)) return undefined;
  if (isBuiltin(module)) return process.versions.node;
  const name = /^(?:@[^/]+\/)?[^/]*/.exec(module)![0];
  const own = packageAt(directory);
  if (own?.name === name) return own.version;
  const folders = createRequire(join(directory, 'suite.json')).resolve.paths(name) ?? [];
  const installed = folders.find((folder) => existsSync(join(folder, name, 'package.json')));
  return installed && packageAt(join(installed, name))?.version;
}

/** The nearest package.json. */
function packageAt(folder: string): { name?: string; version?: string } | undefined {
  try {
    return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as object;
  } catch {
    return dirname(folder) === folder ? undefined : packageAt(dirname(folder));
  }
}

/**
 * For a worker. Node's own loader gets the module, so that CommonJS, addons and the files beside it
 * all work. A module that is compiled by hand is the only way to `import` from another folder.
 */
export async function nodeFunctionScript(source: FunctionSource): Promise<string> {
  const { module, member, directory } = source;
  const target = isAbsolute(module) ? pathToFileURL(module).href : module;
  const compiled = TYPESCRIPT.test(module) && isAbsolute(module) && (await compileFile(source));
  const hook = `export const load = (url, context, next) => url === ${JSON.stringify(target)}
    ? { format: 'module', source: ${JSON.stringify(compiled)}, shortCircuit: true } : next(url, context);`;
  const load = `async () => {
    const Module = require('node:module');
    const [from, target, name] = ${JSON.stringify([join(directory, 'suite.json'), target, module])};
    ${compiled ? `Module.register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});` : ''}
    const importer = new Module(from);
    importer._compile('module.exports = (target) => import(target);', from);
    return importer.exports(target).catch((error) => {
      // Only require finds a file that is named without its extension.
      const required = Module.createRequire(from);
      if (!/^ERR_(MODULE_NOT_FOUND|UNSUPPORTED_DIR_IMPORT|PACKAGE_PATH_NOT_EXPORTED)$/.test(error?.code)) throw error;
      try { return { default: required(name) }; } catch { throw error; }
    });
  }`;
  return functionScript(load, member);
}

/** Joins a file and the files that it imports, and protects them from this command's outputs. */
export async function compileFile({ module }: FunctionSource): Promise<string> {
  const { build } = await import('esbuild');
  try {
    const { outputFiles, metafile } = await build({
      entryPoints: [module],
      absWorkingDir: dirname(module),
      bundle: true,
      packages: 'external',
      format: 'esm',
      platform: 'node',
      target: 'es2022',
      loader: { '.wasm': 'binary', '.node': 'empty' },
      logLevel: 'silent',
      write: false,
      metafile: true,
    });
    for (const path of Object.keys(metafile.inputs))
      noteInput(resolve(dirname(module), path), 'a module');
    return outputFiles[0]!.text;
  } catch (error) {
    return `throw new Error(${JSON.stringify(String(error))});`;
  }
}
