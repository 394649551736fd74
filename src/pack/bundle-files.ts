// Packages load files of their own, above all WebAssembly. These plugins keep that working.
import { hash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { dirname, extname, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Loader, OnLoadResult, Plugin, PluginBuild } from 'esbuild';
import { noteInput } from '../host/node/inputs.ts';

const SCRIPT = /\.[cm]?[jt]s$/;
/** A quoted name that is no import. */
const WASM_NAME = /(?<!(?:from|import|(?:import|require)\()\s*)["'`]([\w./@-]+\.wasm)["'`]/g;
const DATA_URL = /["'`]data:application\/(?:wasm|octet-stream)/;

/** The default export of a `.wasm` file is its bytes. The others are those of an instance. */
export const wasmModules: Plugin = {
  name: 'wasm-modules',
  setup(build) {
    build.onLoad({ filter: /\.wasm$/ }, async ({ path, suffix }) => {
      const bytes = readFileSync(path);
      if (suffix || !WebAssembly.validate(bytes)) return { contents: bytes, loader: 'binary' };
      const module = await WebAssembly.compile(bytes);
      const sources = [...new Set(WebAssembly.Module.imports(module).map((it) => it.module))];
      const resolveDir = dirname(path);
      for (const source of sources) {
        const { errors } = await build.resolve(source, { kind: 'import-statement', resolveDir });
        if (errors.length > 0) return { contents: bytes, loader: 'binary' };
      }
      const quoted = sources.map((source) => JSON.stringify(source));
      const names = WebAssembly.Module.exports(module).filter(({ name }) => name !== 'default');
      // All of it is pure, so that whoever imports only the bytes gets no instance.
      const contents = `import bytes from ${JSON.stringify(`${path}?bytes`)};
        ${quoted.map((source, at) => `import * as m${at} from ${source};`).join('')}
        export default bytes;
        const instance = /* @__PURE__ */ (() => new WebAssembly.Instance(new WebAssembly.Module(bytes),
          { ${quoted.map((source, at) => `${source}: m${at}`).join()} }))();
        ${names
          .map(({ name }) => JSON.stringify(name))
          .map(
            (name, at) =>
              `const e${at} = /* @__PURE__ */ (() => instance.exports[${name}])(); export { e${at} as ${name} };`,
          )
          .join('')}`;
      return { contents, resolveDir, loader: 'js' };
    });
  },
};

/** In Node, a package's files still know where they are. */
export const packageLocations: Plugin = {
  name: 'package-locations',
  setup(build) {
    build.onLoad({ filter: /node_modules.*\.[cm]?js$/ }, ({ path }) => {
      const source = readFileSync(path, 'utf8');
      if (!/import\.meta\.url|__dirname|__filename/.test(source)) return undefined;
      const url = pathToFileURL(path).href;
      const values = { 'import.meta.url': url, __dirname: dirname(path), __filename: path };
      return withValues(build, path, source, values);
    });
  },
};

/** A page can fetch nothing, so it carries the WebAssembly that a script names beside itself. */
export function fetchedWasm(): { plugin: Plugin; prelude: () => string } {
  const files = new Map<string, string>();
  let hasDataUrl = false;
  const setup = (build: PluginBuild): void =>
    build.onLoad({ filter: SCRIPT, namespace: 'file' }, ({ path }) => {
      const source = readFileSync(path, 'utf8');
      hasDataUrl ||= DATA_URL.test(source);
      const names = source.includes('.wasm') ? [...source.matchAll(WASM_NAME)] : [];
      if (names.length === 0 && !source.includes('import.meta.url')) return undefined;
      // A host for each folder keeps namesakes apart, and tells nothing of this machine.
      const folder = relative(build.initialOptions.absWorkingDir!, dirname(path));
      const url = `https://${hash('sha256', folder).slice(0, 12)}.invalid/a/b/c/script.js`;
      for (const [, name = ''] of names) {
        const file = resolve(dirname(path), name);
        if (name.startsWith('/') || !statSync(file, { throwIfNoEntry: false })?.isFile()) continue;
        noteInput(file, 'a module');
        files.set(new URL(name, url).href, readFileSync(file, 'base64'));
      }
      return withValues(build, path, source, { 'import.meta.url': url });
    });
  const prelude = (): string =>
    files.size > 0 || hasDataUrl
      ? `(${SERVE})(${JSON.stringify([...files].sort(([a], [b]) => (a < b ? -1 : 1)))});`
      : '';
  return { plugin: { name: 'fetched-wasm', setup }, prelude };
}

/** Answers `fetch`, and the synchronous request of Emscripten, for those files and `data:` URLs. */
const SERVE = `(files) => {
  const nameOf = (url) => url.replace(/[?#].*/, '').split('/').pop();
  const find = (url) => {
    const namesakes = new Map(files.filter(([known]) => nameOf(known) === nameOf(url)));
    const contents = new Set(namesakes.values());
    const base64 = /^data:[^,]*;base64,(.*)/s.exec(url)?.[1] ?? namesakes.get(url) ?? (contents.size === 1 && [...contents][0]);
    if (!base64) throw new ReferenceError('a page cannot fetch ' + nameOf(url));
    return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  };
  globalThis.fetch = async (request) =>
    new Response(find(String(request.url ?? request)), { headers: { 'content-type': 'application/wasm' } });
  globalThis.XMLHttpRequest = class {
    open(_, url) { this.url = String(url); }
    send() {
      Object.assign(this, { response: find(this.url).buffer, status: 200, readyState: 4 });
      Promise.resolve().then(() => this.onload?.());
    }
  };
}`;

async function withValues(
  { esbuild }: PluginBuild,
  path: string,
  source: string,
  values: Record<string, string>,
): Promise<OnLoadResult | undefined> {
  const loader: Loader = extname(path).endsWith('ts') ? 'ts' : 'js';
  const pairs = Object.entries(values).map(([name, value]) => [name, JSON.stringify(value)]);
  const define = Object.fromEntries(pairs) as Record<string, string>;
  return esbuild.transform(source, { loader, define }).then(
    ({ code }) => ({ contents: code, loader: 'js' }),
    // The bundler will report the mistake, with its place.
    () => undefined,
  );
}
