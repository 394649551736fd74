import { fileURLToPath } from 'node:url';
import { buildSync, type Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin as VitePlugin } from 'vite';

const ID = 'virtual:worker-runtime';

/** A module whose default export is the workers' entry point, as the text of a classic script. */
function runtimeModule(): string {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL('../src/host/worker/runtime.ts', import.meta.url))],
    bundle: true,
    format: 'iife',
    minify: true,
    target: 'es2022',
    write: false,
  });
  return `export default ${JSON.stringify(outputFiles[0]!.text)};`;
}

export const workerRuntimeForVite: VitePlugin = {
  name: ID,
  resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
  load: (id) => (id === `\0${ID}` ? runtimeModule() : undefined),
};

export const workerRuntimeForEsbuild: EsbuildPlugin = {
  name: ID,
  setup(build) {
    build.onResolve({ filter: new RegExp(`^${ID}$`) }, () => ({ path: ID, namespace: 'virtual' }));
    build.onLoad({ filter: /./, namespace: 'virtual' }, () => ({ contents: runtimeModule() }));
  },
};
