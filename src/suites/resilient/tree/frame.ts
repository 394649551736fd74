import type { Node } from '../syntax/ast.ts';
import type { Scope, Value } from './values.ts';

/** The phase of a call whose function is running, and of a loop whose body is. */
export const IN_BODY = -1;

/** A node that is being evaluated. */
export class Frame {
  readonly node: Node;
  readonly parent: Frame | undefined;
  /** How many frames are below this one. */
  readonly height: number;
  scope: Scope;
  /** How far the node has got. Each kind of node counts in its own way, from 0. */
  phase = 0;
  /** A loop's condition tests so far, or the index of the arm that a `match` is trying. */
  count = 0;
  /** A left operand, a callee, a subject, or the text of a template so far. */
  held: Value = null;
  args: Value[] | undefined = undefined;
  /** The scope of the arm whose guard is running. */
  armScope: Scope | undefined = undefined;

  constructor(node: Node, scope: Scope, parent: Frame | undefined) {
    this.node = node;
    this.scope = scope;
    this.parent = parent;
    this.height = parent ? parent.height + 1 : 0;
  }
}
