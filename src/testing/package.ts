import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { packagePath } from '../host/node/package-root.ts';
import { Sandbox } from './program.ts';

/** Packs what has been built, and returns the tarball's path. */
export async function packTarball(destination: Sandbox): Promise<string> {
  // From a copy without scripts: `prepare` would rebuild `dist/` under the other tests' feet.
  const { scripts: _scripts, ...manifest } = JSON.parse(
    readFileSync(packagePath('package.json'), 'utf8'),
  );
  const copy = new Sandbox({ 'package.json': JSON.stringify(manifest) });
  const filter = (path: string): boolean => !/^(target|\.venv)$/.test(basename(path));
  for (const folder of ['dist', 'docs', 'templates', 'vectors'].filter((name) =>
    readdirSync(packagePath()).includes(name),
  )) {
    cpSync(packagePath(folder), join(copy.path, folder), { recursive: true, filter });
  }
  const { stdout } = await npm(copy, 'pack', '--pack-destination', destination.path);
  return join(destination.path, stdout.trim());
}

export async function installFrom(source: string, sandbox: Sandbox): Promise<void> {
  sandbox.write({ 'package.json': '{ "private": true }' });
  await npm(
    sandbox,
    'install',
    '--no-audit',
    '--no-fund',
    '--prefer-offline',
    '--allow-git=root',
    source,
  );
}

async function npm(sandbox: Sandbox, ...args: string[]): Promise<{ stdout: string }> {
  const outcome = await sandbox.exec('npm', ...args);
  if (outcome.status !== 0) throw new Error(`npm ${args.join(' ')} failed:\n${outcome.stderr}`);
  return outcome;
}
