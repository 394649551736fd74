import { wasi, type WASI } from '@bjorn3/browser_wasi_shim';

/** Sizes and offsets are those of `subscription` and `event` in WASI preview 1. */
const SUBSCRIPTION = { size: 48, type: 8, subject: 16, timeout: 24, flags: 40 };
const EVENT = { size: 32, error: 8, type: 10, bytes: 16 };

/** In nanoseconds, as the shim's `clock_time_get` reads them. */
const monotonic = (): bigint => BigInt(Math.round(performance.now() * 1e6));
const CLOCKS = new Map([
  [wasi.CLOCKID_REALTIME, (): bigint => BigInt(Date.now()) * 1_000_000n],
  [wasi.CLOCKID_MONOTONIC, monotonic],
]);

interface Subscription {
  userdata: bigint;
  type: number;
  error?: number;
  /** How many can be read. */
  bytes?: bigint;
  /** Nanoseconds until a clock is due. Anything else is ready at once. */
  remaining?: () => bigint;
}

/** Replaces the shim's, which takes one clock only, misreads its flags and counts no events. */
export function pollOneoff(system: WASI): (...pointers: number[]) => number {
  return (...args) => {
    // WebAssembly hands over addresses above 2 GiB as negative numbers.
    const [input = 0, output = 0, count = 0, countAddress = 0] = args.map((arg) => arg >>> 0);
    if (count === 0) return wasi.ERRNO_INVAL;
    const { buffer } = system.inst.exports.memory;
    const start = monotonic();
    const subscriptions = Array.from({ length: count }, (_, index) =>
      readSubscription(system, new DataView(buffer, input + index * SUBSCRIPTION.size), start),
    );
    const ready = waitForAny(subscriptions);
    new Uint8Array(buffer, output, ready.length * EVENT.size).fill(0);
    for (const [index, { userdata, type, error = 0, bytes = 0n }] of ready.entries()) {
      const event = new DataView(buffer, output + index * EVENT.size);
      event.setBigUint64(0, userdata, true);
      event.setUint16(EVENT.error, error, true);
      event.setUint8(EVENT.type, type);
      event.setBigUint64(EVENT.bytes, bytes, true);
    }
    new DataView(buffer).setUint32(countAddress, ready.length, true);
    return wasi.ERRNO_SUCCESS;
  };
}

function readSubscription(system: WASI, view: DataView, start: bigint): Subscription {
  const head = { userdata: view.getBigUint64(0, true), type: view.getUint8(SUBSCRIPTION.type) };
  const subject = view.getUint32(SUBSCRIPTION.subject, true);
  if (head.type === wasi.EVENTTYPE_FD_READ || head.type === wasi.EVENTTYPE_FD_WRITE) {
    // Files are in memory and output is never held up, so no descriptor blocks.
    const file = system.fds[subject];
    if (!file) return { ...head, error: wasi.ERRNO_BADF };
    const unread = (file.fd_filestat_get().filestat?.size ?? 0n) - file.fd_tell().offset;
    return { ...head, bytes: head.type === wasi.EVENTTYPE_FD_READ && unread > 0n ? unread : 0n };
  }
  const now = CLOCKS.get(subject);
  if (head.type !== wasi.EVENTTYPE_CLOCK || !now) return { ...head, error: wasi.ERRNO_INVAL };
  const timeout = view.getBigUint64(SUBSCRIPTION.timeout, true);
  const absolute =
    view.getUint16(SUBSCRIPTION.flags, true) & wasi.SUBCLOCKFLAGS_SUBSCRIPTION_CLOCK_ABSTIME;
  return { ...head, remaining: () => (absolute ? timeout - now() : start + timeout - monotonic()) };
}

function waitForAny(subscriptions: Subscription[]): Subscription[] {
  // A page that is not isolated has no shared memory to sleep on, so there the worker spins.
  const idle = globalThis.SharedArrayBuffer && new Int32Array(new SharedArrayBuffer(4));
  for (;;) {
    const waits = subscriptions.map(({ remaining }) => Number(remaining?.() ?? 0n) / 1e6);
    const ready = subscriptions.filter((_, index) => waits[index]! <= 0);
    if (ready.length > 0) return ready;
    const shortestMs = waits.reduce((a, b) => Math.min(a, b));
    if (idle) Atomics.wait(idle, 0, 0, shortestMs);
  }
}
