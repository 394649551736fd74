/** Jobs run side by side, except for one that asks to be alone. */
export class Turns {
  private readonly unfinished = new Set<Promise<unknown>>();
  private lastAlone: Promise<unknown> = Promise.resolve();

  /** Waits for a turn, and gives the function that ends it. */
  async take(alone: boolean): Promise<() => void> {
    const before = alone ? Promise.all(this.unfinished) : this.lastAlone;
    let end!: () => void;
    const turn = new Promise<void>((resolve) => (end = resolve));
    this.unfinished.add(turn);
    void turn.then(() => this.unfinished.delete(turn));
    if (alone) this.lastAlone = turn;
    await before;
    return end;
  }
}
