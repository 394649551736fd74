import { createHash } from 'node:crypto';
import { Sandbox, type Files } from './program.ts';

const built = new Map<string, Promise<string>>();

/** The source of the page that `lockstep build ARGS` makes among `files`. Call it within a test. */
export function buildPage(args: string[], files: Files = {}): Promise<string> {
  const build = async (): Promise<string> => {
    const sandbox = new Sandbox(files);
    const { status, stderr } = await sandbox.lockstep('build', ...args, '--out', 'page.html');
    if (status !== 0) throw new Error(stderr);
    return sandbox.read('page.html');
  };
  const key = JSON.stringify([args, files]);
  if (!built.has(key)) built.set(key, build());
  return built.get(key)!;
}

/** Runs a script before the page's own, to change the platform under it. The policy stays on. */
export function withPrelude(html: string, script: string): string {
  const hash = createHash('sha256').update(script).digest('base64');
  return html.replace(
    /(<meta http-equiv="Content-Security-Policy"[^>]*script-src)([^>]*>)/,
    (_, start, end) => `${start} 'sha256-${hash}'${end}<script>${script}</script>`,
  );
}

/** Runs a script at the start of each worker that the page makes from a blob. */
export function withWorkerPrelude(html: string, script: string): string {
  return withPrelude(
    html,
    `Blob = class extends Blob {
      constructor(parts, options) {
        const isScript = options?.type.includes('javascript');
        super(isScript ? [${JSON.stringify(`{${script}\n};`)}, ...parts] : parts, options);
      }
    };`,
  );
}
