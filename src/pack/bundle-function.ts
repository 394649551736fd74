import { functionScript } from '../host/function-script.ts';
import type { FunctionSource } from '../host/node/function-source.ts';
import { bundle } from './bundle.ts';

/** For a page. Each function has a script of its own. */
export function bundleFunction({ module, member, directory }: FunctionSource): Promise<string> {
  const entry = functionScript(`() => import(${JSON.stringify(module)})`, member);
  return bundle(entry, directory, 'page');
}
