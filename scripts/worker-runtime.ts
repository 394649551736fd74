// Modules whose default export is a worker's script. Chromium cannot start a module worker on file://.
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { buildSync, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin as VitePlugin } from 'vite';

const MODULES = new Map<string, () => string>([
  ['virtual:worker-runtime', () => classicScript('host/worker/runtime.ts')],
  ['virtual:suite-loader', () => classicScript('app/load/suite-loader.worker.ts')],
  [
    'virtual:drop-loader',
    () =>
      gzipSync(classicScript('app/load/drop-loader.worker.ts'), { level: 9 }).toString('base64'),
  ],
]);

function classicScript(path: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL(`../src/${path}`, import.meta.url))],
    bundle: true,
    format: 'iife',
    minify: true,
    target: 'es2022',
    write: false,
  });
  return outputFiles[0]!.text;
}

function moduleOf(id: string): string {
  return `export default ${JSON.stringify(MODULES.get(id)!())};`;
}

export const workerRuntimeForVite: VitePlugin = {
  name: 'workers',
  resolveId: (id) => (MODULES.has(id) ? `\0${id}` : undefined),
  load: (id) => (MODULES.has(id.slice(1)) ? moduleOf(id.slice(1)) : undefined),
};

export const workerRuntimeForEsbuild: EsbuildPlugin = {
  name: 'workers',
  setup(build) {
    build.onResolve({ filter: /^virtual:/ }, ({ path }) => ({ path, namespace: 'virtual' }));
    build.onLoad({ filter: /./, namespace: 'virtual' }, ({ path }) => ({
      contents: moduleOf(path),
    }));
  },
};
