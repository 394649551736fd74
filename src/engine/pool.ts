interface Turn {
  owner: unknown;
  start: () => void;
}

/** Lets a few jobs run at a time, in the order in which they came. */
export class Pool {
  readonly size: number;
  private readonly running = new Set<Turn>();
  private readonly waiting: Turn[] = [];

  constructor(size: number) {
    this.size = size;
  }

  async run<Result>(job: () => Promise<Result>, owner?: unknown): Promise<Result> {
    const turn: Turn = { owner, start: () => {} };
    if (this.running.size < this.size) this.running.add(turn);
    else await new Promise<void>((start) => this.waiting.push(Object.assign(turn, { start })));
    try {
      return await job();
    } finally {
      this.running.delete(turn);
      if (this.running.size < this.size) this.startNext();
    }
  }

  /** One owner's jobs go first, and start without waiting for those of others to end. */
  hurry(owner: unknown): void {
    const isOwn = (turn: Turn): boolean => turn.owner === owner;
    this.waiting.sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
    let room = this.size - [...this.running].filter(isOwn).length;
    while (room-- > 0 && this.waiting[0] && isOwn(this.waiting[0])) this.startNext();
  }

  private startNext(): void {
    const next = this.waiting.shift();
    if (!next) return;
    this.running.add(next);
    next.start();
  }
}
