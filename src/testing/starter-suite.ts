import type { ImplementationEntry, Manifest } from '../formats/manifest.ts';
import type { Sandbox } from './program.ts';

/** Switches on the evaluators that the README of `lockstep init suite` lists under these names. */
export function switchOn(sandbox: Sandbox, ...names: string[]): void {
  const listing = /```json\n(.*?)```/s.exec(sandbox.read('suite/README.md'))![1]!;
  const entries = JSON.parse(listing) as ImplementationEntry[];
  addImplementations(sandbox, ...names.map((name) => entries.find((it) => it.name === name)!));
}

export function addImplementations(sandbox: Sandbox, ...entries: ImplementationEntry[]): void {
  const manifest = JSON.parse(sandbox.read('suite/suite.json')) as Manifest;
  manifest.implementations.push(...entries);
  sandbox.write({ 'suite/suite.json': JSON.stringify(manifest) });
}

/** Compiles its Go evaluator with the README's own command. */
export async function compileToWasi(sandbox: Sandbox): Promise<void> {
  const command = /^GOOS=wasip1 .*/m.exec(sandbox.read('suite/README.md'))![0];
  const { status, stderr } = await sandbox.exec('sh', '-c', `cd suite && ${command}`);
  if (status !== 0) throw new Error(stderr);
}
