import { execFileSync } from 'node:child_process';
import { chmodSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { toJSONSchema } from 'zod/mini';
import { bundleSuite, prebuiltBundlePath } from '../src/pack/bundle.ts';
import { builtInSuiteIds, openSuite } from '../src/pack/folder.ts';
import { manifestSchema } from '../src/formats/manifest-schema.ts';
import { workerRuntimeForEsbuild } from './worker-runtime.ts';

const PROGRAM = 'dist/lockstep.js';
const LIBRARY: BuildOptions = {
  bundle: true,
  format: 'esm',
  target: 'node20',
  logLevel: 'warning',
};
const FOR_NODE: BuildOptions = {
  ...LIBRARY,
  platform: 'node',
  // Some packages' CommonJS builds require their parts in ways that no bundler can follow.
  mainFields: ['module', 'main'],
  external: ['esbuild'],
  // Bundled CommonJS packages still call `require` for Node's own modules.
  banner: {
    js: `const require = process.getBuiltinModule('module').createRequire(import.meta.url);`,
  },
  plugins: [workerRuntimeForEsbuild],
};

function node(...args: string[]): void {
  // On stderr, because `npm pack` runs this build and its stdout is read by scripts.
  execFileSync(process.execPath, args, { stdio: ['ignore', 2, 2] });
}

async function buildProgram(): Promise<void> {
  await build({ ...FOR_NODE, entryPoints: ['src/cli/main.ts'], outfile: PROGRAM });
  chmodSync(PROGRAM, 0o755);
}

async function buildPage(): Promise<void> {
  const vite = await import('vite');
  await vite.build({ logLevel: 'warn' });
  node(PROGRAM, 'build', '--hosted', '--out', 'dist/index.html');
}

/** What only the installed package needs. */
async function buildPackage(): Promise<void> {
  await build({ ...LIBRARY, entryPoints: ['src/index.ts'], outfile: 'dist/core.js' });
  await build({ ...FOR_NODE, entryPoints: ['src/node.ts'], outfile: 'dist/node.js' });
  node('node_modules/typescript/bin/tsc', '--project', 'tsconfig.types.json');
  const schema = toJSONSchema(manifestSchema, { target: 'draft-7' });
  writeFileSync('dist/suite.schema.json', `${JSON.stringify(schema, null, 2)}\n`);
  for (const id of builtInSuiteIds()) {
    mkdirSync(dirname(prebuiltBundlePath(id)), { recursive: true });
    writeFileSync(prebuiltBundlePath(id), await bundleSuite(openSuite(`vectors/${id}`), 'page'));
  }
}

if (process.argv.includes('--program-only')) {
  await buildProgram();
} else {
  rmSync('dist', { recursive: true, force: true });
  await buildProgram();
  await buildPage();
  await buildPackage();
}
