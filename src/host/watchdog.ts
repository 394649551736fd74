/** Time for messages that queued up while this thread was busy to arrive before the time is up. */
const GRACE_MS = 20;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Calls `onTimeout` once nothing has fed it for its time. Feeding is cheap enough for every line. */
export class Watchdog {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private deadline = 0;
  private waitMs = 0;
  private readonly onTimeout: (waitedMs: number) => void;

  constructor(waitMs: number, onTimeout: (waitedMs: number) => void) {
    this.onTimeout = onTimeout;
    this.feed(waitMs);
  }

  feed(waitMs = this.waitMs): void {
    this.deadline = performance.now() + waitMs;
    if (waitMs === this.waitMs) return;
    this.waitMs = waitMs;
    this.sleep(waitMs, false);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private sleep(ms: number, overdue: boolean): void {
    this.stop();
    this.timer = setTimeout(() => this.wake(overdue), Math.min(ms, LONGEST_TIMER_MS));
  }

  private wake(overdue: boolean): void {
    const left = this.deadline - performance.now();
    if (left > 0) this.sleep(left, false);
    else if (overdue) this.onTimeout(this.waitMs);
    else this.sleep(GRACE_MS, true);
  }
}

export function timedOut(waitedMs: number): string {
  return `timed out: no answer for ${Number((waitedMs / 1000).toFixed(2))} s`;
}
