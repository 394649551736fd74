import { OP, type Bytecode } from './bytecode.ts';
import { resolve, type Scope } from './scopes.ts';
import type { Layout, Routine, Value } from './values.ts';

/** Appends instructions, and keeps track of the scope and the frame that they run in. */
export class Emitter {
  private readonly code: number[] = [];
  private readonly constants: Value[] = [];
  private readonly names: string[] = [];
  private readonly layouts: Layout[] = [];
  readonly routines: Routine[] = [{ entry: 0, arity: 0, slots: 0, cost: 0 }];
  routine = this.routines[0]!;
  scope: Scope | undefined = undefined;

  finish(): Bytecode {
    const { constants, names, layouts, routines } = this;
    return { code: Int32Array.from(this.code), constants, names, layouts, routines };
  }

  here(): number {
    return this.code.length;
  }

  emit(...words: number[]): void {
    this.code.push(...words);
  }

  /** Emits an instruction whose last operand is a target that `land` fills in later. */
  jumpForward(...words: number[]): number {
    return this.code.push(...words, -1) - 1;
  }

  land(jumps: number[]): void {
    for (const jump of jumps) this.code[jump] = this.here();
  }

  constantIndex(value: Value): number {
    return this.constants.push(value) - 1;
  }

  push(value: Value): void {
    this.emit(OP.constant, this.constantIndex(value));
  }

  newSlot(): number {
    return this.routine.slots++;
  }

  openScope(shared: boolean, names: Iterable<string>): void {
    const layout: Layout = new Map();
    if (shared) {
      for (const name of names) if (!layout.has(name)) layout.set(name, layout.size);
      this.emit(OP.enter, this.layouts.push(layout) - 1);
    }
    this.scope = { layout, shared, parent: this.scope };
  }

  closeScope(): void {
    if (this.scope!.shared) this.emit(OP.leave, 1);
    this.scope = this.scope!.parent;
  }

  /** Pops into a variable of the current scope. */
  bind(name: string): void {
    const { layout, shared } = this.scope!;
    if (!layout.has(name)) layout.set(name, this.newSlot());
    this.emit(shared ? OP.bindShared : OP.bindLocal, layout.get(name)!);
  }

  /** Opens the scope of a routine's parameters, whose arguments are its first slots. */
  receive(names: string[], shared: boolean): void {
    this.openScope(shared, names);
    const { layout } = this.scope!;
    for (const [slot, name] of names.entries()) {
      // Of two parameters with one name, the last that got an argument counts.
      if (layout.has(name)) this.bindSlot(slot, name);
      else layout.set(name, slot);
    }
  }

  /** Copies a slot of the frame, if it is bound, into a variable of the current scope. */
  bindSlot(slot: number, name: string): void {
    const skip = this.jumpForward(OP.getOrJump, slot);
    this.bind(name);
    this.land([skip]);
  }

  access(direction: 'get' | 'set', name: string): void {
    const index = this.names.push(name) - 1;
    const place = resolve(this.scope, name);
    if (!place) this.emit(OP.unknown, index);
    else if (place.hops === undefined) this.emit(OP[`${direction}Local`], place.slot, index);
    else this.emit(OP[`${direction}Shared`], place.hops, place.slot, index);
  }
}
