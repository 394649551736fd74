/** Jobs run side by side, except for one that asks to be alone. */
export class Turns {
  private readonly unfinished = new Set<Promise<unknown>>();
  private lastAlone: Promise<unknown> = Promise.resolve();

  take(alone: boolean, job: () => Promise<void>): Promise<void> {
    const done = (alone ? Promise.all(this.unfinished) : this.lastAlone).then(job);
    const ended: Promise<unknown> = done
      .catch(() => undefined)
      .then(() => this.unfinished.delete(ended));
    this.unfinished.add(ended);
    if (alone) this.lastAlone = ended;
    return done;
  }
}
