import type { Layout } from '../model/types.ts';

/** What a function's script leaves in `globalThis.lockstepFunction`. */
export interface FunctionBundle {
  /** Gives the namespace of its module. */
  load: () => Promise<unknown>;
  /** The export, with dots between members. Without it, the default one. */
  member?: string;
  layout: Layout;
}

/** `load` is the source of that member. */
export function functionScript(load: string, member: string | undefined): string {
  return `globalThis.lockstepFunction = { load: ${load}, member: ${JSON.stringify(member)} };`;
}

export function withLayout(script: string, { fields, types, accepts }: Layout): string {
  return `${script}\n;lockstepFunction.layout = ${JSON.stringify({ fields, types, accepts })};`;
}
