import type { FunctionDeclaration } from '../syntax/ast.ts';
import { join, type Type } from './types.ts';

/** The names that a scope declares, for a nested function to tell whether it captures one. */
export interface Lexical {
  declared: ReadonlySet<string>;
  parent: Lexical | undefined;
}

/**
 * The types found so far for variables and results. A type only ever widens, and the program is
 * compiled again until a pass widens none: only then does all its code agree with the facts.
 */
export class Facts {
  private readonly types = new Map<string, Type>();
  private readonly ids = new Map<object, number>();
  /** The scopes around each nested function whose declaration has been compiled. */
  readonly surroundings = new Map<FunctionDeclaration, Lexical>();
  changed = false;

  typeAt(key: string): Type {
    return this.types.get(key) ?? 'never';
  }

  widen(key: string, type: Type): Type {
    const wider = join(this.typeAt(key), type);
    if (wider !== this.typeAt(key)) this.changed = true;
    this.types.set(key, wider);
    return wider;
  }

  /** A name for a node that is the same in every pass. */
  idOf(node: object): number {
    if (!this.ids.has(node)) this.ids.set(node, this.ids.size);
    return this.ids.get(node)!;
  }

  /** A function is compiled once for each list of argument types that it is called with. */
  instanceKey(declaration: FunctionDeclaration, types: Type[]): string {
    const names = types.map((type) => (typeof type === 'object' ? this.idOf(type) : type));
    return `${this.idOf(declaration)}(${names.join()})`;
  }
}
